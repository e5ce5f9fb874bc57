"""Durak against durakgame, move by move.

The peer allows only five cards until a bout has been beaten off, which its configuration changes.
It also leaves the cards that are added after `take` in the attacker's hand, so they are removed for
it. `PARLOUR_ROUNDS=50` plays fifty times as many games.
"""

import os
import random

import pytest

import parlour

peer = pytest.importorskip("durakgame")
Game = pytest.importorskip("durakgame.game").Game

SEEDS = range(100 * int(os.environ.get("PARLOUR_ROUNDS", "1")))
NAMES = {
    peer.Card(value, suit): rank + letter
    for value, rank in zip(peer.CardValue, "6789TJQKA", strict=True)
    for suit, letter in zip(peer.Suit, "HCSD", strict=True)
}
RANKS = {peer.GameResult.Win: [1, 2], peer.GameResult.Loss: [2, 1], peer.GameResult.Draw: [1, 1]}


def text_of(move):
    words = {peer.ForfeitingMove: "take", peer.EndingMove: "stop"}
    return words.get(type(move)) or NAMES[move.card]


def add_cards(match, game, rng):
    """After `take` the peer lists whole sets of cards to add, where we add one at a time."""
    sets = {frozenset(NAMES[card] for card in move.cards): move for move in game.generateOptions()}
    added = frozenset()
    while True:
        more = [card for card in NAMES.values() if card not in added and added | {card} in sets]
        assert sorted(match.legal_moves()) == sorted([*more, "stop"]), match.position()
        text = rng.choice([*more, "stop"])
        match.play(text)
        if text == "stop":
            break
        added |= {text}
    move = sets[added]
    for card in move.cards:
        game.currentPlayer.hand.remove(card)
    game.process(move)


def play(seed, lowest):
    rng, match = random.Random(seed), parlour.Match("durak", short_pack=lowest == "7", seed=0)
    deck = [card for card, name in NAMES.items() if lowest == "6" or name[0] != "6"]
    rng.shuffle(deck)
    config = peer.GameConfiguration(InitialDeckCC=len(deck), MaxTossBD=6)
    game, eagerness = Game(deck, peer.Player(), peer.Player(), config), rng.random()
    players = [game.player1, game.player2]
    stock = iter([*game.player1.hand, *game.player2.hand, game.trump, *game.deck[:-1]])
    while True:
        while match.turn == "chance":
            match.play(NAMES[next(stock)])
        hands = match.position().split("hand=")[1].split()[0].split("/")
        for ours, theirs in zip(hands, players, strict=True):
            assert set(ours.split(",")) - {"-"} == {NAMES[card] for card in theirs.hand}
        assert match.is_over == game.isFinished
        if match.is_over:
            assert list(match.outcome.ranks) == RANKS[game.result]
            return game.result
        assert players[match.turn] is game.currentPlayer
        if game.table.isForfeited:
            add_cards(match, game, rng)
            continue
        moves = {text_of(move): move for move in game.generateOptions()}
        assert sorted(match.legal_moves()) == sorted(moves), match.position()
        cards = [text for text in moves if text not in ("take", "stop")]
        text = rng.choice(cards if cards and rng.random() < eagerness else list(moves))
        match.play(text)
        game.process(moves[text])


@pytest.mark.parametrize("lowest", ["6", "7"])
def test_random_games_agree(lowest):
    assert {play(seed, lowest) for seed in SEEDS} >= {peer.GameResult.Win, peer.GameResult.Loss}
