"""Schnapsen against the package of that name, move by move.

The package has no closing, always leads the king of a marriage, and counts a marriage only with the
seat's next trick. `PARLOUR_ROUNDS=50` plays fifty times as many games.
"""

import os
import random

from schnapsen.deck import OrderedCardCollection
from schnapsen.game import Bot, BotState, GameState, SchnapsenGamePlayEngine

import parlour

SEEDS = range(100 * int(os.environ.get("PARLOUR_ROUNDS", "1")))


def name_of(card):
    return card.rank.name[0] + card.suit.name[0]


def text_of(move):
    if move.is_marriage():
        return f"marry:{name_of(move.king_card)}"
    return "exchange" if move.is_trump_exchange() else name_of(move.card)


class EndedByMarriageError(Exception):
    """Our deal is over, and the package plays on."""


class Mirror(Bot):
    """Plays at random in the package's game, and the same in ours."""

    def __init__(self, seat, match, stock, rng):
        super().__init__()
        self.seat, self.match, self.stock, self.rng = seat, match, stock, rng
        self.has_uncounted_marriage = False

    def get_move(self, perspective, leader_move):
        match = self.match
        if match.is_over:
            raise EndedByMarriageError
        while match.turn == "chance":
            match.play(next(self.stock))
        theirs = {text_of(move): move for move in perspective.valid_moves()}
        ours = {it for it in match.legal_moves() if it != "close" and not it.startswith("marry:Q")}
        assert (match.turn, ours) == (self.seat, set(theirs)), match.position()
        text = self.rng.choice(sorted(theirs))
        match.play(text)
        return theirs[text]

    def notify_game_end(self, won, perspective):
        self.has_uncounted_marriage = perspective.get_my_score().pending_points > 0


def scores_agree(seed):
    """Plays one deal. Returns whether it ended so that the scores could be compared."""
    engine, rng, match = SchnapsenGamePlayEngine(), random.Random(seed), parlour.Match("schnapsen")
    deck = list(engine.deck_generator.get_initial_deck().get_cards())
    rng.shuffle(deck)
    *hands, talon = engine.hand_generator.generateHands(OrderedCardCollection(deck))
    for card in [*hands[0].get_cards(), *hands[1].get_cards(), talon.trump_card()]:
        match.play(name_of(card))
    stock = map(name_of, list(talon.get_cards()))
    bots = [Mirror(seat, match, stock, rng) for seat in range(2)]
    leader, follower = (BotState(bot, hand) for bot, hand in zip(bots, hands, strict=True))
    try:
        winner, points, _ = engine.play_game_from_state(
            GameState(leader, follower, talon, None), None
        )
    except EndedByMarriageError:
        assert any(text.startswith("marry") for text in match.history[-1:])
        return False
    assert match.is_over
    if any(bot.has_uncounted_marriage for bot in bots):
        return False
    assert list(match.outcome.scores) == [points * (bot is winner) for bot in bots], match.history
    return True


def test_schnapsen_has_the_moves_and_scores_of_the_package():
    compared = sum(map(scores_agree, SEEDS))
    assert compared > len(SEEDS) * 0.8
