"""Agents rated by their games against each other. Stored pickles name this module."""

import math
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from html import escape
from operator import index
from typing import TYPE_CHECKING, Any

from . import _parlour
from ._data import Outcome
from ._errors import BadArgument, Unsupported
from ._parlour import Match, Variant
from ._progress import Report, bar
from ._simulation import Agent, default_threads, open_start, panels, seated, share_games

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Interval = tuple[float, float]


@dataclass(frozen=True)
class TournamentGame:
    """One game of a tournament."""

    number: int
    rotation: int
    seed: int
    """What its dice, deals and opening came from. Games with one seed are paired."""
    agents: list[str]
    """The name of each seat's agent."""
    outcome: Outcome
    plies: int
    save: str | None = field(repr=False)
    """The whole match as JSON, unless the tournament had `saves=False`."""

    def to_match(self) -> Match:
        """The finished match, from its save."""
        if self.save is None:
            raise Unsupported("the tournament kept no saves", "unsupported")
        return Match.from_json(self.save)


@dataclass(frozen=True)
class Tournament:
    """What `tournament` found, by the agents' names. It prints as a table."""

    spec: str
    seed: int
    games: int
    rotations: int
    ratings: dict[str, float]
    """Elo, where the agents' mean is 0. A lead of 400 is odds of ten to one."""
    intervals: dict[str, Interval]
    """Where each true rating lies, with 95% confidence. After a clean sweep one end is infinite."""
    wins: dict[str, int]
    """The games in which the agent had a first place, and some other agent had none."""
    draws: dict[str, int]
    losses: dict[str, int]
    scores: dict[str, float]
    """How often the agent finished ahead of an opponent, from 0 to 1. A draw counts half."""
    score_intervals: dict[str, Interval]
    utilities: dict[str, float]
    """The mean points or chips of its seats; empty unless the game is played for them."""
    utility_intervals: dict[str, Interval]
    added_limit_rate: float
    """The share of games that a limit added by parlour ended."""
    head_to_head: dict[str, dict[str, float]] = field(repr=False)
    """Each agent's score against each that it was compared with."""
    head_to_head_intervals: dict[str, dict[str, Interval]] = field(repr=False)
    results: list[TournamentGame] = field(repr=False)
    _table: str = field(repr=False)
    _caption: str = field(repr=False)
    _rows: list[list[str]] = field(repr=False)

    def __str__(self) -> str:
        return f"{self.spec}, seed {self.seed}\n{self._table}"

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        def row(tag: str, cells: list[str]) -> str:
            return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

        caption = escape(f"{self.spec}, seed {self.seed}: {self._caption}")
        body = "".join(row("td", cells) for cells in self._rows[1:])
        # The classes keep a notebook from reading a name with dollar signs as a formula.
        return (
            f'<table class="tex2jax_ignore mathjax_ignore"><caption>{caption}</caption>'
            f"<thead>{row('th', self._rows[0])}</thead><tbody>{body}</tbody></table>"
        )

    def to_dict(self) -> dict[str, list[Any]]:
        """Columns with a row for each agent, as `pandas.DataFrame` takes them."""
        columns: dict[str, list[Any]] = {"agent": list(self.ratings)}
        for name in ("wins", "draws", "losses"):
            columns[name] = list(getattr(self, name).values())
        for name, values, intervals in [
            ("rating", self.ratings, self.intervals),
            ("score", self.scores, self.score_intervals),
            ("utility", self.utilities, self.utility_intervals),
        ]:
            if values:
                columns[name] = list(values.values())
                columns[f"{name}_low"] = [low for low, _ in intervals.values()]
                columns[f"{name}_high"] = [high for _, high in intervals.values()]
        return columns

    def plot(self) -> "Figure":
        """The ratings, and the utilities or else the scores, with their 95% intervals.

        An arrow stands for an infinite end. It needs matplotlib.
        """
        names = sorted(self.ratings, key=self.ratings.__getitem__)
        height = max(3.5, 1.2 + 0.25 * len(names))
        figure, (left, right) = panels(self.spec, self.games, height)
        _draw(left, "Elo", names, self.ratings, self.intervals)
        if self.utilities:
            _draw(right, "mean utility", names, self.utilities, self.utility_intervals)
        else:
            _draw(right, "score", names, self.scores, self.score_intervals)
        left.set_yticks(range(len(names)), names, parse_math=False)
        right.set_yticks(range(len(names)), [""] * len(names))
        return figure


def _draw(
    axes: Any,
    label: str,
    names: list[str],
    values: dict[str, float],
    intervals: dict[str, Interval],
) -> None:
    finite = [x for name in names for x in (values[name], *intervals[name]) if math.isfinite(x)]
    margin = (max(finite) - min(finite)) / 10
    for row, name in enumerate(names):
        low, high = intervals[name]
        ends = [max(low, min(finite) - margin), min(high, max(finite) + margin)]
        axes.hlines(row, *ends, color="C0")
        for end, drawn, arrow in zip((low, high), ends, "<>", strict=True):
            axes.plot(drawn, row, marker=arrow if math.isinf(end) else "|", color="C0")
    axes.plot([values[name] for name in names], range(len(names)), "o", color="C0")
    axes.set(xlabel=label, ylim=(-0.5, len(names) - 0.5))


@dataclass(frozen=True)
class Terms:
    """All that decides the games. The extension reads it."""

    start: Match
    names: list[str]
    agents: list[Agent]
    games: int
    opening_moves: int
    paired: bool
    saves: bool


def tournament(
    spec: str | Variant,
    agents: Mapping[str, Agent] | Sequence[Agent],
    games: int = 200,
    seed: int | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    *,
    opening_moves: int = 0,
    paired: bool = True,
    saves: bool = True,
    position: str | None = None,
    progress: bool | None = None,
    **options: bool | float | str | Iterable[int | str],
) -> Tournament:
    """Plays agents against each other and rates them. One seed gives one result.

    `agents` has those of `simulate`, by name; in a list they go by their texts or `__name__`.
    `games` counts all the games, and is rounded up to treat the agents alike.

    The games come in rotations, in which each agent has each seat once. These share their dice and
    deals, and their first `opening_moves` moves, which are random. A function is shown no secret,
    but one that remembers could know a deal from an earlier game; `paired=False` rules that out.

    `threads`, `executor`, `position`, `progress` and the options are as in `simulate`.
    """
    start = open_start(spec, seed, position, options)
    names, players = _named(agents)
    games, opening_moves = index(games), index(opening_moves)
    terms = Terms(start, names, players, games, opening_moves, bool(paired), bool(saves))
    games = _parlour._tournament_length(terms)
    play = partial(_play, terms, default_threads(threads, executor, players))
    results: list[TournamentGame] = []
    size = 0

    def take(part: list[TournamentGame]) -> None:
        nonlocal size
        results.extend(part)
        size += sum(len((game.save or "").encode()) for game in part)
        _parlour._check_saves(size, len(results), games)

    with bar(games, progress) as report:
        share_games(executor, start, games, play, take, report)
    results.sort(key=lambda game: game.number)
    return _rated(terms, results)


def _named(agents: Mapping[str, Agent] | Sequence[Agent]) -> tuple[list[str], list[Agent]]:
    if isinstance(agents, Mapping):
        names, players = list(agents), seated(list(agents.values()))
    else:
        players = seated(agents)
        names = [
            it if isinstance(it, str) else getattr(it, "__name__", type(it).__name__)
            for it in players
        ]
    if not all(isinstance(name, str) for name in names):
        raise BadArgument("an agent's name is a string", "bad_argument")
    pairs = zip(names, players, strict=True)
    return names, [it if isinstance(it, str) else partial(_ask, name, it) for name, it in pairs]


def _ask(name: str, function: Callable[[Match], str], match: Match) -> str:
    """The function's move. Its exception keeps its type, and gains the agent's name."""
    try:
        move: object = function(match)
    except Exception as error:
        note = f"raised by the agent {name!r}"
        if sys.version_info >= (3, 11):
            error.add_note(note)
        else:
            error.args = (*error.args, note)
        raise
    if not isinstance(move, str):
        raise TypeError(f"the agent {name!r} must return a move as str, not {type(move).__name__}")
    return move


def _play(
    terms: Terms, threads: int, numbers: tuple[int, int], report: Report | None
) -> list[TournamentGame]:
    games, saves = _parlour._tournament_games(terms, numbers, threads, report)
    for game in games:
        game["agents"] = [terms.names[agent] for agent in game["agents"]]
        game["outcome"] = Outcome(**game["outcome"])
    return [TournamentGame(**game, save=save) for game, save in zip(games, saves, strict=True)]


def _rated(terms: Terms, results: list[TournamentGame]) -> Tournament:
    fields, table, caption, rows = _parlour._standings(terms, [it.outcome for it in results])
    agents = dict(zip(terms.names, fields.pop("agents"), strict=True))

    def column(key: str) -> dict[str, Any]:
        return {name: agent[key] for name, agent in agents.items() if agent[key] is not None}

    return Tournament(
        spec=terms.start.spec,
        seed=terms.start.seed,
        ratings=_values(column("rating")),
        intervals=_intervals(column("rating")),
        wins=column("wins"),
        draws=column("draws"),
        losses=column("losses"),
        scores=_values(column("score")),
        score_intervals=_intervals(column("score")),
        utilities=_values(column("utility")),
        utility_intervals=_intervals(column("utility")),
        head_to_head={name: _values(it) for name, it in column("head_to_head").items()},
        head_to_head_intervals={
            name: _intervals(it) for name, it in column("head_to_head").items()
        },
        results=results,
        _table=table,
        _caption=caption,
        _rows=rows,
        **fields,
    )


def _values(estimates: dict[str, Any]) -> dict[str, float]:
    return {name: estimate["value"] for name, estimate in estimates.items()}


def _intervals(estimates: dict[str, Any]) -> dict[str, Interval]:
    """JSON has null for an infinite end."""

    def ends(low: float | None, high: float | None) -> Interval:
        return -math.inf if low is None else low, math.inf if high is None else high

    return {name: ends(*estimate["interval"]) for name, estimate in estimates.items()}
