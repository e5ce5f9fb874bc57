"""`parlour compare`, with Stockfish, Fairy-Stockfish, and engines that have planted faults."""

import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import parlour

STOCKFISH, FAIRY = Path("/usr/games/stockfish"), Path("/usr/games/fairy-stockfish")
CASTLING = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"


def faulty(fault):
    return shlex.join([sys.executable, str(Path(__file__).with_name("faulty_engine.py")), fault])


@pytest.fixture
def compare(run):
    def compare(game, engine, *more, status=1):
        done = run("parlour", "compare", game, "--engine", engine, "--json", *more, status=status)
        return json.loads(done.stdout)

    return compare


def test_each_hard_position_is_one_of_its_game(root):
    for row in (root / "core/src/bin/parlour/compare/hard.tsv").read_text().splitlines():
        game, position, _ = row.split("\t")
        assert parlour.Match(game, position=position).perft_moves(), row


@pytest.mark.skipif(not STOCKFISH.exists(), reason="Stockfish is not installed")
@pytest.mark.parametrize("game", ["chess", "chess960"])
def test_stockfish_agrees(compare, game):
    result = compare(game, STOCKFISH, "--nodes", 2000, "--random", 30, status=0)
    assert result["engine"].startswith("Stockfish")
    assert (result["difference"], result["positions"] > 100) == (None, True)


@pytest.mark.skipif(not FAIRY.exists(), reason="Fairy-Stockfish is not installed")
@pytest.mark.parametrize("game", ["crazyhouse", "three_check", "xiangqi", "capablanca_chess"])
def test_fairy_stockfish_agrees(compare, game):
    assert compare(game, FAIRY, "--depth", 2, "--random", 5, status=0)["nodes"] > 1000


@pytest.mark.skipif(not FAIRY.exists(), reason="Fairy-Stockfish is not installed")
def test_fairy_stockfish_speaks_usi_and_lacks_some_games(compare, run):
    assert compare("minishogi", FAIRY, "--moves", "5d5c", "--depth", 3, status=0)["nodes"] > 1000
    done = run("parlour", "compare", "maharajah", "--engine", FAIRY, status=1)
    assert "UCI_Variant has no 'maharajah'" in done.stderr


def test_a_sound_engine_agrees(run):
    done = run(
        "parlour", "compare", "chess", "--engine", faulty("none"), "--depth", 1, "--random", 9
    )
    assert done.stdout.startswith("Faulty agrees in ")


@pytest.mark.parametrize(
    ("game", "fault", "kind", "words"),
    [
        ("chess", "en_passant_pin", "illegal_move", "check"),
        ("chess", "castling_through_check", "illegal_move", "castl"),
        ("chess", "no_knights", "missing_move", "becomes a white knight"),
        ("chess", "twice", "repeated_move", "counts once"),
        ("chess", "total", "wrong_total", "add up to 400"),
        ("shogi", "pawn_drop_mate", "illegal_move", "dropped with checkmate"),
    ],
)
def test_a_planted_fault_is_found(compare, game, fault, kind, words):
    found = compare(game, faulty(fault), "--nodes", 500)["difference"]
    assert (found["kind"], found["is_right_afresh"]) == (kind, False)
    assert words in found["reason"].lower()
    if found["move"]:
        moves = parlour.Match(game, position=found["position"]).perft_moves()
        assert (found["move"] in moves) == (kind != "illegal_move")


def test_faults_in_making_and_unmaking_show_deeper(compare):
    found = compare("chess", faulty("make"), "--position", CASTLING)["difference"]
    assert (found["kind"], found["is_right_afresh"]) == ("illegal_move", True)
    assert found["moves"] and found["move"] in ("e1g1", "e1c1")
    found = compare("chess", faulty("unmake"), "--position", CASTLING)["difference"]
    assert found["kind"] == "wrong_count"
    assert "takes one back wrongly" in found["reason"]


def test_the_report_has_the_position_the_move_and_the_reason(run):
    start = ["--position", "3k4/3p4/8/K1P4r/8/8/8/8 b - - 0 1"]
    done = run(
        "parlour", "compare", "chess", "--engine", faulty("en_passant_pin"), *start, status=1
    )
    assert done.stdout.startswith("The engine lists c5d6, which is not legal.\n")
    assert (
        "  Position   3k4/8/8/K1Pp3r/8/8/8/8 w - d6 0 2\n  Move       c5d6\n  Reason "
        in done.stdout
    )
    assert "moves d7d5\n" in done.stdout
    again = ["--engine", faulty("en_passant_pin"), *start, "--moves", "d5", "--depth", 1]
    assert "lists c5d6" in run("parlour", "compare", "chess", *again, status=1).stdout
    done = run("parlour", "compare", "atomic", "--engine", faulty("none"), status=1)
    assert "may be playing plain chess" in done.stdout


@pytest.mark.parametrize(
    ("engine", "words"),
    [
        ("./no-such-engine", "cannot start the engine './no-such-engine'"),
        ("", "it is empty"),
        ("'open", "a quote is not closed"),
        ("true", "did not answer `uci` with `uciok`: it ended"),
        (faulty("dies"), "(exit status: 1) with the words 'out of cheese'"),
        (faulty("floods"), "printed over 50000 lines"),
        (faulty("rambles"), "a line of over 65536 bytes"),
        (faulty("bad_count"), "'e2e4: many', which is not a move and its count"),
        (faulty("searches"), "does not know that command"),
    ],
)
def test_a_broken_engine_gets_a_clear_error(run, engine, words):
    assert words in run("parlour", "compare", "chess", "--engine", engine, status=1).stderr


def test_nonsense_is_quoted_when_the_time_is_up(run):
    done = run(
        "parlour", "compare", "chess", "--engine", faulty("nonsense"), "--timeout", 3, status=1
    )
    assert "let 3 s pass (see --timeout), and last printed '\\u{1b}[31m42 bananas?'" in done.stderr


def test_games_of_chance_are_refused(run):
    done = run("parlour", "compare", "backgammon", "--engine", "true", status=1)
    assert "has chance or secrets" in done.stderr


def wait_until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize("stop", [None, signal.SIGINT, signal.SIGTERM])
def test_no_process_is_left_behind(built, tmp_path, stop):
    command = [built / "parlour", "compare", "chess", "--engine", faulty("hangs")]
    command += ["--timeout", "50" if stop else "3"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as job:
        wait_until((tmp_path / "pids").exists)
        pids = (tmp_path / "pids").read_text().split()
        assert all(map(is_running, pids))
        if stop:
            job.send_signal(stop)
        assert job.wait(60) == (-stop if stop else 1)
        assert stop or "did not answer `go perft 1`" in job.stderr.read()
    deadline = time.monotonic() + 10
    wait_until(lambda: not any(map(is_running, pids)) or time.monotonic() > deadline)
    assert not any(map(is_running, pids))
