"""GNU Backgammon as an opponent, and as a referee of cube decisions."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from typing import NamedTuple, final

import parlour

GNUBG = shutil.which("gnubg", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games")
# The loss, in points for each point on the cube, that GNU Backgammon marks as very bad.
BLUNDER = 0.12

SETTINGS = [
    "set confirm new off",
    "set display off",
    "set player 0 human",
    "set automatic roll off",
    "set beavers 0",
    "set output mwc off",
    "set threads 1",
]
# It prints no prompt into a pipe, so the answer to one more command ends each reply.
LAST_COMMAND, LAST_LINE = "show prompt", "The prompt is set to"
XGID_MATCH_LENGTH = 8


@final
class GnuBackgammon:
    """An agent for backgammon with any options but beavers, inside a `with` block."""

    def __init__(self, plies: int = 0) -> None:
        self._plies = plies

    def __enter__(self) -> "GnuBackgammon":
        if GNUBG is None:
            raise FileNotFoundError("gnubg is not installed")
        with ExitStack() as resources:
            home = resources.enter_context(tempfile.TemporaryDirectory())
            self._process = resources.enter_context(
                subprocess.Popen(
                    [GNUBG, "--tty", "--quiet", "--no-rc"],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    env={"HOME": home, "LANG": "C.UTF-8"},
                    encoding="utf-8",
                )
            )
            resources.callback(self._process.kill)
            depths = [
                f"set evaluation {kind} evaluation plies {self._plies}"
                for kind in ("chequerplay", "cubedecision")
            ]
            self._ask(*SETTINGS, *depths, "new game")
            self._resources = resources.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def __call__(self, match: parlour.Match) -> str:
        moves = match.legal_moves()
        if len(moves) == 1:
            return moves[0]
        if "roll" in moves or "take" in moves:
            equities = self.cube_equities(match)
            return max(equities, key=equities.__getitem__)
        return _find(r"1\. Cube\w+ \d-ply +(.+?) +Eq\.:", self._hint(match))

    def cube_equities(self, match: parlour.Match) -> dict[str, float]:
        """What each of the two choices is worth to the seat on turn, with the cube counted as 1."""
        hint = self._hint(match)
        held, taken, dropped = (
            float(_find(rf"\d\. {choice} +([-+][\d.]+)", hint))
            for choice in ("No (?:re)?double", "(?:Red|D)ouble, take", "(?:Red|D)ouble, pass")
        )
        if "take" in match.legal_moves():
            return {"take": -taken, "drop": -dropped}
        return {"roll": held, "double": min(taken, dropped)}

    def _hint(self, match: parlour.Match) -> str:
        if not re.fullmatch(r"backgammon(\(.*\))?", match.spec) or "beavers=true" in match.spec:
            raise ValueError(f"this agent plays backgammon without beavers, not {match.spec}")
        has_cube = "cube=true" in match.spec
        fields = match.position().split(":")
        if not has_cube and fields[XGID_MATCH_LENGTH] == "0":
            # Only the win counts, so it must not take risks for a gammon.
            fields[XGID_MATCH_LENGTH] = "1"
            match = parlour.Match("backgammon", position=":".join(fields))
        board, match_id = match.position("gnubg").split(":")
        cube = f"set cube use {'on' if has_cube else 'off'}"
        return self._ask(cube, f"set matchid {match_id}", f"set board {board}", "hint 1")

    def _ask(self, *commands: str) -> str:
        assert self._process.stdin and self._process.stdout
        print(*commands, LAST_COMMAND, sep="\n", file=self._process.stdin, flush=True)
        reply = ""
        for line in self._process.stdout:
            if LAST_LINE in line:
                return reply
            reply += line
        raise RuntimeError(f"gnubg ended after saying:\n{reply}")


def _find(pattern: str, reply: str) -> str:
    if found := re.search(pattern, reply):
        return found[1]
    raise RuntimeError(f"gnubg gave no hint, but said:\n{reply}")


class CubeErrors(NamedTuple):
    """Costs are in points for each point on the cube."""

    decisions: int
    blunders: int
    share_of_blunders: float
    mean_cost_of_a_blunder: float
    mean_cost_of_a_decision: float


def cube_errors(
    agent: Callable[[parlour.Match], str],
    spec: str = "backgammon(cube=true)",
    games: int = 100,
    seed: int = 1,
    plies: int = 2,
) -> CubeErrors:
    """Plays `agent` against GNU Backgammon at 0 plies, and has it judged at `plies`.

    Every turn on which the agent may double is a decision, and so is every answer to a double.
    """
    costs = []
    with GnuBackgammon() as opponent, GnuBackgammon(plies) as referee:
        for game in range(games):
            match = parlour.Match(spec, seed=seed + game)
            while not match.is_over:
                if match.chances():
                    match.play_random()
                elif match.turn != game % 2:
                    match.play(opponent(match))
                else:
                    move = agent(match)
                    if move in ("roll", "double", "take", "drop"):
                        equities = referee.cube_equities(match)
                        costs.append(max(equities.values()) - equities[move])
                    match.play(move)
    blunders = [cost for cost in costs if cost > BLUNDER]
    return CubeErrors(
        len(costs),
        len(blunders),
        len(blunders) / max(len(costs), 1),
        sum(blunders) / max(len(blunders), 1),
        sum(costs) / max(len(costs), 1),
    )
