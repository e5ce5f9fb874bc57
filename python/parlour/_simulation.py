"""Many games between agents. Stored pickles name this module."""

import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from operator import index
from typing import TYPE_CHECKING, Any, TypeVar

from . import _parlour
from ._errors import BadArgument, Unsupported
from ._executors import SHARDS, spread
from ._parlour import Match, Variant
from ._progress import Report, bar

if TYPE_CHECKING:
    from matplotlib.figure import Figure

T = TypeVar("T")
Agent = str | Callable[[Match], str]

MAX_GAMES = 10**12


@dataclass(frozen=True)
class Simulation:
    """What `simulate` found. It prints as a table."""

    spec: str
    seed: int
    games: int
    win_rates: list[float]
    """Each seat's mean share of first place. A shared first place, and so a draw, is split."""
    std_errors: list[float]
    """The standard error of each win rate, which is never below 1 / (games + 1)."""
    intervals: list[tuple[float, float]]
    """The least and the greatest that each true win rate may be, with 95% confidence."""
    draw_rate: float
    added_limit_rate: float
    """The share of games that a limit added by parlour ended."""
    mean_scores: list[float]
    mean_length: float
    """In plies, chance results included."""
    endings: dict[str, int]
    """How many games ended for each reason."""
    lengths: dict[int, int] = field(repr=False)
    """How many games had each number of plies."""
    _table: str = field(repr=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """The pickles of version 0.1.0 have no intervals."""
        intervals = [_parlour._interval(rate, state["games"]) for rate in state["win_rates"]]
        self.__dict__.update({"intervals": intervals, **state})

    def __str__(self) -> str:
        return f"{self.spec}, seed {self.seed}\n{self._table}"

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def to_dict(self) -> dict[str, list[Any]]:
        """Columns with a row for each seat, as `pandas.DataFrame` takes them."""
        seats = len(self.win_rates)
        shared = ("games", "draw_rate", "added_limit_rate", "mean_length")
        return {
            "spec": [self.spec] * seats,
            "seat": list(range(seats)),
            "win_rate": list(self.win_rates),
            "std_error": list(self.std_errors),
            "interval_low": [low for low, _ in self.intervals],
            "interval_high": [high for _, high in self.intervals],
            "mean_score": list(self.mean_scores),
            **{name: [getattr(self, name)] * seats for name in shared},
        }

    def plot(self) -> "Figure":
        """The win rates with their 95% intervals, and the lengths. It needs matplotlib."""
        figure, (rates, lengths) = panels(self.spec, self.games)
        seats = [str(seat) for seat in range(len(self.win_rates))]
        pairs = list(zip(self.win_rates, self.intervals, strict=True))
        reaches = [[abs(ends[end] - rate) for rate, ends in pairs] for end in (0, 1)]
        rates.bar(seats, self.win_rates, yerr=reaches)
        rates.set(xlabel="seat", ylabel="win rate")
        bins = min(40, len(self.lengths))
        lengths.hist(list(self.lengths), weights=list(self.lengths.values()), bins=bins)
        lengths.set(xlabel="plies", ylabel="games")
        return figure


def simulate(
    spec: str | Variant,
    games: int = 100_000,
    agents: Agent | Sequence[Agent] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    *,
    position: str | None = None,
    progress: bool | None = None,
    **options: bool | float | str | Iterable[int | str],
) -> Simulation:
    """Plays many games and tallies them. One seed gives one result, however the work is shared.

    `agents` has one for each seat, or is one for all: "random", "bot(level=2)",
    "mcts(iterations=200)", or a function from a match to a move. A function is given a resample for
    its seat, so it can learn neither a secret nor the dice to come.

    `threads` defaults to all cores, or to one with a function agent or in an `executor`'s worker.
    A bar shows on a terminal or in a notebook after a second, unless `progress` says otherwise;
    `TQDM_DISABLE=1` in the environment forbids it.
    """
    start = open_start(spec, seed, position, options)
    if not 1 <= (games := index(games)) <= MAX_GAMES:
        raise BadArgument(f"games must be from 1 to {MAX_GAMES}", "bad_argument")
    players = ["random"] if agents is None else seated(agents)
    play = partial(_tally, start, players, default_threads(threads, executor, players))
    total = ""

    def take(tally: str) -> None:
        nonlocal total
        total = _parlour._merge(total, tally) if total else tally

    with bar(games, progress) as report:
        share_games(executor, start, games, play, take, report)
    fields, table = _parlour._summarise(total)
    fields["lengths"] = {int(plies): count for plies, count in fields["lengths"].items()}
    fields["intervals"] = [tuple(ends) for ends in fields["intervals"]]
    return Simulation(spec=start.spec, seed=start.seed, _table=table, **fields)


def _tally(
    start: Match,
    agents: Sequence[Agent],
    threads: int,
    numbers: tuple[int, int],
    report: Report | None,
) -> str:
    return _parlour._simulate(start, numbers, start.seed, list(agents), threads, report)


def open_start(
    spec: str | Variant, seed: int | None, position: str | None, options: dict[str, Any]
) -> Match:
    """The match from which every game goes on. Its seed is the job's."""
    seed = int.from_bytes(os.urandom(8), "little") if seed is None else index(seed)
    if not 0 <= seed < 2**64:
        raise BadArgument("the seed must be from 0 to 2**64 - 1", "bad_argument")
    return Match(spec, seed=seed, position=position, **options)


def seated(agents: Agent | Sequence[Agent]) -> list[Agent]:
    listed = [agents] if isinstance(agents, str) or callable(agents) else list(agents)
    if not all(isinstance(agent, str) or callable(agent) for agent in listed):
        raise BadArgument("an agent is a string or a function", "bad_argument")
    return listed


def default_threads(threads: int | None, executor: Executor | None, agents: Sequence[Agent]) -> int:
    if threads is not None:
        return threads
    is_native = executor is None and not any(map(callable, agents))
    return _parlour._available_threads() if is_native else 1


def share_games(
    executor: Executor | None,
    start: Match,
    games: int,
    play: Callable[[tuple[int, int], Report | None], T],
    take: Callable[[T], None],
    report: Report | None,
) -> None:
    """Has `play` play every game, by stretches of their numbers, and hands `take` each result."""
    if executor is None:
        take(play((0, games), report))
        return
    shards, done = min(games, SHARDS), 0

    def count(result: T) -> None:
        nonlocal done
        take(result)
        done += 1
        if report is not None:
            report(done / shards)

    spread(executor, start, partial(_play_shard, play, games, shards), shards, count)


def _play_shard(
    play: Callable[[tuple[int, int], Report], T],
    games: int,
    shards: int,
    shard: int,
    report: Report,
) -> T:
    return play((games * shard // shards, games * (shard + 1) // shards), report)


def panels(spec: str, games: int, height: float = 3.5) -> tuple["Figure", Any]:
    """A figure with its title, and its two axes."""
    try:
        from matplotlib import pyplot
    except ImportError:
        raise Unsupported("plot() needs matplotlib: pip install matplotlib") from None
    figure, axes = pyplot.subplots(1, 2, figsize=(9, height), layout="constrained")
    figure.suptitle(f"{spec}, {games:,} games", parse_math=False)
    return figure, axes
