"""Hashes, `move_info` and perft's statistics, against outside programs and published values."""

import dataclasses
import pickle
import random
import re

import chess
import chess.polyglot
import chess.variant
import pyffish
import pytest
import shogi

import parlour

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
ROOK_ENDING = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"
PROMOTING = "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"
HIT = "XGID=-----LBa-----A----------n-:0:0:1:61:0:0:0:0:10"
OWARE = "seat=1 pits=5,1,0,7,6,6/5,5,5,4,4,0 stores=0,0"
HORSE = "4k4/9/9/9/4N4/9/9/9/4R4/3K5 w - - 0 1"
MATING = "drop check mate"
BOARDS = {
    "chess": chess.Board,
    "chess960": lambda fen: chess.Board(fen, chess960=True),
    "atomic": chess.variant.AtomicBoard,
    "antichess": chess.variant.AntichessBoard,
    "crazyhouse": chess.variant.CrazyhouseBoard,
    "horde": chess.variant.HordeBoard,
    "king_of_the_hill": chess.variant.KingOfTheHillBoard,
    "three_check": chess.variant.ThreeCheckBoard,
}


def played(game, moves, position=None):
    match = parlour.Match(game, position=position, seed=1)
    for move in moves.split():
        match.play(move)
    return match


def beside_python_chess(game, seed, position=None, plies=120):
    match = parlour.Match(game, seed=seed, position=position)
    match.play_chance()
    board = BOARDS[game](match.position())
    while not match.is_over and match.plies < plies:
        yield match, board
        board.push_uci(match.play_random())


def documented_hash(game, position):
    """The definition in the manual."""
    info = parlour.info(game)
    if info.family == "draughts" and game != "fanorona":
        identity = re.sub(r":(H\d+|endings=[^:]*)", "", position)
    else:
        counters = "quiet|records|battles|duels" + ("" if game == "tipsy" else "|turns")
        identity = re.sub(rf" ({counters})=\S+|^({counters})=\S+ ", "", position)
    if info.family in ("chess", "fairy") or game in (
        "infection",
        "hnefatafl",
        "tablut",
        "brandubh",
    ):
        numbers = re.findall(r" \d+(?= |$)", identity)
        identity = re.sub(r" \d+(?= |$)", "", identity)
        identity += numbers[-1] if game in ("progressive_chess", "knight_vs_king") else ""
    x = 0xCBF29CE484222325
    for byte in identity.encode():
        x = (x ^ byte) * 0x100000001B3 % 2**64
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    x = (x ^ x >> 27) * 0x94D049BB133111EB % 2**64
    return x ^ x >> 31


def test_every_hash_is_as_the_manual_defines_it():
    for game in set(parlour.games()) - {"ultimate_tic_tac_toe"}:
        match = parlour.Match(game, seed=1)
        for plies in (0, 7, 40):
            while match.plies < plies and not match.is_over:
                match.play_random()
            assert match.position_hash() == documented_hash(game, match.position()), game


@pytest.mark.parametrize(
    ("game", "moves", "expected"),
    [
        ("chess", "", 0xDFD65D9A2D9D154A),
        ("chess", "e4 d5 e5 f5", 0x69F32E33046DC140),
        ("crazyhouse", "e4 d5 exd5", 0x64AF1CEDB409F42C),
        ("shogi", "7g7f", 0xB918B13536452E9F),
        ("xiangqi", "", 0x349D15D0414E3947),
        ("international_draughts", "32-28", 0x0A41DB5F20BE28F1),
        ("backgammon", "3-1", 0x96EEC8D6957C720B),
        ("go", "D4", 0x88409C30BB971FC1),
        ("reversi", "", 0x4E2C6012DC0A6638),
        ("ludo", "6", 0xD801434BCFB786D2),
        ("ultimate_tic_tac_toe", "a1", 0xCE4DF90F18B05F9A),
        ("hearts", "", 0x8A359B0D2EE10AE0),
    ],
)
def test_hashes_never_change(game, moves, expected):
    assert played(game, moves).position_hash() == expected


@pytest.mark.parametrize(
    ("game", "one", "other"),
    [
        ("chess", "e4 e5 Nf3", "Nf3 e5 e4"),
        ("chess", "", "Nf3 Nf6 Ng1 Ng8"),
        ("three_check", "", "Nf3 Nf6 Ng1 Ng8"),
        ("capablanca_chess", "e2e4 e7e5 b1c3", "b1c3 e7e5 e2e4"),
        ("shogi", "", "2h3h 8b7b 3h2h 7b8b"),
        ("xiangqi", "", "a0a1 a9a8 a1a0 a8a9"),
        ("go", "D4 Q16 C3", "C3 Q16 D4"),
        ("international_draughts", "31-26 20-25 35-30", "35-30 20-25 31-26"),
        ("brandubh", "", "d1c1 d3c3 c1d1 c3d3"),
        ("halma", "", "e1f1 l16k16 f1e1 k16l16"),
        ("ultimate_tic_tac_toe", "a1 b2 d4 c2 g4", "a1 c2 g4 b2 d4"),
    ],
)
def test_transpositions_hash_alike(game, one, other):
    assert played(game, one).position_hash() == played(game, other).position_hash()


def test_rights_and_secrets_are_hashed():
    fen = "r3k3/8/8/3pP3/8/8/8/4K3 w {} 0 1".format
    hashes = {played("chess", "", fen(it)).position_hash() for it in ("q d6", "q -", "- d6", "- -")}
    assert len(hashes) == 4
    hearts = parlour.Match("hearts", seed=1)
    hearts.play_chance()
    assert hearts.position_hash() != hearts.resample(0, 1).position_hash()


@pytest.mark.parametrize("game", ["chess", "chess960", "atomic", "antichess", "horde"])
def test_polyglot_keys_are_those_of_python_chess(game):
    for seed in range(4):
        for match, board in beside_python_chess(game, seed):
            assert match.position_hash("polyglot") == chess.polyglot.zobrist_hash(board), (
                board.fen()
            )


def test_polyglot_counts_en_passant_by_a_pinned_pawn():
    before = "3k4/3p4/8/K1P4r/8/8/8/8 b - - 0 1"
    board, match = chess.Board(before), played("chess", "d5", before)
    board.push_san("d5")
    assert not match.is_legal("c5d6")
    assert match.position_hash("polyglot") == chess.polyglot.zobrist_hash(board)
    given = played("chess", "", board.fen(en_passant="fen"))
    assert given.position_hash("polyglot") == match.position_hash("polyglot")
    without = played("chess", "", match.position())
    assert without.position_hash("polyglot") != match.position_hash("polyglot")
    assert without.position_hash() == match.position_hash()
    assert played("chess", "e4 d5 e5 f5").position_hash("polyglot") == 0x22A48B5A8E47FF78


@pytest.mark.parametrize("game", ["crazyhouse", "three_check", "maharajah", "shogi", "go"])
def test_polyglot_is_refused_where_it_means_nothing(game):
    with pytest.raises(parlour.Unsupported, match=f"{game} has no Polyglot key"):
        parlour.Match(game).position_hash("polyglot")
    with pytest.raises(parlour.Unsupported, match="no hash 'zobrist'"):
        parlour.Match(game).position_hash("zobrist")


def as_python_chess_sees(board, move):
    before = board.occupied_co[board.turn]
    facts = {
        "is_capture": board.is_capture(move) and not move.drop,
        "is_en_passant": board.is_en_passant(move),
        "is_castling": board.is_castling(move),
        "is_promotion": bool(move.promotion),
        "is_drop": bool(move.drop),
    }
    enemies = board.occupied_co[not board.turn]
    board.push(move)
    checkers = board.checkers() if board.is_check() else chess.SquareSet()
    rook = chess.BB_FILE_D | chess.BB_FILE_F
    moved = rook & (chess.BB_RANK_1 if board.turn == chess.BLACK else chess.BB_RANK_8)
    unmoved = before & ~moved if facts["is_castling"] else before
    facts |= {
        "is_check": bool(checkers),
        "is_discovered_check": bool(checkers & unmoved),
        "is_double_check": len(checkers) > 1,
        "is_mate": board.is_checkmate() and not board.is_variant_end(),
        "ends_game": not any(board.legal_moves),
    }
    victims = {
        chess.square_name(it) for it in chess.SquareSet(enemies & ~board.occupied_co[board.turn])
    }
    board.pop()
    return facts, victims


@pytest.mark.parametrize("game", BOARDS)
def test_moves_are_as_python_chess_sees_them(game):
    starts = [None, KIWIPETE, PROMOTING, ROOK_ENDING] if game in ("chess", "atomic") else [None]
    for seed, start in enumerate(starts):
        for match, board in beside_python_chess(game, seed, start, 100 // len(starts)):
            for move in list(board.legal_moves):
                info, (facts, victims) = (
                    match.move_info(move.uci()),
                    as_python_chess_sees(board, move),
                )
                assert {name: getattr(info, name) for name in facts} == facts, (board.fen(), move)
                assert {it.cell for it in info.captured} == victims, (board.fen(), move)
                if not info.is_castling:
                    role = chess.piece_name(move.drop or board.piece_type_at(move.from_square))
                    assert info.piece.endswith(role)
                    assert info.target == chess.square_name(move.to_square)


def test_moves_are_as_python_shogi_sees_them():
    match, board = parlour.Match("shogi", seed=3), shogi.Board()
    draws, seen = random.Random(1), set()
    while not match.is_over and match.plies < 200:
        moves = match.legal_moves()
        for text in draws.sample(moves, min(len(moves), 8)):
            move, info = shogi.Move.from_usi(text), match.move_info(text)
            victims = [shogi.SQUARE_NAMES[move.to_square]] if board.piece_at(move.to_square) else []
            board.push(move)
            facts = (board.is_check(), move.promotion, bool(move.drop_piece_type), victims)
            board.pop()
            cells = [it.cell for it in info.captured]
            assert (info.is_check, info.is_promotion, info.is_drop, cells) == facts, text
            assert info.target == shogi.SQUARE_NAMES[move.to_square]
            seen |= {place for place, fact in enumerate(facts) if fact}
        board.push_usi(match.play_random())
    assert len(seen) == 4


@pytest.mark.parametrize(
    ("game", "name"), [("capablanca_chess", "capablanca"), ("makruk", "makruk")]
)
def test_moves_are_as_fairy_stockfish_sees_them(game, name):
    match = parlour.Match(game, seed=2)
    while not match.is_over and match.plies < 100:
        fen = match.position()
        for text in match.legal_moves() if match.plies % 25 == 24 else []:
            info = match.move_info(text)
            assert info.is_check == pyffish.gives_check(name, fen, [text]), (fen, text)
            assert info.is_capture == pyffish.is_capture(name, fen, [], text), (fen, text)
        match.play_random()


@pytest.mark.parametrize(
    ("game", "position", "move", "way", "captured", "flags"),
    [
        ("russian_draughts", "W:Wc5:Bd6,g7", "c5:e7", "white_man c5 e7", "d6", "capture"),
        ("checkers", "B:W18,27:B14", "14x32", "black_man 14 32", "18 27", "capture promotion"),
        ("backgammon", HIT, "13/7* 7/6", "white_checker 13 6", "7", "capture"),
        ("go", "seat=0 pieces=A2,B2/A1,B1", "C1", "black_stone None C1", "A1 B1", "capture"),
        ("reversi", None, "d3", "black_stone None d3", "d4", "capture"),
        ("oware", OWARE, "c", "seed c B", "B B", "capture"),
        ("xiangqi", HORSE, "e5d7", "red_horse e5 d7", "", "check discovered_check double_check"),
        ("shogi", "8k/9/8P/9/9/9/9/9/K8 b G 1", "G*1b", "black_gold black_pocket 1b", "", MATING),
        ("pig", None, "6", "None None None", "", ""),
    ],
)
def test_moves_of_other_games(game, position, move, way, captured, flags):
    info = parlour.Match(game, position=position).move_info(move)
    assert f"{info.piece} {info.origin} {info.target}" == way
    assert " ".join(sorted(it.cell for it in info.captured)) == captured
    held = [name[3:] for name, value in vars(info).items() if name.startswith("is_") and value]
    assert " ".join(held) == flags
    assert pickle.loads(pickle.dumps(info)) == info


@pytest.mark.parametrize(
    ("position", "depth", "published"),
    [
        (None, 5, (4865609, 82719, 258, 0, 0, 27351, 6, 0, 347)),
        (KIWIPETE, 4, (4085603, 757163, 1929, 128013, 15172, 25523, 42, 6, 43)),
        (ROOK_ENDING, 5, (674624, 52051, 1165, 0, 0, 52950, 1292, 3, 0)),
    ],
)
def test_statistics_are_those_of_the_published_tables(position, depth, published):
    match = parlour.Match("chess", position=position)
    assert dataclasses.astuple(match.perft_stats(depth, threads=2)) == published


def test_all_three_engines_of_chess_have_the_same_statistics():
    fairy = parlour.Variant.from_ini("[plain:chess]", "plain")
    for position in (KIWIPETE, PROMOTING, ROOK_ENDING, "4k3/8/3q4/8/4N3/8/8/4R1K1 w - - 0 1"):
        chess_, card, other = (
            parlour.Match(game, position=position) for game in ("chess", "chess960", fairy)
        )
        assert chess_.perft_stats(3) == card.perft_stats(3) == other.perft_stats(3)
        rows = [dataclasses.astuple(row) for row in chess_.divide_stats(3, threads=2).values()]
        assert tuple(map(sum, zip(*rows, strict=True))) == dataclasses.astuple(card.perft_stats(3))


def test_perfts_tree_goes_on_past_a_draw():
    def walk(match, depth):
        moves = match.perft_moves()
        return sum(walk(match.perft_child(it), depth - 1) for it in moves) if depth else 1

    dead = parlour.Match("chess", position="7k/8/8/8/8/8/8/K7 w - - 149 90")
    assert dead.legal_moves() == []
    assert walk(dead, 3) == dead.perft(3) == 54
    with pytest.raises(parlour.IllegalMove) as refusal:
        dead.perft_child("a1a3")
    assert refusal.value.code != "game_over"
    with pytest.raises(parlour.BadArgument, match="depth must be"):
        dead.perft_stats(65)
