"""Kuhn poker, Leduc poker and blackjack beside OpenSpiel, move by move."""

import random
from collections import Counter
from collections.abc import Callable

import pyspiel
import pytest
from open_spiel_referee import ROUNDS

import parlour

STAND = 1

Spell = Callable[[pyspiel.State, int], str]


def legal(match: parlour.Match, state: pyspiel.State, spell: Spell) -> dict[str, int]:
    """Asserts that both have the same turn and moves, and returns its action for each."""
    actions = {spell(state, action): action for action in state.legal_actions()}
    place = f"{match.spec} after {' '.join(match.history)}"
    if state.is_chance_node():
        assert match.turn == "chance", place
        assert dict(match.chances()).keys() == actions.keys(), place
    else:
        assert match.turn == state.current_player(), place
        assert sorted(match.legal_moves()) == sorted(actions), place
    return actions


def endings(match: parlour.Match, state: pyspiel.State, spell: Spell) -> int:
    """Compares the whole trees from here, and counts their endings."""
    if state.is_terminal():
        assert match.outcome, match.history
        assert list(match.outcome.scores) == state.returns(), match.history
        return 1
    count = 0
    for move, action in legal(match, state, spell).items():
        match.play(move)
        count += endings(match, state.child(action), spell)
        match.undo()
    return count


def kuhn(state: pyspiel.State, action: int) -> str:
    players = state.num_players()
    if state.is_chance_node():
        return "9TJQK"[action - players - 1] + "S"
    owes = 1 in state.history()[players:]
    return (["fold", "call"] if owes else ["check", "raise"])[action]


def leduc(state: pyspiel.State, action: int) -> str:
    if state.is_chance_node():
        return "JQK"[action // 2] + "HS"[action % 2]
    return ["fold", "call" if 0 in state.legal_actions() else "check", "raise"][action]


def blackjack(state: pyspiel.State, action: int) -> str:
    if state.is_chance_node():
        return "A23456789TJQK"[action % 13] + "CDHS"[action // 13]
    return ["hit", "stand"][action]


@pytest.mark.parametrize(
    ("spec", "spell", "count"),
    [
        ("kuhn_poker", kuhn, 30),
        ("kuhn_poker(players=3)", kuhn, 312),
        ("kuhn_poker(players=4)", kuhn, 3960),
        ("leduc_poker", leduc, 5520),
    ],
)
def test_every_deal_of_a_small_poker(spec: str, spell: Spell, count: int) -> None:
    state = pyspiel.load_game(spec).new_initial_state()
    assert endings(parlour.Match(spec, seed=0), state, spell) == count


def test_blackjack() -> None:
    """It only hits and stands, for a stake of 1, and no 21 ends a hand or a deal by itself."""
    game, scores = pyspiel.load_game("blackjack"), Counter[int]()
    for seed in range(1000 * ROUNDS):
        match = parlour.Match("blackjack(doubling=false,splitting=false)", seed=seed)
        state, draws = game.new_initial_state(), random.Random(seed)
        while not match.outcome:
            move, action = draws.choice(sorted(legal(match, state, blackjack).items()))
            match.play(move)
            state.apply_action(action)
            is_to_move = state.current_player() == 0
            if is_to_move and state.get_best_player_total(0) == 21:
                state.apply_action(STAND)
        (score,) = match.outcome.scores
        scores[score] += 1
        hands = [{card[0] for card in match.history[at : at + 2]} for at in (0, 2)]
        if any("A" in hand and hand & set("TJQK") for hand in hands):
            assert len(match.history) == 4
        else:
            assert state.is_terminal(), match.history
            assert [score / 2] == state.returns(), match.history
    assert scores.keys() == {-2, 0, 2, 3}
