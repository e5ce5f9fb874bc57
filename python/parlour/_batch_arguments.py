"""The arguments of a batch, checked and made plain for the extension."""

import operator
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

import numpy as np
import numpy.typing as npt

from ._errors import BadArgument
from ._parlour import Match

MAX_GAMES = 1 << 20


def _refusal(message: str) -> BadArgument:
    return BadArgument(message, "bad_argument")


def _flat(given: npt.ArrayLike, what: str) -> npt.NDArray[Any]:
    array = np.asarray(given)
    if array.ndim != 1:
        raise _refusal(f"the {what} must have 1 dimension, not {array.ndim}")
    return array


def _integers(array: npt.NDArray[Any], what: str) -> npt.NDArray[np.int64]:
    """A plain copy, negative where a number is out of range."""
    if array.size and array.dtype.kind not in "iuO":
        raise TypeError(f"the {what} must be integers, not {array.dtype}")
    if array.dtype.kind == "O":
        # Python's integers may be too large for any of numpy's.
        array = np.array([it if 0 <= it < 2**63 else -1 for it in map(operator.index, array)])
    return array.astype(np.int64)


def actions(given: npt.ArrayLike, games: int) -> npt.NDArray[np.int64]:
    """An action for each game."""
    array = _flat(given, "actions")
    if len(array) != games:
        raise _refusal(f"a step takes an action for each of {games} games, not {len(array)}")
    return _integers(array, "actions")


def places(given: npt.ArrayLike, games: int) -> npt.NDArray[np.int64]:
    """The places of the chosen games, from those or from a bool for each game."""
    array = _flat(given, "chosen games")
    if array.dtype.kind == "b":
        if len(array) != games:
            raise _refusal(f"bools must choose among {games} games, not {len(array)}")
        return np.flatnonzero(array).astype(np.int64)
    if len(array) > MAX_GAMES:
        raise _refusal(f"at most {MAX_GAMES} games can be chosen, not {len(array)}")
    chosen = _integers(array, "places of games")
    # Unsigned, a negative number is too large.
    if chosen.size and chosen.view(np.uint64).max() >= games:
        place = array[chosen.view(np.uint64).argmax()]
        shown = f", not {place}" if -(2**64) < place < 2**64 else ""
        raise _refusal(f"the game must be from 0 to {games - 1}{shown}")
    return chosen


def flags(given: npt.ArrayLike, games: int) -> npt.NDArray[np.uint8]:
    """1 for each chosen game, and 0 for the rest."""
    chosen = np.zeros(games, np.uint8)
    chosen[places(given, games)] = 1
    return chosen


def writable(out: object, shape: Sequence[int], kind: np.dtype[Any]) -> npt.NDArray[Any]:
    """A view of the caller's array, if that can be filled in place."""
    if not isinstance(out, np.ndarray):
        raise TypeError(f"out must be a numpy array, not {type(out).__name__}")
    kinds = [kind, np.dtype(np.uint8), np.dtype(bool)] if kind == np.int8 else [kind]
    if out.dtype not in kinds:
        raise TypeError(f"out must hold {' or '.join(map(str, kinds))}, not {out.dtype}")
    if out.shape != tuple(shape):
        raise _refusal(f"out must have the shape {tuple(shape)}, not {out.shape}")
    if not out.flags.writeable:
        raise _refusal("out is read-only")
    if not out.flags.c_contiguous or not out.flags.aligned:
        raise _refusal(f"out must be C-contiguous and aligned; its strides are {out.strides}")
    return np.asarray(out).view(kind)


def matches(given: Iterable[Match]) -> list[Match]:
    """Copies, which have their metadata as it now is."""
    listed = list(islice(given, MAX_GAMES + 1))
    if len(listed) > MAX_GAMES:
        raise _refusal(f"a batch holds at most {MAX_GAMES} games")
    for place, match in enumerate(listed):
        if not isinstance(match, Match):
            raise TypeError(f"match {place} must be a Match, not {type(match).__name__}")
    return [match.copy() for match in listed]
