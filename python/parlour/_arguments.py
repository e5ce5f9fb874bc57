"""Arguments of the extension that only Python code can read."""

import math
import operator
import os
from itertools import islice
from typing import Any

from ._errors import BadArgument

_MAX_ITEMS = 8192
"""More would not fit in a spec."""


def option_text(value: Any) -> str | None:
    """A value as a spec spells it, if it has a text; a collection has spaces between its items."""
    try:
        items = iter([value] if isinstance(value, str | bytes) else value)
    except TypeError:
        items = iter([value])
    listed = list(islice(items, _MAX_ITEMS))
    try:
        return " ".join(map(str, listed))
    except Exception:
        return None


def key(seed: Any) -> bytes | None:
    """The 32 bytes of a seed, if it is in range."""
    number = operator.index(seed)
    return number.to_bytes(32, "little") if 0 <= number < 2**256 else None


def seconds(number: Any) -> float:
    """A real number as a float. An integer that is too large for one counts as infinite."""
    try:
        return math.fsum([number])
    except OverflowError:
        return math.inf


def is_set(stop: Any) -> bool:
    """Whether a search has been told to answer."""
    if not callable(getattr(stop, "is_set", None)):
        kind = type(stop).__name__
        raise TypeError(f"stop must have is_set(), as a threading.Event has; {kind} has none")
    return bool(stop.is_set())


def actions(given: Any, games: int) -> Any:
    """An action for each game as a plain int64 array, negative where one is out of range."""
    import numpy as np

    array = np.asarray(given)
    if array.ndim != 1:
        raise BadArgument(f"the actions must have 1 dimension, not {array.ndim}", "bad_argument")
    if array.size and array.dtype.kind not in "iuO":
        raise TypeError(f"the actions must be integers, not {array.dtype}")
    if len(array) != games:
        message = f"a step takes an action for each of {games} games, not {len(array)}"
        raise BadArgument(message, "bad_argument")
    if array.dtype.kind == "O":
        # Python's integers may be too large for any of numpy's.
        array = np.array([id if 0 <= id < 2**63 else -1 for id in map(operator.index, array)])
    return array.astype(np.int64)


def file_start(path: str | os.PathLike[str], size: int) -> tuple[str, bytes]:
    """A file's name, and up to `size` of its bytes."""
    with open(os.fspath(path), "rb") as file:
        return os.fsdecode(path), file.read(size)
