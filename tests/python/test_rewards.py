"""What a learner is paid, and which endings are truncations."""

import contextlib
import re

import numpy as np
import pyspiel
import pytest

import parlour
from parlour import Batch, Match
from parlour._parlour import _reward_terms, _rewards

# The counts of these games are shared, and the scores only say who added what.
SCORED_FOR_SHOW = {"matchsticks", "twenty_one_aces", "marathon"}
LOW_FOR_ONE = {"solo_halma", "shut_the_box", "low_house_number"}
# A special win or loss overrules the scores in these.
OVERRULED = {"arithmetic", "shutout_dominoes", "general", "trump", "fleas", "kitty"}
GAMMON = "XGID=-A----------------------o-:0:0:1:21:0:0:0:0:10"


def played_out(spec, seed, **options):
    match = Match(spec, seed=seed, **options)
    while not match.is_over and match.plies < 1500:
        match.play_random()
    return match


def tables(game):
    """The game as it is, at its smallest and fullest table, in teams, and as a longer match."""
    info, specs = parlour.info(game), {game}
    options = [{"players": info.min_players}, {"players": info.max_players}]
    options += [{"players": 4, "teams": True}, {"rounds": 2}, {"target": 30}]
    for each in options:
        with contextlib.suppress(parlour.BadOption):
            specs.add(Match(game, seed=0, **each).spec)
    return sorted(specs)


def lead(match, points):
    teams = np.array(match.teams)
    means = {team: points[teams == team].mean() for team in set(match.teams)}
    return [means[own] - np.mean([means[it] for it in means if it != own]) for own in match.teams]


@pytest.mark.parametrize("family", parlour.families())
def test_rewards_by_score_follow_the_scores_and_the_ranks(family):
    for spec in (spec for game in parlour.games(family) for spec in tables(game)):
        start, game = Match(spec, seed=0), spec.partition("(")[0]
        try:
            are_shares, ends, is_zero_sum = _reward_terms(start, "score")
        except parlour.Unsupported as error:
            assert f"{spec} has no score" in str(error)
            end = played_out(spec, 0).outcome
            assert not (end and any(end.scores)) or game in SCORED_FOR_SHOW, spec
            continue
        assert not are_shares
        for match in (played_out(spec, seed) for seed in range(3)):
            paid, end = np.array(_rewards(match, "score")), match.outcome
            if end is None:
                assert not paid.any()
                continue
            scores, ranks = np.array(end.scores, float), np.array(end.ranks)
            assert ends is None or ends[0] <= paid.min() <= paid.max() <= ends[1], spec
            assert not is_zero_sum or paid.sum() == pytest.approx(0), spec
            assert np.all((paid[:, None] >= paid - 1e-9) | (ranks[:, None] >= ranks)), spec
            if match.seats == 1:
                assert paid == (-scores if game in LOW_FOR_ONE else scores), spec
            elif not end.winners:
                assert not paid.any(), spec
            elif game not in OVERRULED | {"go"}:
                fits = [lead(match, scores), lead(match, -scores)]
                fits += [scores] if scores.sum() == 0 else []
                assert any(np.allclose(paid, fit) for fit in fits), (spec, end, paid)


def test_komi_counts_and_a_resignation_never_pays():
    go, pig = Match("go", size=5, komi=6.5), Match("pig", seed=1)
    for move in ["c3", "pass", "pass"]:
        go.play(move)
    for move in ["6", "stop"]:
        pig.play(move)
    pig.resign(0)
    assert Batch.from_matches([go], rewards="score").rewards.tolist() == [[18.5, -18.5]]
    assert Batch.from_matches([pig], rewards="score").rewards.tolist() == [[-6, 6]]


def test_a_gammon_pays_double_everywhere():
    def last_action(mask):
        return np.flatnonzero(mask)[-1]

    start = {"position": GAMMON, "rewards": "score"}
    batch = Batch("backgammon", 1, auto_reset=False, **start)
    zoo = parlour.pettingzoo.env("backgammon", **start)
    seat = batch.turns[0]
    gym = parlour.gymnasium.env("backgammon", seat=seat, **start)
    vector = parlour.gymnasium.vector_env("backgammon", seat=seat, **start)
    state = parlour.openspiel.load("backgammon", rewards="score").new_initial_state(GAMMON)
    gym.reset()
    vector.reset()
    while not batch.done[0]:
        action = last_action(batch.masks[0])
        batch.step([action])
        zoo.step(action)
        state.apply_action(action)
        paid = gym.step(action)[1], vector.step([action])[1][0]
    assert batch.match(0).outcome.reason == "gammon" and paid == (2, 2)
    assert batch.rewards[0].tolist() == list(zoo.rewards.values()) == state.returns()
    assert sorted(state.returns()) == [-2, 2]
    for rewards in ["utility", "win"]:
        assert Batch.from_matches([batch.match(0)], rewards=rewards).rewards[0, seat] == 1


def test_a_game_for_points_may_be_played_for_the_win():
    match = played_out("hearts", 1)
    paid = {it: Batch.from_matches([match], rewards=it).rewards[0] for it in ["utility", "win"]}
    assert paid["utility"].tolist() == [-score for score in match.outcome.scores]
    assert np.flatnonzero(paid["win"]).tolist() == list(match.outcome.winners)


@pytest.mark.parametrize(
    "adapt",
    [
        Batch,
        parlour.pettingzoo.env,
        parlour.gymnasium.env,
        parlour.gymnasium.vector_env,
        parlour.openspiel.load,
    ],
)
def test_rewards_that_a_game_cannot_give_are_refused(adapt):
    with pytest.raises(parlour.Unsupported, match="tic_tac_toe has no score"):
        adapt("tic_tac_toe", rewards="score")
    with pytest.raises(parlour.BadArgument, match="utility, score or win"):
        adapt("tic_tac_toe", rewards="points")


@pytest.mark.parametrize(
    ("ours", "rewards", "theirs"),
    [
        ("kuhn_poker", "utility", "kuhn_poker"),
        ("kuhn_poker(players=3)", "score", "kuhn_poker(players=3)"),
        ("leduc_poker", "utility", "leduc_poker"),
        ("liars_dice", "utility", "liars_dice"),
        ("bridge", "utility", "bridge(use_double_dummy_result=false)"),
        ("backgammon", "utility", "backgammon"),
        ("backgammon", "score", "backgammon(scoring_type=full_scoring)"),
        ("euchre", "score", "euchre"),
        ("gin_rummy", "score", "gin_rummy"),
        ("dots_and_boxes", "score", "dots_and_boxes(num_rows=5,num_cols=5,utility_margin=true)"),
    ],
)
def test_openspiel_is_told_the_utilities_of_its_own_games(ours, rewards, theirs):
    def terms(game):
        return game.min_utility(), game.max_utility(), game.utility_sum(), game.get_type().utility

    game = parlour.openspiel.load(ours, rewards=rewards)
    assert terms(game) == terms(pyspiel.load_game(theirs)) == terms(pyspiel.load_game(str(game)))


def test_returns_by_score_are_openspiels_own_in_dots_and_boxes():
    def line(state, action):
        way, rank, file = state.action_to_string(action)[3:-1].split(",")
        ends = [(0, 0), (way == "h", way == "v")]
        return "-".join(f"{'abcd'[int(file) + x]}{int(rank) + y + 1}" for x, y in ends)

    game = parlour.openspiel.load("dots_and_boxes(columns=3,rows=3)", rewards="score")
    theirs = pyspiel.load_game("dots_and_boxes(num_cols=3,num_rows=3,utility_margin=true)")
    for seed in range(5):
        state, other = game.new_initial_state(), theirs.new_initial_state()
        for action in np.random.default_rng(seed).permutation(other.legal_actions()):
            state.apply_action(*state.match.actions_of(line(other, action)))
            other.apply_action(action)
        assert state.returns() == other.returns() != [0, 0]


def test_an_illegal_action_is_no_way_out_of_penalties():
    for keywords, least in [({}, -26), ({"rewards": "score", "target": 100}, -1)]:
        env = parlour.gymnasium.env("hearts", **keywords)
        vector = parlour.gymnasium.vector_env("hearts", **keywords)
        env.reset(seed=1)
        vector.reset(seed=1)
        assert env.step(-1)[1] == vector.step([-1])[1][0] == least


# These are rules of a federation or of engine play, or a length that the players agree on.
OWN_LIMITS = {
    "quiet_limit": {"checkers", "italian_draughts", "nine_mens_morris", "infection"}
    | {"brazilian_draughts", "czech_draughts", "frisian_draughts", "international_draughts"}
    | {"pool_checkers", "russian_draughts", "spanish_draughts"}
    | set(parlour.games("fairy")),
    "round_limit": {"silent_julie"},
    "over_the_limit": {"sailors_die"},
}


def test_every_limit_is_ours_or_is_known_as_the_games_own():
    added = set()
    for info in map(parlour.info, parlour.games()):
        for name, option in info.options.items():
            if re.fullmatch("quiet_turns|max_turns|turn_limit|stall_rounds|limit", name):
                with contextlib.suppress(parlour.BadOption):
                    end = played_out(info.id, 1, **{name: max(option.min, 1)}).outcome
                    is_limit = re.search("limit|stalled|quiet", end.reason)
                    is_own = info.id in OWN_LIMITS.get(end.reason, ())
                    assert not is_limit or end.by_added_limit != is_own, (info.id, end.reason)
                    added |= {info.family} if end.by_added_limit else set()
    assert len(added) > 12


@pytest.mark.parametrize(
    ("spec", "is_ours"), [("lines_of_action(turn_limit=10)", True), ("tic_tac_toe", False)]
)
def test_only_an_added_limit_truncates(spec, is_ours):
    batch, zoo = Batch(spec, 1, seed=1), parlour.pettingzoo.env(spec)
    while not batch.done[0]:
        actions = batch.random_actions()
        batch.step(actions)
        zoo.step(actions[0])
    flags = [(batch.done[0] and not batch.truncated[0], batch.truncated[0]), zoo.last()[2:4]]
    gym, vector = parlour.gymnasium.env(spec), parlour.gymnasium.vector_env(spec)
    for env, pick in [(gym, np.argmax), (vector, lambda masks: masks.argmax(axis=1))]:
        _, info = env.reset(seed=1)
        ended = False, False
        while not any(ended):
            _, _, *ended, info = env.step(pick(info["action_mask"]))
        flags.append(tuple(ended))
    assert flags == [(not is_ours, is_ours)] * 4
    assert gym.step(0)[1:3] == (0, True)
    for _ in zoo.agent_iter():
        zoo.step(None if zoo.last()[2] else 0)
    assert not zoo.agents
