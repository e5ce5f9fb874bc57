import copy
import doctest
import json
import pickle
import signal
import threading

import numpy as np
import pytest

import parlour


def played(spec, moves, **keywords):
    match = parlour.Match(spec, **keywords)
    for move in moves.split():
        match.play(move)
    return match


def test_the_catalogue_describes_its_games():
    assert parlour.games() == [id for family in parlour.families() for id in parlour.games(family)]
    ludo = parlour.info("Ludo(players=3)")
    assert (ludo.id, ludo.number, ludo.family) == ("ludo", 1, "race")
    assert ludo.slovak_name == "Človeče nehnevaj sa"
    assert (ludo.has_chance, ludo.has_hidden, ludo.has_decisions) == (True, False, True)
    players = ludo.options["players"]
    assert (players.default, players.min, players.max) == (2, 2, 6)
    assert ludo.rules.startswith("# Ludo\n")


def test_options_are_keywords_or_part_of_the_spec():
    match = parlour.Match(" LUDO ( Self-Capture = False ) ", players=np.int8(4), add_sixes=True)
    assert (match.spec, match.seats) == ("ludo(players=4,self_capture=false)", 4)
    assert parlour.Match("cat_game", marks=[3, 18, 27]).spec == "cat_game(marks=3 18 27)"


def test_a_chance_turn_lists_its_weights_and_takes_a_real_throw():
    match = played("backgammon", "3-1")
    assert (match.turn, match.chances()) == (0, [])
    match.play("8/5 6/5", seat=0)
    assert (match.turn, match.acting_seat) == (parlour.CHANCE, 1)
    assert dict(match.chances())["6-5"] == 2
    assert len(match.play_chance()) == 1 and match.turn == 1


def test_an_outcome_is_plain_data():
    match = played("chess", "f3 e5 g4 Qh4#")
    assert match.outcome == parlour.Outcome([2, 1], [0, 0], [1], "checkmate", False)
    assert (match.turn, match.is_over, match.legal_moves()) == (None, True, [])
    assert len({match.outcome, pickle.loads(pickle.dumps(match.outcome))}) == 1


def test_a_claim_ends_the_game_only_when_it_is_made():
    match = played("chess", "Nf3 Nf6 Ng1 Ng8 " * 2)
    assert match.claims() == ["threefold_repetition"] and not match.is_over
    match.claim("threefold_repetition")
    assert parlour.Match.from_json(match.to_json()).outcome.winners == []
    match.undo()
    assert len(match.history) == 8 and not match.is_over


@pytest.mark.parametrize(
    "twin_of",
    [parlour.Match.copy, copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))],
)
def test_a_copy_is_exact_and_independent(twin_of):
    match = played("backgammon", "3-1")
    match.act(match.legal_actions()[0])
    twin = twin_of(match)
    assert twin.pending == match.pending != []
    ahead = [twin.play_random() for _ in range(20)]
    assert match.history == ["3-1"]
    assert [match.play_random() for _ in range(20)] == ahead


def test_only_a_seed_makes_a_game_repeat():
    match = parlour.Match("pig", target=1000)
    assert match.seed != parlour.Match("pig").seed
    assert match.playout(seed=3) == match.copy(seed=4).playout(seed=3)
    assert len({match.playout() for _ in range(5)}) > 1
    assert match.history == []


def test_views_effects_and_observations():
    match = played("chess", "e4")
    view = match.view(1)
    assert (view["turn"], view["last_move"]) == (1, ["e2", "e4"])
    assert {piece["cell"]: piece["name"] for piece in view["pieces"]}["e4"] == "white_pawn"
    (pawn,) = (piece["id"] for piece in view["pieces"] if piece["cell"] == "e4")
    step = {"kind": "moved", "piece": "white_pawn", "origin": "e2", "target": "e4"}
    assert match.effects() == [{**step, "id": pawn, "route": ["e2", "e4"]}]
    planes = match.observation(1)
    assert (planes.dtype, planes.shape[1:]) == (np.float32, (8, 8))
    assert planes.shape == match.observation_shape and planes.flags.writeable
    assert planes[:12].sum() == 32 and planes[:12, 3, 4].sum() == 1
    assert match._repr_svg_() == match.svg() != match.svg(1) == match.svg(facing=1)
    assert "♙" in str(match) and match.text(plain=True).isascii()


def test_a_promotion_is_entered_after_its_squares():
    match = parlour.Match("chess", position="7k/P7/8/8/8/8/8/K7 w - - 0 1")
    squares, piece = match.actions_of("a8=R")
    assert (match.action(squares).origin, match.action(squares).target) == ("a7", "a8")
    assert match.act(np.int64(squares)) is None and len(match.legal_actions()) == 4
    assert match.act(piece) == "a7a8r"


def test_perft_and_divide():
    match = parlour.Match("chess")
    assert match.perft(4) == match.perft(4, threads=2, hash_mb=1, bulk=False) == 197281
    assert (match.perft(0), match.divide(3)["e2e4"]) == (1, 600)


@pytest.mark.parametrize(
    "long_call",
    [
        lambda m: m.perft(12),
        lambda m: m.divide(12, threads=2),
        lambda m: m.best_move(10**12),
        lambda m: m.analyse(seconds=3600, stop=threading.Event()),
    ],
)
def test_a_long_call_lets_other_threads_run_and_stops_on_ctrl_c(long_call):
    match = parlour.Match("chess")

    def move_and_interrupt():
        match.play("e4")
        signal.raise_signal(signal.SIGINT)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.1, move_and_interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        long_call(match)
    signal.signal(signal.SIGINT, previous)
    assert match.history == ["e2e4"]


def test_a_save_is_json_with_every_option_and_the_seed_as_text():
    saved = json.loads(played("pig", "6 stop", seed=2**64 - 1).to_json())
    assert saved["spec"] == "pig(players=2,target=100)"
    assert (saved["seed"], saved["moves"]) == ("18446744073709551615", ["6", "stop"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_opens_after_an_editor_has_rewritten_it(encoding):
    match = played("pig", "6 stop")
    edited = json.dumps(json.loads(match.to_json()), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert parlour.Match.from_json(edited.encode(encoding)).to_json() == match.to_json()


def test_everything_public_is_documented():
    members = [getattr(parlour.Match, name) for name in dir(parlour.Match) if name[0] != "_"]
    assert all(member.__doc__ for member in members)
    assert doctest.testmod(parlour) == (0, 4)


def test_shared_move_strings_are_the_moves_of_each_game():
    for game in parlour.games():
        match = parlour.Match(game, seed=3)
        for _ in range(6):
            if match.is_over:
                break
            assert match.legal_moves() == list(match.divide(1)), game
            match.play_random()
