"""Skat's auction and score beside skaty. `PARLOUR_ROUNDS=10` plays ten times as many deals."""

import os
import random
from collections import Counter

import pytest

import parlour

pytest.importorskip("skaty", reason="skaty needs Python 3.14")

from skaty.cards import Card, Rank, Suit
from skaty.isko import actions
from skaty.isko.rules import ISkO
from skaty.isko.state import ISkOGameState
from skaty.rules import Action, GamePhases

ROUNDS = int(os.environ.get("PARLOUR_ROUNDS", "1"))
RANKS = "789TJQKA"
CARDS = {RANKS[rank - 7] + suit.name[0]: Card(rank, suit) for rank in Rank for suit in Suit}
NAMES = {card: name for name, card in CARDS.items()}
WORDS = {actions.Pass: "pass", actions.Listen: "hold", actions.DrawSkat: "take"}


def in_our_words(action: Action) -> str:
    match action:
        case actions.DeclareBid(bid=bid):
            return f"bid:{bid}"
        case actions.BurySkat(cards=cards):
            in_order = sorted(cards, key=lambda card: (card.suit.name, card.rank))
            return "discard:" + ",".join(NAMES[card] for card in in_order)
        case actions.DeclareGame():
            game = action.game_type.removeprefix("isko:")
            said = [word for word in ["open", "schwarz", "schneider"] if getattr(action, word)]
            return "game:" + ",".join(
                [game if game in ("grand", "null") else game[0].upper(), *said[:1]]
            )
    return WORDS[type(action)]


def their_moves(state: ISkOGameState) -> dict[str, Action]:
    """Without a second take, a game before the discard, and a null game below the bid."""
    moves = {in_our_words(it): it for it in state.get_valid_actions(state.active_player)}
    if not state.skat:
        return {text: action for text, action in moves.items() if text.startswith("discard")}
    if not state.hand_available:
        del moves["take"]
    nulls = (35, 59) if state.hand_available else (23, 46)
    for text, value in zip(["game:null", "game:null,open"], nulls, strict=True):
        if value < (state.bid or 0):
            moves.pop(text, None)
    return moves


def their_score(state: ISkOGameState) -> list[int]:
    """With the levels that were announced and missed, which skaty omits."""
    declarer, said = state.declarer_idx, state.declaration
    points = 120 - sum(state.points) + state.points[declarer]
    missed = said.schneider and 30 < points < 90
    missed += said.schwarz and 0 < state.tricks_won[declarer] < 10
    if missed:
        state.tops += missed
    return state.calculate_game_score()


def play_deal(seed: int) -> str:
    match, draws, rules = parlour.Match("skat", seed=seed), random.Random(seed), ISkO()
    cards = [CARDS[match.play_random()] for _ in range(32)]
    state = ISkOGameState(rules, 2, [cards[:10], cards[10:20], cards[20:30]], cards[30:])
    eagerness = draws.choice([0.0, 0.0, 0.8, 0.98])
    while state.phase in (GamePhases.BID, GamePhases.DECLARATION):
        theirs = their_moves(state)
        assert (match.turn, sorted(match.legal_moves())) == (state.active_player, sorted(theirs))
        bold = [text for text in theirs if text.startswith(("bid", "hold"))]
        move = bold[0] if bold and draws.random() < eagerness else draws.choice(sorted(theirs))
        move = "take" if "take" in theirs and seed % 2 else move
        match.play(move)
        state.apply_action(theirs[move])
    if state.declarer_idx is None:
        assert (state.phase, list(match.outcome.scores)) == (GamePhases.GAME_OVER, [0, 0, 0])
        return "passed"
    game = move.removeprefix("game:").split(",")[0]
    if game != "null":
        # skaty leaves the skat out of the matadors.
        state.tops = rules.tops(state.hands[state.declarer_idx] + state.skat, state.game_type)
    while state.phase == GamePhases.PLAYING:
        seat = state.active_player
        # It plays out a null game that is lost.
        assert match.turn == seat or (match.outcome and game == "null"), match.history
        card = state.hands[seat][0] if match.outcome else CARDS[match.play_random()]
        state.apply_action(actions.PlayCard(seat, card), check_validity=False)
    assert list(match.outcome.scores) == their_score(state), match.history
    return "won" if max(match.outcome.scores) > 0 else "lost"


def test_auctions_and_scores() -> None:
    endings = Counter(play_deal(seed) for seed in range(1000 * ROUNDS))
    assert set(endings) == {"passed", "won", "lost"}
