"""How often each seat wins every game when all play at level 3, for the pages of the manual."""

import os
import subprocess
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from matches import Row

import parlour

HEADER = "| Game | Games | Each seat's share, % | Margin | Drawn |\n|---|---:|---|---:|---:|"
ROOT = Path(__file__).resolve().parents[2]
TABLE = ROOT / "tests/data/fairness.tsv"
COUNTS = [10, 20, 40, 100, 200, 500, 1_000, 2_000, 5_000, 10_000]
PILOT_GAMES = 2
# To reach so many games, a slow one may take this many times as long.
FEW, PATIENCE = 40, 4


def measure(spec: str, seconds: float) -> list[str]:
    """Plays the largest of the counts that takes about so long."""
    play = partial(parlour.simulate, spec, agents="bot(level=3)", seed=1, threads=1, progress=False)
    started = time.process_time()
    play(games=PILOT_GAMES)
    each = (time.process_time() - started) / PILOT_GAMES
    affordable = [n for n in COUNTS if n * each <= seconds * (PATIENCE if n <= FEW else 1)]
    found = play(games=max(affordable, default=COUNTS[0]))
    pairs = zip(found.win_rates, found.intervals, strict=True)
    margin = max(abs(end - rate) for rate, ends in pairs for end in ends)
    shares = " ".join(f"{100 * rate:.0f}" for rate in found.win_rates)
    drawn = f"{100 * found.draw_rate:.0f}"
    return [spec, str(found.games), shares, f"{max(100 * margin, 1):.0f}", drawn]


def rows(seconds: float) -> Iterator[tuple[str, Row]]:
    for game in map(parlour.info, parlour.games()):
        yield f"{game.family}-{game.id}", partial(measure, game.id, seconds)


def store(row: list[str]) -> None:
    header, *lines = TABLE.read_text("utf-8").splitlines()
    kept = [line for line in lines if line.split("\t")[0] != row[0]]
    TABLE.write_text("\n".join([header, *sorted([*kept, "\t".join(row)]), ""]), "utf-8")


def write_the_manual() -> None:
    command = ["cargo", "test", "-q", "-p", "parlour-tests", "--test", "manual"]
    subprocess.run(command, cwd=ROOT, env={**os.environ, "PARLOUR_UPDATE_MANUAL": "1"}, check=True)
