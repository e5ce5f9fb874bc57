"""Crazy eights against OpenSpiel, move by move.

The peer lets a seat pass at will on an empty stock, plays a blocked game on through its passes, and
miscounts the hands. `PARLOUR_ROUNDS=50` plays fifty times as many games.
"""

import os
import random

import pytest

import parlour

pyspiel = pytest.importorskip("pyspiel")

SEEDS = range(25 * int(os.environ.get("PARLOUR_ROUNDS", "1")))
# The peer's actions.
CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]
DRAW, PASS, FIRST_SUIT, FIRST_DEALER = 52, 53, 54, 52
POINTS = {str(number): number for number in range(2, 10)} | {"8": 50, "A": 1}


def their_hand(state, seat):
    """A hand is the first part of the seat's observation, as two numbers a card."""
    held = state.observation_tensor(seat)[1 : 2 * len(CARDS) : 2]
    return {card for card, is_held in zip(CARDS, held, strict=True) if is_held}


def their_moves(state):
    """The peer's actions for each move in our notation. A suit is an action of its own there."""
    moves = {}
    for action in state.legal_actions():
        if action in (DRAW, PASS):
            moves["draw" if action == DRAW else "pass"] = [action]
        elif CARDS[action][0] == "8" and not (after := state.child(action)).is_terminal():
            for suit in after.legal_actions():
                moves[f"{CARDS[action]}:{'CDHS'[suit - FIRST_SUIT]}"] = [action, suit]
        else:
            moves[CARDS[action]] = [action]
    if len(moves) > 1:
        moves.pop("pass", None)
    return moves


def dealt(match):
    """The peer at the position after our deal. It deals one card to each seat in turn."""
    players = match.seats
    options = {"players": players, "max_draw_cards": 99, "max_turns": 10_000}
    state = pyspiel.load_game("crazy_eights", options).new_initial_state()
    state.apply_action(FIRST_DEALER + players - 1)
    match.play_chance()
    *cards, turned = match.history
    size = len(cards) // players
    for card in [card for at in range(size) for card in cards[at::size]] + [turned]:
        state.apply_action(CARDS.index(card))
    return state


def play(players, seed):
    rng, match = random.Random(seed), parlour.Match("crazy_eights", players=players, seed=seed)
    state, eagerness = dealt(match), rng.random()
    while not match.is_over:
        if state.is_chance_node():
            moves = {CARDS[action]: [action] for action in state.legal_actions()}
        else:
            moves = their_moves(state)
            assert match.turn == state.current_player()
        assert sorted(match.legal_moves()) == sorted(moves), match.position()
        cards = [move for move in moves if move != "draw"]
        move = rng.choice(cards if cards and rng.random() < eagerness else list(moves))
        match.play(move)
        for action in moves[move]:
            state.apply_action(action)

    hands = [their_hand(state, seat) for seat in range(players)]
    points = [sum(POINTS.get(card[0], 10) for card in hand) for hand in hands]
    assert list(match.outcome.scores) == points
    assert (match.outcome.reason == "went_out") == (not all(hands))
    for _ in range(players + 1):
        if match.outcome.reason == "blocked" and not state.is_terminal():
            assert state.legal_actions() == [PASS]
            state.apply_action(PASS)
    assert state.is_terminal()
    return match.outcome.reason


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_random_games_agree(players):
    assert "went_out" in {play(players, seed) for seed in SEEDS}
