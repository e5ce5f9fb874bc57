"""The bot's matches against other programs, the plain tree search and random play."""

import random
from collections.abc import Callable, Iterator
from functools import partial

import chess_players
import open_spiel_mcts
from backgammon import GnuBackgammon, cube_errors
from scores import counts, duel, spell_counts, spell_points, spell_score

import parlour

HEADER = "| Game | Against | Games | Score | Target |\n|---|---|---:|---:|---:|"
PLAIN = "the plain tree search"

Row = Callable[[], list[str]]


def against(spec: str, name: str, target: str, played: parlour.Tournament) -> list[str]:
    return [f"`{spec}`", name, spell_counts(played), spell_score(played), target]


def stockfish(seconds: float, games: int) -> list[str]:
    with chess_players.stockfish(seconds, 1900) as player:
        played = duel("chess", f"bot(seconds={seconds})", player, games)
    return against("chess", "Stockfish at `UCI_Elo` 1900", "50%", played)


def material(seconds: float, games: int) -> list[str]:
    played = duel("chess", f"bot(seconds={seconds})", chess_players.three_plies_of_material, games)
    return against("chess", "three plies of material", "95%", played)


def mates(seconds: float, games: int) -> list[str]:
    draws = random.Random(1)
    starts = [chess_players.lone_king("QR"[game % 2], draws) for game in range(games)]
    moves = [chess_players.moves_to_mate(it, seconds, seed) for seed, it in enumerate(starts)]
    queen, rook = (max(filter(None, moves[first::2]), default=0) for first in (0, 1))
    mated = sum(map(bool, moves))
    name = f"Stockfish at its best; the longest mates took {queen} and {rook} moves"
    game = "a queen or a rook against a king"
    return [game, name, f"+{mated} ={games - mated} -0", f"{mated / games:.0%}", "100%"]


def plain(spec: str, seconds: float, games: int) -> parlour.Tournament:
    return duel(spec, f"bot(seconds={seconds})", f"mcts(seconds={seconds})", games)


def fairy(spec: str, seconds: float, games: int) -> list[str]:
    return against(spec, PLAIN, "90%", plain(spec, seconds, games))


def variants(seconds: float, games: int) -> list[str]:
    ids = [spec for spec in parlour.games("chess") if spec != "chess"]
    played = {spec: plain(spec, seconds, -(-games // len(ids))) for spec in ids}
    wins, draws, losses = counts(*played.values())
    score = (wins + draws / 2) / (wins + draws + losses)
    short = [f"`{spec}` {spell_counts(it)}" for spec, it in played.items() if it.scores["ours"] < 1]
    name = f"{PLAIN}; it won every game but in {', '.join(short)}" if short else PLAIN
    game = f"the {len(ids)} variants of chess"
    return [game, name, spell_counts(*played.values()), f"{score:.0%}", "90%"]


def backgammon(seconds: float, games: int) -> list[str]:
    with GnuBackgammon() as player:
        played = duel("backgammon", f"bot(seconds={seconds})", player, games)
    return against("backgammon", "GNU Backgammon at 0 plies", "40%", played)


def cube(seconds: float, games: int) -> list[str]:
    found = cube_errors(lambda match: match.best_move(seconds=seconds, seed=1), games=games // 2)
    cost = f"{found.mean_cost_of_a_decision:.4f} points"
    name = f"the same, judged at 2 plies: a cube decision loses {cost} on average"
    blunders = f"{found.blunders} blunders in {found.decisions} decisions"
    return ["`backgammon(cube=true)`", name, str(games // 2), blunders, "not silly"]


def open_spiel(spec: str, seconds: float, games: int) -> list[str]:
    played = duel(spec, f"bot(seconds={seconds})", open_spiel_mcts.player(spec, seconds), games)
    return against(spec, "OpenSpiel's tree search", "80%", played)


def cards(spec: str, seconds: float, games: int) -> list[str]:
    played = duel(spec, f"bot(seconds={seconds})", "random", games)
    points = f"{spell_points(played, 'ours')} points a seat to {spell_points(played, 'theirs')}"
    return against(spec, f"random play; {points}", "ahead", played)


def rows(seconds: float, games: int) -> Iterator[tuple[str, Row]]:
    """Each row under a name to pick it by."""
    yield "chess-stockfish", partial(stockfish, seconds, games)
    yield "chess-material", partial(material, seconds, games)
    yield "chess-mates", partial(mates, seconds, games)
    yield "chess-variants", partial(variants, seconds, games)
    for spec in ("shogi", "xiangqi"):
        yield f"fairy-{spec}", partial(fairy, spec, seconds, games)
    yield "backgammon-games", partial(backgammon, seconds, games)
    yield "backgammon-cube", partial(cube, seconds, games)
    for spec in open_spiel_mcts.GAMES:
        yield f"open-spiel-{spec}", partial(open_spiel, spec, seconds, games)
    for spec in ("hearts", "spades", "skat", "marias"):
        yield f"cards-{spec}", partial(cards, spec, seconds, games)
