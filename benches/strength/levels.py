"""Each level against the one below, and level 1 against random play."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from matches import Row
from scores import duel

HEADER = (
    "| Game | 1 against random | 2 against 1 | 3 against 2 | 4 against 3 | 5 against 4 |\n"
    "|---|---:|---:|---:|---:|---:|"
)
AGENTS = ["random", *(f"bot(level={level})" for level in range(1, 6))]
GAMES = ["chess", "checkers", "reversi", "four_in_a_row", "hex(size=7)", "backgammon", "hearts"]


def ladder(spec: str, games: int) -> list[str]:
    # A move of the last level takes as long as all the others' together.
    played = [
        duel(spec, better, weaker, games // 3 if better == AGENTS[-1] else games)
        for weaker, better in pairwise(AGENTS)
    ]
    return [f"`{spec}`", *(f"{it.scores['ours']:.0%} of {it.games}" for it in played)]


def rows(games: int) -> Iterator[tuple[str, Row]]:
    for spec in GAMES:
        yield spec, partial(ladder, spec, games)
