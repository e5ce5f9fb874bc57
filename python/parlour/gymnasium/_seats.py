"""The agent's seat, and the opponents who play the others."""

import math
import operator
from collections.abc import Callable
from functools import partial

import numpy as np

from .. import _adapting
from .._errors import BadArgument, Unsupported
from .._parlour import Match, _agent_move, _is_random

Opponent = str | Callable[[Match], str]
_Player = Callable[[Match, np.random.Generator], None]

# How far random play is followed to learn whether a seat ever moves.
_TRIAL_GAMES = 1000
_TRIAL_PLIES = 1000


def give_up(match: Match, seat: int) -> None:
    # To resign would give up only one game of a backgammon match.
    match.forfeit(seat, "resignation")


def most_for_illegal(start: Match, rewards: str) -> float:
    """Where the scores stand, giving up early could otherwise pay better than playing on."""
    terms = _adapting.terms(start, rewards)
    if terms.are_shares or (terms.is_zero_sum and rewards == "utility"):
        return math.inf
    return -1.0 if terms.range is None else terms.range[0]


def play_others(match: Match, seat: int, play: _Player, random: np.random.Generator) -> None:
    match.play_chance()
    while match.turn not in (None, seat):
        play(match, random)
        match.play_chance()


def seat_with_moves(start: Match, wanted: int | None) -> int:
    """`wanted`, or else the first seat that has moves: a banker may have none."""
    seats = range(start.seats)
    if wanted is not None and operator.index(wanted) not in seats:
        raise BadArgument(f"the seat must be from 0 to {seats[-1]}", "bad_argument")
    for seat in seats if wanted is None else [operator.index(wanted)]:
        if any(_comes_to(seat, start.copy(seed=seed)) for seed in range(_TRIAL_GAMES)):
            return seat
    if wanted is None:
        raise _adapting.no_decisions(start)
    raise Unsupported(f"seat {wanted} of {start.spec} has no decisions", "unsupported")


def _comes_to(seat: int, match: Match) -> bool:
    while match.turn not in (None, seat) and match.plies < _TRIAL_PLIES:
        match.play_random()
    return match.turn == seat


def play_at_random(match: Match, _random: np.random.Generator) -> None:
    match.play_random()


def play_as_bot(agent: str, match: Match, random: np.random.Generator) -> None:
    match.play(_agent_move(match, agent, _adapting.next_seed(random)))


def play_by(choose: Callable[[Match], str], match: Match, random: np.random.Generator) -> None:
    """The function gets a resample, which has neither the secrets nor the dice to come."""
    seat = match.turn
    assert isinstance(seat, int)
    match.play(choose(match.resample(seat, seed=_adapting.agents_seed(random))))


def read_opponent(opponent: Opponent) -> _Player:
    if callable(opponent):
        return partial(play_by, opponent)
    return play_at_random if _is_random(opponent) else partial(play_as_bot, opponent)
