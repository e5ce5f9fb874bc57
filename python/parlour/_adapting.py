"""What the adapters to PettingZoo, Gymnasium and OpenSpiel share."""

import copy
import hashlib
import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Final

import numpy as np
import numpy.typing as npt

from ._data import GameInfo
from ._errors import BadArgument, Unsupported
from ._parlour import Match, Variant, _is_zero_sum, _utilities, _utility_range, info

if TYPE_CHECKING:
    from typing_extensions import Self

RENDER_MODES: Final = ("ansi", "human", "svg")
PATIENCE: Final = 10_000
"""If so many games in a row end before the agent's first move, it is taken to have none."""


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


def mask(match: Match, seat: int) -> npt.NDArray[np.int8]:
    """The seat's legal actions. Off turn it has none: the mover's could betray a secret."""
    legal = np.zeros(match.action_count, np.int8)
    if match.turn == seat:
        legal[match.legal_actions()] = 1
    return legal


def observation(match: Match, seat: int, space: Any) -> npt.NDArray[np.float32]:
    """The seat's observation within a `Box`. A score or a stock may grow without an end."""
    seen = match.observation(seat)
    seen.clip(space.low, space.high, out=seen)
    return seen


def payoffs(match: Match) -> list[float]:
    """Each seat's utility, or 0 before the end.

    Points and chips are paid as they are. Shares of the win are centred on 0, and stretched so
    that a sole winner gets 1.
    """
    outcome, seats, utilities = match.outcome, match.seats, _utilities(match)
    if outcome is None:
        return [0.0] * seats
    if _utility_range(match) is not None:
        return utilities
    if seats == 1:
        return [1.0 if outcome.winners else -1.0]
    return [(share * seats - 1) / (seats - 1) if outcome.winners else 0.0 for share in utilities]


def payoff_range(match: Match) -> tuple[float, float]:
    """The least and the greatest of `payoffs`, the 0 of an unfinished game included."""
    least, most = _utility_range(match) or (-1 / max(match.seats - 1, 1), 1.0)
    return min(least, 0.0), max(most, 0.0)


def is_zero_sum(match: Match) -> bool:
    """Whether `payoffs` are known to add up to 0."""
    return match.seats > 1 and (_utility_range(match) is None or _is_zero_sum(match))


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
