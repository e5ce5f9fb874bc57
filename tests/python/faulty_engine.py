"""A small engine that answers `go perft`, with the fault that its argument names planted in it."""

import os
import subprocess
import sys
import time
from pathlib import Path

FAULT = sys.argv[1]


class Chess:
    def __init__(self, fen):
        import chess

        self.chess, self.board = chess, chess.Board(fen)

    def moves(self):
        chess, board = self.chess, self.board
        moves = list(board.legal_moves)
        if FAULT == "en_passant_pin":
            moves += [it for it in board.generate_pseudo_legal_ep() if self.opens_a_rank(it)]
        elif FAULT == "castling_through_check" and not board.is_check():
            king = board.king(board.turn)
            is_open = not board.piece_at(king + 1 & 63) and not board.piece_at(king + 2 & 63)
            if board.has_kingside_castling_rights(board.turn) and is_open:
                is_safe = not board.is_attacked_by(not board.turn, king + 2)
                moves = list({*moves, chess.Move(king, king + 2)} if is_safe else moves)
        elif FAULT == "no_knights":
            moves = [it for it in moves if it.promotion != chess.KNIGHT]
        elif FAULT == "twice":
            moves += [it for it in moves if board.is_castling(it)]
        return [it.uci() for it in moves]

    def opens_a_rank(self, move):
        board = self.board
        is_free = not board.is_check() and not board.is_pinned(board.turn, move.from_square)
        return is_free and not board.is_legal(move)

    def make(self, text):
        board, move = self.board, self.chess.Move.from_uci(text)
        rights, is_a_rooks = board.castling_rights, board.piece_type_at(move.from_square) == 4
        board.push(move)
        if FAULT == "make" and is_a_rooks:
            board.castling_rights = rights

    def unmake(self):
        move = self.board.pop()
        if FAULT == "unmake" and self.board.is_castling(move):
            self.board.castling_rights = 0


class Shogi:
    def __init__(self, sfen):
        import shogi

        self.board = shogi.Board(sfen)

    def moves(self):
        board = self.board
        if FAULT == "pawn_drop_mate":
            return [it.usi() for it in board.pseudo_legal_moves if self.is_safe(it)]
        return [it.usi() for it in board.legal_moves]

    def is_safe(self, move):
        self.board.push(move)
        is_safe = not self.board.was_suicide()
        self.board.pop()
        return is_safe

    def make(self, text):
        self.board.push_usi(text)

    def unmake(self):
        self.board.pop()


def perft(game, depth):
    return len(game.moves()) if depth == 1 else sum(count for _, count in divide(game, depth))


def divide(game, depth):
    for move in game.moves():
        game.make(move)
        yield move, perft(game, depth - 1) if depth > 1 else 1
        game.unmake()


def misbehave():
    if FAULT == "hangs":
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
        Path("pids.tmp").write_text(f"{os.getpid()} {child.pid}")
        Path("pids.tmp").rename("pids")
        time.sleep(60)
    elif FAULT == "dies":
        sys.exit("out of cheese")
    elif FAULT == "floods":
        while True:
            print("info string thinking\n" * 1000)
    elif FAULT == "rambles":
        while True:
            print("x" * 10000, end="")
    answers = {
        "nonsense": "\x1b[31m42 bananas?",
        "bad_count": "e2e4: many",
        "searches": "bestmove e2e4",
    }
    if FAULT in answers:
        print(answers[FAULT])
    return FAULT in answers


def main():
    for line in sys.stdin:
        match line.split():
            case [("uci" | "usi") as protocol]:
                print(f"id name Faulty\n{protocol}ok")
            case ["isready"]:
                print("readyok")
            case ["position", *words]:
                position = " ".join(words)
            case ["go", "perft", depth] if not misbehave():
                notation, _, rest = position.partition(" ")
                text, _, moves = rest.partition(" moves ")
                game = Chess(text) if notation == "fen" else Shogi(text)
                for move in moves.split():
                    game.make(move)
                lines = list(divide(game, int(depth)))
                total = sum(count for _, count in lines) + (FAULT == "total" and depth == "2")
                print(*(f"{move}: {count}" for move, count in lines), sep="\n")
                print(f"\nNodes searched: {total}\nTime: 1 ms")
            case ["quit"]:
                return
        sys.stdout.flush()


main()
