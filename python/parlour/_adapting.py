"""What the adapters to PettingZoo, Gymnasium and OpenSpiel share."""

import copy
import hashlib
import operator
import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Final, NamedTuple, SupportsIndex

import numpy as np
import numpy.typing as npt

from ._data import GameInfo
from ._errors import BadArgument, Unsupported
from ._parlour import Match, Variant, _reward_terms, _rewards, info

if TYPE_CHECKING:
    from typing_extensions import Self

RENDER_MODES: Final = ("ansi", "human", "svg")
PATIENCE: Final = 10_000
"""If so many games in a row end before the agent's first move, it is taken to have none."""


class Terms(NamedTuple):
    """What is known of `payoffs` before a game is played."""

    are_shares: bool
    range: tuple[float, float] | None
    """The least and the greatest, the 0 of an unfinished game included, if the game says."""
    is_zero_sum: bool


class CopiedWhole:
    """A shallow copy would share its match, and so move with the original."""

    def __copy__(self) -> "Self":
        return copy.deepcopy(self)


@contextmanager
def importing(extra: str) -> Iterator[None]:
    """Says what to install when a library is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        hint = f"parlour.{extra} needs {error.name}: pip install 'parlour[{extra}]'"
        raise ModuleNotFoundError(hint, name=error.name) from error


def opening(spec: str | Variant, options: dict[str, Any]) -> Match:
    """The match of which every episode is a copy."""
    match = Match(spec, seed=0, **options)
    if match.action_count == 0 or match.is_over:
        raise no_decisions(match)
    return match


def game_of(match: Match) -> GameInfo:
    """What is known of the match's game, under its options."""
    return info(match.variant or match.spec)


def no_decisions(match: Match) -> Unsupported:
    """The refusal of a game that leaves an agent nothing to choose."""
    return Unsupported(f"{match.spec} has no decisions", "unsupported")


def next_seed(random: np.random.Generator) -> int:
    """A seed for a match or a search."""
    return int(random.integers(2**64, dtype=np.uint64))


def agents_seed(random: np.random.Generator) -> int:
    """A seed that an agent may see. A plain one would betray the generator, and so every deal."""
    digest = hashlib.sha256(next_seed(random).to_bytes(8, "little")).digest()
    return int.from_bytes(digest[:8], "little")


def episodes(start: Match, random: np.random.Generator) -> Iterator[Match]:
    """Freshly seeded copies of `start`, for the caller to take the first that comes to its turn."""
    for _ in range(PATIENCE):
        yield start.copy(seed=next_seed(random))
    raise no_decisions(start)


def mask(match: Match, seat: int, canonical: bool) -> npt.NDArray[np.int8]:
    """The seat's legal actions. Off turn it has none: the mover's could betray a secret."""
    legal = np.zeros(match.action_count, np.int8)
    if match.turn == seat:
        legal[match.legal_actions()] = 1
    return legal[match.canonical_actions(seat)] if canonical else legal


def true_action(match: Match, seat: int, action: SupportsIndex, canonical: bool) -> int:
    """The game's own id of a seat's action. One that is out of range stays so."""
    number = operator.index(action)
    if canonical and 0 <= number < match.action_count:
        return int(match.canonical_actions(seat)[number])
    return number


def observation(match: Match, seat: int, space: Any, canonical: bool) -> npt.NDArray[np.float32]:
    """The seat's observation within a `Box`. A score or a stock may grow without an end."""
    seen = match.observation(seat, canonical=canonical)
    seen.clip(space.low, space.high, out=seen)
    return seen


def terms(match: Match, rewards: str) -> Terms:
    """It raises if the game cannot be paid so."""
    are_shares, ends, is_zero_sum = _reward_terms(match, rewards)
    if are_shares:
        return Terms(True, (-1 / max(match.seats - 1, 1), 1.0), match.seats > 1)
    ends = ends and (min(ends[0], 0.0), max(ends[1], 0.0))
    return Terms(False, ends, is_zero_sum and match.seats > 1)


def centred(shares: npt.ArrayLike) -> npt.NDArray[np.float64]:
    """Shares of a win, by seat along the last axis, moved to a sum of 0. A sole winner keeps 1."""
    is_first = np.asarray(shares) > 0
    seats, firsts = is_first.shape[-1], is_first.sum(axis=-1, keepdims=True)
    if seats == 1:
        return np.where(is_first, 1.0, -1.0)
    return np.where(firsts > 0, (is_first * seats / np.maximum(firsts, 1) - 1) / (seats - 1), 0.0)


def payoffs(match: Match, rewards: str) -> list[float]:
    """What each seat is paid, or 0 before the end: points as they are, and shares `centred`."""
    if not match.is_over:
        return [0.0] * match.seats
    paid = _rewards(match, rewards)
    return [float(it) for it in centred(paid)] if terms(match, rewards).are_shares else paid


def is_truncated(match: Match) -> bool:
    """Whether a limit that parlour added has ended the game."""
    return match.outcome is not None and match.outcome.by_added_limit


def checked_render_mode(mode: str | None) -> str | None:
    """`mode`, if `render` knows it."""
    if mode is not None and mode not in RENDER_MODES:
        message = f"render_mode must be one of {RENDER_MODES} or None, not {reprlib.repr(mode)}"
        raise BadArgument(message, "bad_argument")
    return mode


def render(match: Match, seat: int | None, mode: str | None) -> str | None:
    """What the seat may see: returned as text or SVG, or printed for a human."""
    if mode == "human":
        print(match.text(seat))
    elif mode is not None:
        return match.svg(seat) if mode == "svg" else match.text(seat)
    return None
