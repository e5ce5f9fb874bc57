"""The bot against the plain tree search in every game that has decisions, at equal time."""

import time
from collections.abc import Iterator
from functools import partial

from matches import Row, plain
from scores import spell_counts, spell_points, spell_score

import parlour

HEADER = "| Game | Games | Score | The bot is |\n|---|---:|---:|---|"
SECONDS_A_MOVE = 0.001
SECONDS_A_GAME = 1.0
# A game in which the bot trails gets so many times longer, to tell luck from weakness.
SECOND_LOOK = 6
MOST_GAMES = 2_000


def compare(spec: str) -> list[str]:
    started = time.perf_counter()
    played = plain(spec, SECONDS_A_MOVE, 2)
    rate = played.games / (time.perf_counter() - started)
    for seconds in (SECONDS_A_GAME, SECOND_LOOK * SECONDS_A_GAME):
        if (games := min(int(rate * seconds), MOST_GAMES)) > played.games:
            played = plain(spec, SECONDS_A_MOVE, games)
        if played.scores["ours"] >= 0.45:
            break
    (low, high), even, score = played.score_intervals["ours"], (0.5, 0.5), spell_score(played)
    if played.utilities:
        # A good poker player folds most hands, so only the points tell.
        (low, high), even = played.utility_intervals["ours"], played.utility_intervals["theirs"]
        score = f"{spell_points(played, 'ours')} points to {spell_points(played, 'theirs')}"
    verdict = "better" if low > even[1] else "worse" if high < even[0] else "not told apart"
    return [f"`{spec}`", spell_counts(played), score, verdict]


def rows() -> Iterator[tuple[str, Row]]:
    for game in map(parlour.info, parlour.games()):
        if game.has_decisions and parlour.Match(game.id, seed=1).seats > 1:
            yield f"{game.family}-{game.id}", partial(compare, game.id)
