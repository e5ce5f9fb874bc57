"""The plain values that the extension hands out. Stored pickles name this module."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict


@dataclass(frozen=True)
class Outcome:
    """How a game ended."""

    ranks: list[int]
    """For each seat; 1 is best, and a draw ranks all 1."""
    scores: list[int]
    """For each seat, in the game's own points; 0 where it has none."""
    winners: list[int]
    """The seats of rank 1; nobody in a draw or a failed puzzle."""
    reason: str
    """A stable code such as "checkmate"."""
    by_added_limit: bool
    """Whether a limit that parlour added to the traditional rules ended the game."""

    def __hash__(self) -> int:
        return hash((*self.ranks, *self.scores, self.reason))


@dataclass(frozen=True)
class Solution:
    """What a position is worth under best play, and how that play goes."""

    values: list[float]
    """Each seat's expected share of the win; for a puzzle, 1 if it can be solved and 0 if not."""
    line: list[str]
    """One game of best play from the position, with a fixed sample of chance results."""
    states: int
    """How many positions the search held."""


@dataclass(frozen=True)
class MoveValue:
    """A legal move, as the bot judges it. Of two, the one with the higher value is the greater."""

    move: str
    value: float
    """What the mover can expect after it: its share of the win, from 0 to 1, or its points in a
    game that is played for points."""
    line: list[str]
    """The play that the bot expects, beginning with this move. It stops before chance, and after
    this move in a game with secrets."""
    ends_in: int | None
    """If the bot foresees a forced win or loss, the plies up to it, this move included."""

    def __hash__(self) -> int:
        return hash((self.value, *self.line))

    def __lt__(self, other: "MoveValue") -> bool:
        return self.value < other.value if isinstance(other, MoveValue) else NotImplemented

    def __le__(self, other: "MoveValue") -> bool:
        return self.value <= other.value if isinstance(other, MoveValue) else NotImplemented

    def __repr__(self) -> str:
        start = f"MoveValue(move={self.move!r}, value={round(self.value, 3)}"
        return f"{start}, line={self.line}, ends_in={self.ends_in})"


@dataclass(frozen=True)
class Action:
    """A row of a game's action table. Cells and pieces are named as in the view."""

    label: str
    origin: str | None
    """The cell that is picked up from."""
    target: str | None
    """The cell that is put down on."""
    piece: str | None
    """The piece that is chosen, where the cells do not tell: a tile, a drop, a promotion."""


@dataclass(frozen=True)
class Entry:
    """One ply of a move list, as a seat saw it."""

    seat: int | None
    """The seat that moved, or whose throw or draw it was."""
    is_chance: bool
    text: str
    """Its entry in the log: the canonical text, with "?" for what was hidden."""
    notation: str
    """The same as players write it, such as SAN in chess."""


class _Particulars(TypedDict, total=False):
    seat: int
    stake: str | None
    reason: str
    ranks: list[int]
    announced: bool


class Event(_Particulars):
    """What happened without a move. Its kind decides which other keys it has."""

    kind: Literal["resignation", "forfeit", "withdrawal", "agreement", "ending", "claim"]
    ply: int
    """How many plies came before it."""


class _Change(TypedDict, total=False):
    was: str
    id: int
    route: list[str]
    over: str
    seat: int | None
    die: int
    counter: str
    previous: int
    value: int


class Effect(_Change):
    """One step of an animation. Its kind decides which other keys it has."""

    kind: Literal[
        "moved",
        "added",
        "removed",
        "changed",
        "thrown",
        "used",
        "cleared",
        "counted",
        "drawn",
        "erased",
        "acted",
        "left",
        "resigned",
        "ended",
    ]
    piece: str | None
    """None unless a piece is moved, added, removed or changed."""
    origin: str | None
    target: str | None


@dataclass(frozen=True)
class OptionInfo:
    """One option of a game, with all that a dialog needs."""

    name: str
    help: str
    default: bool | int | float | str
    min: int | float | None
    max: int | float | None
    choices: list[bool | int | str] | None
    """All the values, where they are few enough to be listed."""
    type: Literal["boolean", "integer", "decimal", "choice", "text"]
    title: str
    value: bool | int | float | str
    """What the spec or the match has set it to."""
    step: int | float | None
    """The distance between two values of a range."""
    labels: list[str] | None
    """The words for each of `choices`."""
    form: str | None
    """What a text must be like."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Pickles of version 0.1.0 lack the fields from `type` on."""
        vars(self).update(dict.fromkeys(self.__dataclass_fields__), **state)


@dataclass(frozen=True)
class GameInfo:
    """What is known of a game before it is opened."""

    id: str
    name: str
    slovak_name: str | None
    number: int | None
    """The number in the Slovak compendium."""
    family: str
    min_players: int
    max_players: int
    options: dict[str, OptionInfo]
    has_chance: bool
    has_hidden: bool
    has_decisions: bool
    rules_version: int
    rules: str = field(repr=False)
    """The rules, rulings and options in English, as Markdown."""
    card: str | None = field(default=None, repr=False)
    """The game's whole card as the text of a `Variant`, if it has one."""
    other_names: tuple[str, ...] = ()
    """What else it is called, for a search."""

    def _repr_markdown_(self) -> str:
        return self.rules


def from_json(text: str) -> Any:
    return json.loads(text)


def entries(rows: list[dict[str, Any]]) -> list[Entry]:
    return [Entry(**fields) for fields in rows]


def move_values(rows: list[dict[str, Any]]) -> list[MoveValue]:
    return [MoveValue(**fields) for fields in rows]


def events(rows: list[tuple[int, dict[str, Any]]]) -> list[dict[str, Any]]:
    return [{"ply": ply, **fields} for ply, fields in rows]


def options(rows: list[dict[str, Any]]) -> dict[str, OptionInfo]:
    return {fields["name"]: OptionInfo(**fields) for fields in rows}


def game_info(fields: dict[str, Any], rules: str, card: str | None) -> GameInfo:
    fields["options"] = options(fields["options"])
    fields["other_names"] = tuple(fields["other_names"])
    return GameInfo(**fields, rules=rules, card=card)
