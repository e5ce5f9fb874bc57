"""The rows of the table: what each workload is compared with, and the ratio that it aims for."""

from dataclasses import dataclass
from pathlib import Path

# For each workload, each library's best rate.
Rates = dict[str, dict[str, float]]


@dataclass(frozen=True)
class Row:
    title: str
    workload: str
    target: float | None = None
    # By default the fastest peer, on the same workload.
    peer: str | None = None
    peers_workload: str | None = None


@dataclass(frozen=True)
class Result:
    row: Row
    rate: float
    peer: str
    peers_rate: float

    @property
    def ratio(self) -> float:
        return self.rate / self.peers_rate

    @property
    def is_short(self) -> bool:
        return self.ratio < (self.row.target or 1)


VARIANTS = {"antichess": 5, "atomic": 5, "crazyhouse": 5, "horde": 6}
FAIRY = [row.split() for row in Path(__file__).with_name("fairy.tsv").read_text().splitlines()[1:]]
WHOLE_GAMES = {
    "chess": 20,
    "checkers": 20,
    "gomoku": 20,
    "tic_tac_toe": 10,
    "mnk_game": 10,
    "four_in_a_row": 10,
    "ultimate_tic_tac_toe": 10,
    "kalah": 10,
    "oware": 10,
    "nim": 10,
    "clobber": 10,
    "reversi": 10,
    "amazons": 10,
    "dots and boxes": 10,
    "breakthrough": 10,
    "morris": 5,
    "Chinese checkers": 5,
    "ludo": 5,
    "pig": 3,
    "go": 10,
    "hex": 10,
    "dark_hex": 10,
    "y": 10,
    "havannah": 10,
    "lines_of_action": 10,
    "hearts": 10,
    "skat": 10,
    "bridge": 10,
    "gin_rummy": 10,
    "leduc_poker": 10,
    "limit_holdem": 10,
}

ROWS = [
    Row("chess perft, start", "chess-start-d5-bulk", 4),
    Row("chess perft, Kiwipete", "chess-kiwipete-d4-bulk", 4),
    Row("chess perft, middle game", "chess-middle-d4-bulk", 4),
    Row("chess perft, endgame", "chess-endgame-d6-bulk", 4),
    Row("chess perft, 1,000 real positions", "chess-real-d4-bulk", 4),
    Row("chess move lists, 1,000 real positions", "chess-real-listed", 1.5),
    Row("chess perft, start, every leaf", "chess-start-d5-leaf", 1.7),
    Row("chess perft, Kiwipete, every leaf", "chess-kiwipete-d4-leaf", 1.7),
    Row("chess playouts", "chess-playout-plies", 3.5),
    Row("chess through simulate", "chess-game-plies", 1.5, peers_workload="chess-playout-plies"),
    *(Row(f"{game} perft", f"{game}-start-d{depth}-bulk", 3) for game, depth in VARIANTS.items()),
    *(
        Row(f"{game} perft, every leaf", f"{game}-start-d{depth}-leaf")
        for game, depth in VARIANTS.items()
    ),
    *(
        Row(f"{game} perft", f"{game}-start-d{depth}-bulk", 2, "Fairy-Stockfish")
        for game, _, depth, _ in FAIRY
    ),
    Row("four_in_a_row perft", "four_in_a_row-start-d9-bulk", 1),
    Row("four_in_a_row playouts", "four_in_a_row-playout-plies", 1),
    Row("international draughts perft", "international-start-d9-bulk", 15),
    Row("Turkish draughts perft", "turkish-start-d7-bulk", 1.2),
    Row("Turkish draughts perft, every leaf", "turkish-start-d7-leaf"),
    Row("Turkish draughts playouts", "turkish-playout-plies", 1.2),
    Row("shogi perft, start", "shogi-start-d5-bulk", 2),
    Row("shogi perft, middle game", "shogi-middle-d4-bulk", 2),
    Row("shogi playouts", "shogi-playout-plies"),
    Row("go 9x9 playouts", "go9-playout-plies", 1.2),
    Row("go 19x19 playouts", "go19-playout-plies", 1.2),
    Row("hex playouts", "hex-playout-plies", 2),
    Row("reversi perft", "reversi-start-d10-bulk"),
    Row("infection perft, start", "infection-start-d5-bulk", 1),
    Row("infection perft, middle game", "infection-middle-d4-bulk", 1),
    Row("ranking all hands of seven cards", "poker-all-hands", 1),
    Row("ranking random hands of seven cards", "poker-random-hands", 1),
    *(
        Row(f"ranking {which} hands, each from a set", f"{hands}-as-sets", peers_workload=hands)
        for which in ("all", "random")
        for hands in [f"poker-{which}-hands"]
    ),
    Row("backgammon games", "backgammon-games", 3, "bkgm"),
    Row("PGN main lines", "pgn-plies", 2),
    Row("PGN, also building each Match", "pgn-match-plies", 1.2, peers_workload="pgn-plies"),
    Row("Python chess loop", "chess-python-loop-plies", 2),
    Row("Python chess loop", "chess-python-loop-plies", 30, "python-chess"),
    Row("Python PGN, with tags and match", "pgn-python-plies"),
    *(
        Row(f"{game}, whole games", f"{game.lower().replace(' ', '_')}-game-plies", target)
        for game, target in WHOLE_GAMES.items()
    ),
    Row("backgammon games", "backgammon-games", 20, "OpenSpiel"),
    Row("hypergammon games", "hypergammon-games", 10, "OpenSpiel"),
    Row("perft on two threads", "perft-two-threads", 1.8, "one thread"),
    Row("simulate on two threads", "simulate-two-threads", 1.8, "one thread"),
    *(
        Row(f"Batch {game}{title}", f"{game}-batch1024-{kind}", None, "pgx", steps)
        for game in ("chess", "backgammon")
        for steps in [f"{game}-batch1024-steps"]
        for title, kind in (("", "steps"), (", with observations", "observed"))
    ),
]


def results(rates: Rates) -> list[Result]:
    """The rows whose two sides were both measured."""
    found = []
    for row in ROWS:
        theirs = rates.get(row.peers_workload or row.workload, {})
        peers = [name for name in theirs if name != "parlour" and row.peer in (None, name)]
        if peers and (rate := rates.get(row.workload, {}).get("parlour")):
            best = max(peers, key=theirs.__getitem__)
            found.append(Result(row, rate, best, theirs[best]))
    return found
