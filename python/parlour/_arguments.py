"""Arguments of the extension that only Python code can read."""

import math
import operator
import os
from itertools import islice
from typing import Any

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


def file_start(path: str | os.PathLike[str], size: int) -> tuple[str, bytes]:
    """A file's name, and up to `size` of its bytes."""
    with open(os.fspath(path), "rb") as file:
        return os.fsdecode(path), file.read(size)
