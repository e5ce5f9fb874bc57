"""What a move does, and perft's count of each sort. Stored pickles name this module."""

from dataclasses import dataclass
from typing import Any, NamedTuple


class Captured(NamedTuple):
    """A piece that a move captures, and the cell where it stood."""

    piece: str
    cell: str


@dataclass(frozen=True)
class MoveInfo:
    """What a move does. Pieces and cells are named as in the view of the seat that makes it."""

    text: str
    """The canonical text."""
    piece: str | None
    """The first piece that it moves or puts down."""
    origin: str | None
    """The cell which that piece leaves."""
    target: str | None
    """The cell where that piece ends."""
    captured: tuple[Captured, ...]
    promotion: str | None
    """The piece that a promotion makes."""
    is_capture: bool
    is_en_passant: bool
    is_castling: bool
    is_promotion: bool
    is_drop: bool
    is_check: bool
    is_discovered_check: bool
    """Whether a man that has not moved gives check."""
    is_double_check: bool
    is_mate: bool
    ends_game: bool
    """By the rules of play, so that perft finds no move after it."""


@dataclass(frozen=True)
class PerftStats:
    """The sequences that perft counts, by what their last move does, as in the published tables."""

    nodes: int
    captures: int
    """Those en passant included."""
    en_passant: int
    castles: int
    promotions: int
    checks: int
    """Of any kind, mates included."""
    discovered_checks: int
    """Those that are neither double nor mate."""
    double_checks: int
    """Those that are not mate."""
    mates: int


def move_info(fields: dict[str, Any]) -> MoveInfo:
    captured = tuple(Captured(**each) for each in fields.pop("captured"))
    return MoveInfo(captured=captured, **fields)
