"""A match between two agents, as cells of a table."""

from collections.abc import Callable

import parlour

Player = Callable[[parlour.Match], str]


def duel(spec: str, ours: str, theirs: str | Player, games: int) -> parlour.Tournament:
    agents = {"ours": ours, "theirs": theirs}
    return parlour.tournament(spec, agents, games, seed=1, threads=1, saves=False, progress=False)


def counts(*played: parlour.Tournament) -> tuple[int, int, int]:
    """Our wins, draws and losses."""
    return (
        sum(it.wins["ours"] for it in played),
        sum(it.draws["ours"] for it in played),
        sum(it.losses["ours"] for it in played),
    )


def spell_counts(*played: parlour.Tournament) -> str:
    return "+{} ={} -{}".format(*counts(*played))


def spell_score(played: parlour.Tournament) -> str:
    low, high = played.score_intervals["ours"]
    return f"{played.scores['ours']:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def spell_points(played: parlour.Tournament, name: str) -> str:
    low, high = played.utility_intervals[name]
    return f"{played.utilities[name]:.1f} ({low:.1f} to {high:.1f})"
