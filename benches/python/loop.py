"""Measures the loop `play(choice(legal_moves()))` in chess, with games cut off at 200 plies."""

import random
from collections.abc import Callable
from typing import Any

import bulletchess
import chess
import cozy_chess
import rust_chess
from measuring import best_rate, report

import parlour

MAX_PLIES = 200
GAMES = 10

# How each library starts a game, lists the moves, and plays one in its quickest way.
LIBRARIES = {
    "parlour": (lambda: parlour.Match("chess"), parlour.Match.legal_moves, parlour.Match.play),
    "bulletchess": (bulletchess.Board, bulletchess.Board.legal_moves, bulletchess.Board.apply),
    "cozy-chess-py": (
        cozy_chess.Board,
        cozy_chess.Board.generate_moves,
        cozy_chess.Board.play_unchecked,
    ),
    "rust-chess": (
        rust_chess.Board,
        lambda board: list(board.generate_legal_moves()),
        lambda board, move: board.make_move(move, False),
    ),
    "python-chess": (
        chess.Board,
        lambda board: list(board.generate_legal_moves()),
        chess.Board.push,
    ),
}


def plies_a_second(
    start: Callable[[], Any], legal_moves: Callable[[Any], Any], play: Callable[[Any, Any], Any]
) -> float:
    def game(choice: Callable[[Any], Any] = random.choice) -> int:
        board = start()
        for ply in range(MAX_PLIES):
            moves = legal_moves(board)
            if not moves:
                return ply
            play(board, choice(moves))
        return MAX_PLIES

    random.seed(1)
    return best_rate(lambda: sum(game() for _ in range(GAMES)))


if __name__ == "__main__":
    for name, calls in LIBRARIES.items():
        report(name, "chess-python-loop-plies", plies_a_second, *calls)
