"""Hold'em beside PokerKit, move by move. `PARLOUR_ROUNDS=10` plays ten times as many deals."""

import os
import random
from collections import Counter

import pokerkit
import pytest

import parlour

ROUNDS = int(os.environ.get("PARLOUR_ROUNDS", "1"))
PACK = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
BY_US = {"HOLE_DEALING", "CARD_BURNING", "BOARD_DEALING"}
AUTOMATIC = tuple(step for step in pokerkit.Automation if step.name not in BY_US)


class Referee:
    """A deal in PokerKit, in our words. It has a limit unless it has a `stack`."""

    def __init__(self, players: int, small_blind: int, stack: int | None) -> None:
        big, self.has_limit, self.stack = 2 * small_blind, stack is None, stack or 100_000
        start = (AUTOMATIC, True, 0, (small_blind, big), big)
        self.state = (
            pokerkit.FixedLimitTexasHoldem.create_state(*start, 2 * big, self.stack, players)
            if self.has_limit
            else pokerkit.NoLimitTexasHoldem.create_state(*start, self.stack, players)
        )
        # Of two players it has the big blind first.
        self.players = [1, 0] if players == 2 else list(range(players))
        self.dealt: list[str] = []

    def turn(self) -> int | str:
        actor = self.state.actor_index
        return "chance" if actor is None else self.players.index(actor)

    def moves(self) -> list[str]:
        state = self.state
        if self.turn() == "chance":
            return [card for card in PACK if card not in self.dealt]
        moves = ["fold"] * state.can_fold()
        moves.append("call" if state.checking_or_calling_amount else "check")
        if not state.can_complete_bet_or_raise_to():
            return moves
        if self.has_limit:
            # It allows four raises after the big blind, and we count that as one.
            raises = state.completion_betting_or_raising_count + (state.street_index == 0)
            return moves + ["raise"] * (raises < 4)
        least = state.min_completion_betting_or_raising_to_amount
        most = state.max_completion_betting_or_raising_to_amount
        return moves + [f"raise:{chips}" for chips in range(least, most + 1)]

    def play(self, move: str) -> None:
        word, _, chips = move.partition(":")
        if word == "fold":
            self.state.fold()
        elif word == "raise":
            self.state.complete_bet_or_raise_to(int(chips) if chips else None)
        elif word in ("check", "call"):
            self.state.check_or_call()
        else:
            self.deal(move)

    def deal(self, card: str) -> None:
        seat, name = len(self.dealt) // 2, card[0] + card[1].lower()
        self.dealt.append(card)
        if seat < len(self.players):
            self.state.deal_hole(name, self.players[seat])
            return
        if self.state.can_burn_card():
            self.state.burn_card("??")
        self.state.deal_board(name)

    def scores(self) -> list[int]:
        return [self.state.payoffs[player] for player in self.players]


def choose(moves: list[str], draws: random.Random) -> str:
    """Uniform play would fold or stake everything at once, and seldom see the later rounds."""
    if moves[0] in PACK:
        return draws.choice(moves)
    staying = [move for move in moves if move in ("check", "call")]
    return draws.choice(draws.choice([staying, staying, staying, moves[:4], moves[:4], moves]))


@pytest.mark.parametrize("players", [2, 3, 5, 8])
@pytest.mark.parametrize(
    ("small_blind", "stack"), [(1, None), (5, None), (1, 200), (3, 31), (1, 3)]
)
def test_holdem(players: int, small_blind: int, stack: int | None) -> None:
    options = f"players={players},small_blind={small_blind}"
    spec = f"no_limit_holdem({options},stack={stack})" if stack else f"limit_holdem({options})"
    words: Counter[str] = Counter()
    for seed in range(12 * ROUNDS):
        match, referee = parlour.Match(spec, seed=seed), Referee(players, small_blind, stack)
        draws = random.Random(f"{spec} {seed}")
        while referee.state.status:
            place, moves = f"{spec} after {' '.join(match.history)}", referee.moves()
            assert match.turn == referee.turn(), place
            is_chance = match.turn == "chance"
            listed = [text for text, _ in match.chances()] if is_chance else match.legal_moves()
            assert sorted(listed) == sorted(moves), place
            move = choose(moves, draws)
            match.play(move)
            referee.play(move)
            words[move.partition(":")[0]] += 1
        assert match.outcome, place
        ours, theirs = list(match.outcome.scores), referee.scores()
        # It gives all the odd chips of a shared pot to one winner, and we give one to each.
        winners = [seat for seat in range(players) if ours[seat] > 0 or theirs[seat] > 0]
        if len(winners) > 2:
            share, odd = divmod(sum(theirs[seat] for seat in winners), len(winners))
            for earlier, seat in enumerate(winners):
                assert 0 <= theirs[seat] - share <= odd, place
                theirs[seat] = share + (earlier < odd)
        assert ours == theirs, place
    assert words["call"] and words["raise"]
