"""A rules engine for traditional games.

>>> import parlour
>>> pig = parlour.Match("pig", players=3, seed=1)
>>> pig.play("6")
>>> pig.legal_moves()
['roll', 'stop']
"""

from importlib import import_module
from typing import TYPE_CHECKING, Final

from . import _arguments, _metadata, _read_only  # noqa: F401 - the extension calls them
from ._data import Action, Effect, Entry, Event, GameInfo, MoveValue, OptionInfo, Outcome, Solution
from ._drawing import Shape, Triangles
from ._errors import (
    BadArgument,
    BadOption,
    BadPosition,
    BadRecord,
    Error,
    IllegalMove,
    LimitExceeded,
    UnknownGame,
    Unsupported,
)
from ._languages import say
from ._moves import Captured, MoveInfo, PerftStats
from ._networks import Symmetry
from ._parlour import (
    Batch,
    Drawing,
    Match,
    Variant,
    __version__,
    families,
    games,
    info,
    messages,
    palette,
    schemas,
)
from ._records import Line, Node, Record, read, write
from ._simulation import Simulation, simulate
from ._tournament import Tournament, TournamentGame, tournament

CHANCE: Final = "chance"
"""`Match.turn` when dice are to be thrown or a tile is to be drawn."""

__all__ = [
    "CHANCE",
    "Action",
    "BadArgument",
    "BadOption",
    "BadPosition",
    "BadRecord",
    "Batch",
    "Captured",
    "Drawing",
    "Effect",
    "Entry",
    "Error",
    "Event",
    "GameInfo",
    "IllegalMove",
    "LimitExceeded",
    "Line",
    "Match",
    "MoveInfo",
    "MoveValue",
    "Node",
    "OptionInfo",
    "Outcome",
    "PerftStats",
    "Record",
    "Shape",
    "Simulation",
    "Solution",
    "Symmetry",
    "Tournament",
    "TournamentGame",
    "Triangles",
    "UnknownGame",
    "Unsupported",
    "Variant",
    "__version__",
    "families",
    "games",
    "info",
    "messages",
    "palette",
    "read",
    "say",
    "schemas",
    "simulate",
    "tournament",
    "write",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Imports an adapter, and with it its library, when it is first named."""
        if name in ("gymnasium", "openspiel", "pettingzoo"):
            return import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def _load_match(text: str) -> Match:
    """Stored pickles call this by its name, so it must stay."""
    return Match.from_json(text)
