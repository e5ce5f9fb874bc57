"""The opponents at chess: Stockfish, and a search that only counts material."""

import random
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

import chess
import chess.engine
from scores import Player

import parlour

PRICES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
MATE = 1_000


@contextmanager
def stockfish(seconds: float, elo: int | None, start: str = chess.STARTING_FEN) -> Iterator[Player]:
    """Stockfish on one thread, held to an Elo or at its best."""
    program = shutil.which("stockfish") or "/usr/games/stockfish"
    with chess.engine.SimpleEngine.popen_uci(program) as engine:
        if elo:
            engine.configure({"UCI_LimitStrength": True, "UCI_Elo": elo})

        def play(match: parlour.Match) -> str:
            board = chess.Board(start)
            for move in match.history:
                board.push_uci(move)
            return str(engine.play(board, chess.engine.Limit(time=seconds)).move)

        yield play


def material(board: chess.Board) -> int:
    """The lead of the side to move."""
    men = [(price, board.pieces_mask(kind, True)) for kind, price in PRICES.items()]
    men += [(-price, board.pieces_mask(kind, False)) for kind, price in PRICES.items()]
    return sum(price * mask.bit_count() for price, mask in men) * (1 if board.turn else -1)


def search(board: chess.Board, plies: int, alpha: int, beta: int) -> int:
    if plies == 0:
        return -MATE if board.is_checkmate() else material(board)
    moves = sorted(board.legal_moves, key=board.is_capture, reverse=True)
    if not moves:
        return -MATE - plies if board.is_check() else 0
    for move in moves:
        board.push(move)
        alpha = max(alpha, -search(board, plies - 1, -beta, -alpha))
        board.pop()
        if alpha >= beta:
            break
    return alpha


def three_plies_of_material(match: parlour.Match) -> str:
    """It sees mates too, and picks at random among equals."""
    board = chess.Board(match.position())
    moves = list(board.legal_moves)
    random.Random(match.seed).shuffle(moves)
    best, alpha = moves[0], -2 * MATE
    for move in moves:
        board.push(move)
        value = -search(board, 2, -2 * MATE, -alpha)
        board.pop()
        if value > alpha:
            best, alpha = move, value
    return best.uci()


def lone_king(piece: str, draws: random.Random) -> str:
    """A random position in which White, with a king and this piece, is to move."""
    while True:
        board = chess.Board.empty()
        for letter, square in zip(f"K{piece}k", draws.sample(chess.SQUARES, 3), strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        if board.is_valid():
            return board.fen()


def moves_to_mate(position: str, seconds: float, seed: int) -> int | None:
    """The bot's moves against Stockfish at its best; `None` if fifty are not enough."""
    match = parlour.Match("chess", position=position, seed=seed)
    with stockfish(seconds / 10, None, position) as defend:
        while not match.is_over and match.plies < 100:
            is_ours = match.turn == 0
            match.play(match.best_move(seconds=seconds, seed=seed) if is_ours else defend(match))
    return (match.plies + 1) // 2 if match.outcome and match.outcome.winners else None
