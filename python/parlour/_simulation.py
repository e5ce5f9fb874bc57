"""Many games between agents."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from operator import index
from typing import TYPE_CHECKING, Any

from . import _parlour
from ._errors import BadArgument, Unsupported
from ._executors import SHARDS, completed
from ._parlour import Match

if TYPE_CHECKING:
    from matplotlib.figure import Figure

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
    """The standard error of each win rate."""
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
            "mean_score": list(self.mean_scores),
            **{name: [getattr(self, name)] * seats for name in shared},
        }

    def plot(self) -> "Figure":
        """The win rates with their 95% intervals, and the lengths. It needs matplotlib."""
        try:
            from matplotlib import pyplot
        except ImportError:
            raise Unsupported("plot() needs matplotlib: pip install matplotlib") from None
        figure, (rates, lengths) = pyplot.subplots(1, 2, figsize=(9, 3.5), layout="constrained")
        figure.suptitle(f"{self.spec}, {self.games:,} games")
        seats = [str(seat) for seat in range(len(self.win_rates))]
        rates.bar(seats, self.win_rates, yerr=[1.96 * error for error in self.std_errors])
        rates.set(xlabel="seat", ylabel="win rate")
        bins = min(40, len(self.lengths))
        lengths.hist(list(self.lengths), weights=list(self.lengths.values()), bins=bins)
        lengths.set(xlabel="plies", ylabel="games")
        return figure


def simulate(
    spec: str,
    games: int = 100_000,
    agents: Agent | Sequence[Agent] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    *,
    position: str | None = None,
    progress: bool | None = None,
    **options: bool | int | str | Iterable[int | str],
) -> Simulation:
    """Plays many games and tallies them. One seed gives one result, however the work is shared.

    `agents` has one for each seat, or is one for all: "random", "mcts(iterations=200)", or a
    function from a match to a move. A function is given a resample for its seat, so it can learn
    neither a secret nor the dice to come.

    `threads` defaults to all cores, or to one with a function agent or in an `executor`'s worker.
    A bar shows on a terminal or in a notebook after a second, unless `progress` says otherwise.
    """
    start = Match(spec, seed=seed, position=position, **options)
    if not 1 <= (games := index(games)) <= MAX_GAMES:
        raise BadArgument(f"games must be from 1 to {MAX_GAMES}", "bad_argument")
    seated = _seated(agents)
    if threads is None:
        is_native = executor is None and not any(map(callable, seated))
        threads = _parlour._available_threads() if is_native else 1

    play = partial(_play, start, seated, threads)
    with _bar(games, progress) as report:
        if executor is None:
            tally = play((0, games), report)
        else:
            tally = _gather(executor, play, games, report)
    fields, table = _parlour._summarise(tally)
    fields["lengths"] = {int(plies): count for plies, count in fields["lengths"].items()}
    return Simulation(spec=start.spec, seed=start.seed, _table=table, **fields)


def _seated(agents: Agent | Sequence[Agent] | None) -> list[Agent]:
    if agents is None:
        return ["random"]
    seated = [agents] if isinstance(agents, str) or callable(agents) else list(agents)
    if not all(isinstance(agent, str) or callable(agent) for agent in seated):
        raise BadArgument("an agent is a string or a function", "bad_argument")
    return seated


def _play(
    start: Match,
    agents: list[Agent],
    threads: int,
    games: tuple[int, int],
    report: Callable[[float], None] | None = None,
) -> str:
    return _parlour._simulate(start, games, start.seed, agents, threads, report)


def _gather(
    executor: Executor,
    play: Callable[[tuple[int, int]], str],
    games: int,
    report: Callable[[float], None],
) -> str:
    shards = min(games, SHARDS)
    cuts = [games * shard // shards for shard in range(shards + 1)]
    total = ""
    tasks = (partial(play, stretch) for stretch in pairwise(cuts))
    for done, tally in enumerate(completed(executor, tasks), 1):
        total = _parlour._merge(total, tally) if total else tally
        report(done / shards)
    return total


@contextmanager
def _bar(games: int, progress: bool | None) -> Iterator[Callable[[float], None]]:
    """A function that takes the share of the games that is done."""
    from tqdm.auto import tqdm

    disable = None if progress is None else not progress
    delay = 0 if progress else 1
    with tqdm(total=games, unit=" games", delay=delay, leave=False, disable=disable) as bar:

        def report(share: float) -> None:
            bar.update(round(share * games) - bar.n)

        yield report
