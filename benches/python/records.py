"""Measures `parlour.read` beside python-chess. Each gives every game's tags and checked moves."""

import io
import sys
from pathlib import Path

from measuring import best_rate, report

PGN = Path(__file__).parents[3] / "shared/reference/files/pgn/shakmaty_lichess_db_100k.pgn"


def parlour_plies(text: str) -> float:
    import parlour

    def read() -> int:
        games = [(record.tags, record.match) for record in parlour.read(io.StringIO(text))]
        return sum(match.plies for _, match in games)

    return best_rate(read)


def python_chess_plies(text: str) -> float:
    import chess.pgn

    def read() -> int:
        file = io.StringIO(text)
        games = iter(lambda: chess.pgn.read_game(file), None)
        return sum(1 for game in games for _ in game.mainline_moves())

    return best_rate(read)


if __name__ == "__main__":
    if PGN.exists():
        report("parlour", "pgn-python-plies", parlour_plies, PGN.read_text("utf-8"))
        report("python-chess", "pgn-python-plies", python_chess_plies, PGN.read_text("utf-8"))
    else:
        print(f"skipped the PGN workloads: there is no {PGN}", file=sys.stderr)
