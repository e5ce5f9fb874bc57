"""Observation names, canonical observations and symmetries, against outside values."""

import random

import chess
import numpy as np
import pytest

import parlour


def plane(match, name, seat=0, canonical=False):
    return match.observation(seat, canonical=canonical)[match.observation_names.index(name)]


def random_boards(count):
    board, choice = chess.Board(), random.Random(1).choice
    for _ in range(count):
        board.push(choice(list(board.legal_moves)))
        if board.is_game_over():
            board.reset()
        yield board


def test_the_named_planes_are_python_chess_s_bitboards():
    for board in random_boards(60):
        match = parlour.Match("chess", position=board.fen())
        for colour in chess.COLORS:
            side = chess.COLOR_NAMES[colour]
            for kind in chess.PIECE_TYPES:
                squares = np.flatnonzero(plane(match, f"{side}_{chess.piece_name(kind)}"))
                assert set(squares) == set(board.pieces(kind, colour))
            assert plane(match, f"to_move:{side}").all() == (board.turn == colour)
            may_castle = board.has_kingside_castling_rights(colour)
            assert plane(match, f"castling_kingside:{side}").all() == may_castle


def test_black_s_canonical_chess_is_white_s_on_python_chess_s_mirror():
    for board in random_boards(300):
        if board.turn == chess.WHITE:
            continue
        black = parlour.Match("chess", position=board.fen())
        white = parlour.Match("chess", position=board.mirror().fen())
        assert np.array_equal(black.observation(1, canonical=True), white.observation(0))
        played = black.canonical_actions(1)[white.legal_actions()]
        assert sorted(played) == black.legal_actions()


def test_the_symmetries_of_a_square_board_are_numpy_s_turns_and_flips():
    match = parlour.Match("go", size=5)
    for move in ["B1", "C1", "A2", "D2", "B3", "C3", "C2", "B2"]:
        match.play(move)
    seen = match.observation(0)
    assert np.argwhere(plane(match, "ko")).tolist() == [[1, 2]]
    turns = [np.rot90(side, n, axes=(1, 2)) for side in (seen, seen[..., ::-1]) for n in range(4)]
    images = [seen.ravel()[order].reshape(seen.shape) for order, _ in match.symmetries()]
    assert sorted(it.tobytes() for it in images) == sorted(it.tobytes() for it in turns)


def test_a_mirror_takes_a_policy_with_it():
    identity, mirror = parlour.Match("four_in_a_row").symmetries()
    assert identity.actions.tolist() == list(range(7))
    assert mirror.actions.tolist() == [6, 5, 4, 3, 2, 1, 0]
    assert mirror.observation.dtype == np.int64


@pytest.mark.parametrize(
    ("spec", "hand"), [("hearts", "hand_0:"), ("block_dominoes(players=3)", "hand0:")]
)
def test_each_seat_finds_its_own_hand_in_seat_0_s_place(spec, hand):
    match = parlour.Match(spec, seed=1)
    match.play_chance()
    names = np.array(match.observation_names)
    for seat in range(match.seats):
        own = hand.replace("0", str(seat))
        plain = names[match.observation(seat) > 0]
        canonical = names[match.observation(seat, canonical=True) > 0]
        held = [name.removeprefix(own) for name in plain if name.startswith(own)]
        assert len(held) > 4
        assert held == [name.removeprefix(hand) for name in canonical if name.startswith(hand)]


@pytest.mark.parametrize(
    "spec", ["ludo(players=4)", "ludo(players=3)", "house_jacquet", "royal_game_of_ur", "kalah"]
)
def test_the_seats_share_their_canonical_actions(spec):
    used = [set() for _ in range(parlour.Match(spec).seats)]
    for seed in range(4):
        match = parlour.Match(spec, seed=seed)
        ids = [np.argsort(match.canonical_actions(seat)) for seat in range(match.seats)]
        while match.play_chance() is not None and not match.is_over:
            used[match.turn].update(ids[match.turn][match.legal_actions()])
            match.play_random()
    assert all(len(used[0] & other) > 0.6 * len(other) for other in used[1:])


def test_an_ask_names_a_seat_by_how_far_round_it_sits():
    match = parlour.Match("quartets", seed=1)
    while match.turn != 1:
        match.play_random()
    ids = np.argsort(match.canonical_actions(1))[match.legal_actions()]
    assert {match.action(int(id)).label.split(":")[1] for id in ids} == {"1", "2"}


def test_komi_keeps_the_viewer_known():
    for komi, viewer in [(7.5, "viewer:white"), (0, "viewer:black")]:
        assert plane(parlour.Match("go", size=5, komi=komi), viewer, 1, canonical=True).all()


def test_a_counter_that_numbers_a_square_keeps_the_viewer_known():
    assert plane(parlour.Match("frisian_draughts"), "viewer:black", 1, canonical=True).all()


def test_only_a_seat_has_a_canonical_form():
    match = parlour.Match("chess")
    with pytest.raises(parlour.BadArgument, match="needs a seat"):
        match.observation(canonical=True)
    with pytest.raises(parlour.BadArgument, match="from 0 to 1, not 2"):
        match.canonical_actions(2)
