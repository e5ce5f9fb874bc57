"""The libraries' checkers run on a game from each family, or with PARLOUR_ALL_GAMES=1 on all."""

import copy
import os
import pickle
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import RescaleObservation
from open_spiel.python.algorithms.generate_playthrough import playthrough
from open_spiel.python.observation import make_observation
from pettingzoo.test import api_test, seed_test

import parlour

# An observation and its mask come in a dict, as in PettingZoo's own board games.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test.api_test")


def eligible(family=None):
    return [game for game in parlour.games(family) if parlour.info(game).has_decisions]


SAMPLE = [game for family in parlour.families() for game in eligible(family)[:1]]
GAMES = eligible() if os.environ.get("PARLOUR_ALL_GAMES") else SAMPLE
DUPLICATES = [copy.copy, copy.deepcopy, lambda original: pickle.loads(pickle.dumps(original))]
ADAPTERS = [parlour.pettingzoo.env, parlour.gymnasium.env, parlour.openspiel.load]


def python(program, given=b""):
    done = subprocess.run([sys.executable, "-c", program], input=given, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


def first_legal(mask):
    return int(np.flatnonzero(mask)[0])


def advance(state, actions, place=0):
    for _ in range(actions):
        state.apply_action(state.legal_actions()[place])
    return state


@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_checkers_pass(game):
    api_test(parlour.pettingzoo.env(game), num_cycles=200)
    seed_test(lambda: parlour.pettingzoo.env(game), num_cycles=50)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", GAMES)
def test_gymnasiums_checker_passes(game):
    check_env(parlour.gymnasium.env(game))


@pytest.mark.parametrize("game", GAMES)
def test_openspiels_checker_passes(game):
    parlour.openspiel.register()
    loaded = pyspiel.load_game(f"parlour_{game}", {"max_game_length": 300})
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=True, verbose=False)


def test_a_library_is_imported_only_with_its_adapter():
    loaded = "print(sorted({'gymnasium', 'pettingzoo', 'pyspiel'} & set(sys.modules)))"
    out = python(f"import sys, parlour; {loaded}; parlour.gymnasium; {loaded}")
    assert out.splitlines() == ["[]", "['gymnasium']"]


def test_a_missing_library_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    monkeypatch.delitem(sys.modules, "parlour.openspiel")
    with pytest.raises(ModuleNotFoundError, match=r"pip install 'parlour\[openspiel\]'"):
        __import__("parlour.openspiel")


@pytest.mark.parametrize("adapt", ADAPTERS)
def test_a_game_without_decisions_is_refused_by_name(adapt):
    game = next(game for game in parlour.games() if game not in eligible())
    with pytest.raises(parlour.Unsupported, match=game):
        adapt(game)


def test_options_may_be_keywords():
    assert len(parlour.pettingzoo.env("pig", players=3).possible_agents) == 3
    assert parlour.gymnasium.env("pig", seat=2, players=3).match.seats == 3
    assert parlour.openspiel.load("pig(target=20)", players=3).start.spec == (
        "pig(players=3,target=20)"
    )
    assert pyspiel.load_game("parlour_pig(players=4)").num_players() == 4


@pytest.mark.parametrize(
    "keywords",
    [{"seat": 2}, {"render_mode": "oil"}, {"opponent": "mcts(iterations=0)"}],
)
def test_bad_arguments_are_refused(keywords):
    with pytest.raises(parlour.Error):
        parlour.gymnasium.env("pig", **keywords)


def test_pettingzoo_pays_the_winner_and_refuses_an_illegal_action():
    env = parlour.pettingzoo.env("chess", render_mode="ansi")
    with pytest.raises(parlour.IllegalMove):
        env.step(0)
    for move in ["f3", "e5", "g4", "Qh4#"]:
        env.step(env.match.actions_of(move)[0])
    assert env.render() == str(env.match)
    paid = {}
    for agent in env.agent_iter():
        paid[agent] = env.last()[1:3]
        env.step(None)
    assert paid == {"player_0": (-1, True), "player_1": (1, True)}


@pytest.mark.parametrize("duplicate", DUPLICATES)
def test_a_pettingzoo_copy_goes_on_alike(duplicate):
    def go_on(env):
        for _ in range(9):
            env.step(first_legal(env.last()[0]["action_mask"]))
        return env.match.to_json()

    env = parlour.pettingzoo.env("backgammon")
    env.reset(seed=1)
    go_on(env)
    twin = duplicate(env)
    assert twin.match.pending and go_on(twin) == go_on(env)


@pytest.mark.parametrize("duplicate", DUPLICATES)
@pytest.mark.parametrize("opponent", ["random", "bot(level=1)", parlour.Match.play_random])
def test_a_gymnasium_copy_goes_on_alike(duplicate, opponent):
    def go_on(env):
        rewards = [env.step(first_legal(env.action_masks()))[1] for _ in range(5)]
        return rewards, env.match.to_json()

    env = parlour.gymnasium.env("backgammon", opponent, seat=1)
    env.reset(seed=1)
    go_on(env)
    assert go_on(duplicate(env)) == go_on(env)


@pytest.mark.parametrize("game", ["chess", "peg_solitaire", "backgammon(match_length=7)"])
def test_an_illegal_action_loses_a_gymnasium_episode(game):
    env = parlour.gymnasium.env(game)
    _, info = env.reset(seed=1)
    _, reward, terminated, truncated, info = env.step(info["action_mask"].argmin())
    assert (reward, terminated, truncated, info["illegal_action"]) == (-1, True, False, True)


def test_gymnasium_does_not_seat_the_agent_where_it_would_never_move():
    assert parlour.gymnasium.env("lucky_seven").seat == 1
    with pytest.raises(parlour.Unsupported, match="seat 0 of lucky_seven"):
        parlour.gymnasium.env("lucky_seven", seat=0)


def test_a_failing_opponent_changes_nothing():
    env = parlour.gymnasium.env("chess", lambda match: "nonsense")
    _, info = env.reset(seed=1)
    with pytest.raises(parlour.IllegalMove):
        env.step(first_legal(info["action_mask"]))
    assert env.match.plies == 0


@pytest.mark.parametrize("duplicate", DUPLICATES)
def test_an_openspiel_copy_has_the_position_and_its_own_future(duplicate):
    state = advance(parlour.openspiel.load("backgammon", cube=True).new_initial_state(), 2)
    twin = duplicate(state)
    assert twin.match.pending and (str(twin), twin.history()) == (str(state), state.history())
    assert str(advance(twin, 1)) != str(state)


def test_an_openspiel_state_loads_in_a_process_that_has_registered_nothing():
    state = advance(parlour.openspiel.load("pig", players=3).new_initial_state(), 5, place=-1)
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer))"
    assert python(program, pickle.dumps(state)).strip() == str(state)


def test_an_openspiel_game_ends_at_its_maximum_length():
    state = advance(parlour.openspiel.load("chess", max_game_length=3).new_initial_state(), 3)
    assert state.is_terminal() and state.returns() == [0, 0]


def test_no_chance_turn_has_more_results_than_openspiel_is_told():
    for game in filter(lambda game: game.has_chance, map(parlour.info, eligible())):
        greatest = [{name: option.max} for name, option in game.options.items() if option.max]
        for options in [{}, *greatest]:
            try:
                match = parlour.Match(game.id, seed=1, **options)
            except parlour.BadOption:
                continue
            while not match.is_over and match.plies < 40:
                assert len(match.chances()) <= parlour.openspiel.MAX_CHANCE_OUTCOMES, match.spec
                match.play_random()


def test_no_adapter_shows_a_seat_what_it_cannot_know():
    zoo = parlour.pettingzoo.env("block_dominoes", render_mode="ansi")
    zoo.reset(seed=1)
    seat = 1 - zoo.match.turn
    gym = parlour.gymnasium.env("block_dominoes", seat=seat, render_mode="svg")
    state = parlour.openspiel.load("block_dominoes").new_initial_state()
    observer = make_observation(state.get_game())

    def shown(match):
        zoo.match = gym.match = state.match = match
        observer.set_from(state, seat)
        arrays = [*zoo.observe(f"player_{seat}").values(), gym.action_masks(), observer.tensor]
        texts = [state.information_state_string(seat), state.observation_string(seat)]
        return [zoo.render(), gym.render(), *texts, *(array.tolist() for array in arrays)]

    true, other = zoo.match, zoo.match.resample(seat, seed=1)
    assert true.legal_actions() != other.legal_actions()
    assert shown(true) == shown(other)


def test_a_gymnasium_opponent_gets_a_resample():
    given = []

    def opponent(match):
        given.append(match.copy())
        return match.legal_moves()[0]

    env = parlour.gymnasium.env("block_dominoes", opponent)
    env.reset(seed=1)
    env.step(first_legal(env.action_masks()))
    plies = given[-1].plies
    assert given[-1].log(1) == env.match.log(1)[:plies]
    assert given[-1].history != env.match.history[:plies]


def test_rescaling_by_the_bounds_keeps_the_board():
    env = RescaleObservation(parlour.gymnasium.env("chess"), np.float32(0), np.float32(1))
    observation, _ = env.reset(seed=1)
    assert np.array_equal(observation[:12], env.unwrapped.match.observation(0)[:12])
    space = parlour.pettingzoo.env("chess").observation_space("player_0")["observation"]
    assert space == env.unwrapped.observation_space


def test_an_observation_keeps_to_its_bounds_though_a_counter_does_not():
    start = {"position": "k7/8/8/8/8/8/8/KR6 w - - 9000 5000", "federation_draws": False}
    gym, zoo = parlour.gymnasium.env("chess", **start), parlour.pettingzoo.env("chess", **start)
    assert gym.observation_space.contains(gym.reset(seed=1)[0])
    assert not gym.observation_space.contains(gym.match.observation(0))
    assert zoo.observation_space("player_0").contains(zoo.observe("player_0"))


@pytest.mark.parametrize("game", ["backgammon", "block_dominoes", "checkers"])
def test_different_information_states_never_lead_to_an_equal_one(game):
    state = parlour.openspiel.load(game).new_initial_state()
    while state.is_chance_node():
        advance(state, 1, place=len(state.legal_actions()) // 2)
    parents, level = {}, [state]
    for _ in range(3):
        pairs = [(each, each.child(act)) for each in level for act in each.legal_actions()[:8]]
        for before, after in pairs:
            for seat in (0, 1):
                known = before.information_state_string(seat)
                now = after.information_state_string(seat)
                assert now == known or parents.setdefault(now, known) == known
        level = [after for _, after in pairs]
    assert len(parents) > 8


@pytest.mark.parametrize("game", ["block_dominoes", "checkers"])
def test_openspiel_writes_a_playthrough(game):
    parlour.openspiel.register()
    text = playthrough(f"parlour_{game}(max_game_length=4)", None, seed=1)
    assert "IsTerminal() = True" in text
    assert ("PrivateObservationString(1)" in text) == parlour.info(game).has_hidden


@pytest.mark.parametrize("recalls", [False, True])
def test_openspiel_observers_part_the_public_from_the_private(recalls):
    state = advance(parlour.openspiel.load("block_dominoes").new_initial_state(), 14)
    twin = state.clone()
    twin.match = state.match.resample(0, seed=1)

    def tells_apart(public, private, seat):
        whose = getattr(pyspiel.PrivateInfoType, private)
        kind = pyspiel.IIGObservationType(public, perfect_recall=recalls, private_info=whose)
        observer = make_observation(state.get_game(), kind)
        return observer.string_from(state, seat) != observer.string_from(twin, seat)

    for public in (False, True):
        assert not tells_apart(public, "NONE", 1) and not tells_apart(public, "SINGLE_PLAYER", 0)
        assert tells_apart(public, "SINGLE_PLAYER", 1) and tells_apart(public, "ALL_PLAYERS", 0)


def test_an_openspiel_state_that_is_over_prints_otherwise_than_a_live_one():
    state = parlour.openspiel.load("checkers").new_initial_state()
    live = state.clone()
    state.match = parlour.Match("checkers", position="W:WK1:BK32")
    for move in ["1-6", "32-27", "6-1", "27-32"] * 2:
        state.match.play(move)
    live.match = parlour.Match("checkers", position=state.match.position())
    assert state.is_terminal() and not live.is_terminal() and str(state) != str(live)


def test_openspiel_is_told_of_enough_chance_nodes():
    game = parlour.openspiel.load("block_dominoes", max_game_length=5)
    state = game.new_initial_state()
    while not state.is_terminal():
        advance(state, 1)
    chances = sum(step.player == pyspiel.PlayerId.CHANCE for step in state.full_history())
    assert 14 <= chances <= game.max_chance_nodes_in_history()
    assert state.move_number() <= game.max_move_number()
    assert parlour.openspiel.load("chess").max_chance_nodes_in_history() == 0


def test_openspiel_begins_at_a_position_as_its_own_chess_does():
    fen = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq - 0 1"
    game, theirs = parlour.openspiel.load("chess"), pyspiel.load_game("chess")
    state, other = game.new_initial_state(fen), theirs.new_initial_state(fen)
    assert str(state) == str(other) and len(state.legal_actions()) == len(other.legal_actions())
    advance(state, 2)
    twins = [duplicate(state) for duplicate in DUPLICATES]
    for twin in [*twins, game.deserialize_state(state.serialize())]:
        assert (str(twin), twin.history()) == (str(state), state.history())
        twin.undo_action(0, twin.history()[-1])
        assert twin.match.start_position == fen
    with pytest.raises(parlour.BadPosition):
        game.new_initial_state("nonsense")


def test_a_state_from_a_position_with_secrets_is_resampled():
    game = parlour.openspiel.load("leduc_poker")
    state = advance(game.new_initial_state(str(advance(game.new_initial_state(), 2))), 1)
    twin = state.resample_from_infostate(0, lambda: 0.5)
    assert twin.observation_tensor(0) == state.observation_tensor(0) and twin.move_number() == 1
    with pytest.raises(parlour.Unsupported, match="set position"):
        state.information_state_tensor(0)


@pytest.mark.parametrize("canonical", [False, True])
@pytest.mark.parametrize("spec", ["backgammon", "leduc_poker", "amazons(size=6)", "tic_tac_toe"])
def test_undo_action_restores_all_that_openspiel_shows(spec, canonical):
    def shown(state):
        steps = [(step.player, step.action) for step in state.full_history()]
        seen = [state.information_state_string(0), state.observation_tensor(1), state.returns()]
        past = state.history(), state.history_str(), state.move_number(), state.is_initial_state()
        return str(state), state.legal_actions(), state.current_player(), steps, seen, past

    game = parlour.openspiel.load(spec, max_game_length=9, canonical=canonical)
    state = game.new_initial_state()
    for place in (0, -1):
        earlier = []
        while not state.is_terminal():
            earlier.append((shown(state), state.current_player(), state.legal_actions()[place]))
            state.apply_action(earlier[-1][2])
        for twin in [state.clone(), game.deserialize_state(state.serialize())]:
            assert shown(twin) == shown(state)
        assert pyspiel.State.history(state.clone()) == state.history()
        with pytest.raises(parlour.BadArgument, match="the last action was"):
            state.undo_action(earlier[-1][1], earlier[-1][2] + 1)
        for before, player, action in reversed(earlier):
            state.undo_action(player, action)
            assert shown(state) == before
    with pytest.raises(parlour.IllegalMove, match="No action"):
        state.undo_action(0, 0)


def test_a_walk_by_undo_counts_what_it_counts_in_openspiels_own_game():
    def leaves(state, depth):
        if depth == 0 or state.is_terminal():
            return 1
        count, player = 0, state.current_player()
        for action in state.legal_actions():
            state.apply_action(action)
            count += leaves(state, depth - 1)
            state.undo_action(player, action)
        return count

    ours, theirs = parlour.openspiel.load("kuhn_poker"), pyspiel.load_game("kuhn_poker")
    assert leaves(ours.new_initial_state(), 9) == leaves(theirs.new_initial_state(), 9) == 30


def test_canonical_adapters_show_black_what_they_show_white():
    [push] = parlour.Match("chess").actions_of("e2e4")
    zoo = parlour.pettingzoo.env("chess", canonical=True)
    gym = parlour.gymnasium.env("chess", lambda match: match.legal_moves()[0], 1, canonical=True)
    game = parlour.openspiel.load("chess", max_game_length=20, canonical=True)
    state, opening = game.new_initial_state(), zoo.last()[0]["action_mask"]
    zoo.step(push)
    state.apply_action(push)
    seen, black = zoo.last()[0], zoo.match.observation(1, canonical=True)
    assert np.array_equal(seen["observation"], black)
    assert state.observation_tensor(1) == black.ravel().tolist()
    assert np.array_equal(seen["action_mask"], opening)
    assert np.array_equal(gym.reset(seed=1)[1]["action_mask"], opening)
    assert state.legal_actions() == np.flatnonzero(opening).tolist()
    assert state.action_to_string(push).startswith("e7e5")
    for step in [zoo.step, gym.step, state.apply_action]:
        step(push)
    assert zoo.match.history[1] == gym.match.history[1] == state.match.history[1] == "e7e5"
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
