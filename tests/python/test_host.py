"""The process that imports parlour comes to no harm. Each case is a program of its own."""

import os
import subprocess
import sys
from textwrap import dedent

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it takes signals and forks")

FRISIAN = "W:WK22:B39,10,17,8,32,29,31,42,12,25,7,9,40,30,K48,18,3,23,34,26"
PRELUDE = f"""
import io, multiprocessing, os, pickle, signal, sys, threading, time
from concurrent.futures import *
import parlour
from parlour import Batch, Match, simulate

FRISIAN = {FRISIAN!r}

def interrupted(call, after=0.2):
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, after)
        call()
    except KeyboardInterrupt:
        return True
    signal.setitimer(signal.ITIMER_REAL, 0)
    return False

def first_move(match):
    return match.legal_moves()[0]
"""


def program(code, **environment):
    """What it writes to stderr. It must end, and succeed."""
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + dedent(code)],
        env={**os.environ, **environment},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    return done.stderr


DAEMONS = {
    "a view": "match.view(0)",
    "results": "match.action(0), parlour.info('pig'), pickle.dumps(match)",
    "an error": "match.play('?')",
    "arguments": "match.log(Slow()), Match('pig', target=Slow()), match.best_move(1, Slow())",
    "arrays": "match.observation(0), batch.step(batch.random_actions().tolist()), batch.masks",
    "an agent": "simulate('pig', 10**9, first_move)",
    "an agent on threads": "simulate('pig', 10**9, first_move, threads=2)",
    "a long call": "Match('chess').perft(20)",
    "a stop": "match.best_move(seconds=99, stop=threading.Event())",
    "records": "[each.main_line for each in parlour.read(io.StringIO('1. e4 *'))]",
}


@pytest.mark.parametrize("name", DAEMONS)
def test_python_exits_while_daemon_threads_are_in_calls(name):
    errors = program(f"""
        class Slow:
            def __index__(self):
                time.sleep(0.001)
                return 1
            def __str__(self):
                return str(9 + self.__index__())

        class SlowExit:
            def __del__(self, sleep=time.sleep):
                sleep(0.15)

        def loop():
            match, batch = Match("chess"), Batch("pig", 9) if {name!r} == "arrays" else None
            begun.wait()
            while True:
                try:
                    {DAEMONS[name]}
                except parlour.IllegalMove:
                    pass

        begun, sys.modules["slow_exit"] = threading.Barrier(4), SlowExit()
        for _ in range(3):
            threading.Thread(target=loop, daemon=True).start()
        begun.wait()
        time.sleep(0.1)
    """)
    assert errors == ""


@pytest.mark.parametrize("pool", ["ProcessPoolExecutor", "ThreadPoolExecutor"])
def test_ctrl_c_stops_the_workers_of_a_pool_which_then_serves_again(pool):
    program(f"""
        with {pool}(2) as pool:
            assert Match("chess").perft(2, executor=pool) == 400
            assert interrupted(lambda: simulate("chess", 10**11, executor=pool))
            assert interrupted(lambda: simulate("chess", 999, "mcts", executor=pool))
            assert interrupted(lambda: Match("chess").perft(14, executor=pool))
            assert simulate("pig", 9, seed=1, executor=pool) == simulate("pig", 9, seed=1)
    """)


@pytest.mark.parametrize(
    "call",
    [
        "Match('chess').perft(12, hash_mb=1024)",
        "simulate('frisian_draughts', 10**9, position=FRISIAN, threads=1)",
        "simulate('frisian_draughts', 10**9, position=FRISIAN, threads=2)",
    ],
)
def test_ctrl_c_stops_a_call_without_an_end(call):
    program(f"assert interrupted(lambda: {call}, after=0.5)")


def test_the_bot_keeps_to_its_time_in_a_slow_position():
    program("""
        match = Match("frisian_draughts", position=FRISIAN)
        assert match.is_legal(match.best_move(10**12, seconds=0.05))
    """)


def test_ctrl_c_stops_a_long_game():
    program("""
        def is_cut_short(*call):
            # After a whole call Python would raise too, but then its result would be kept.
            results = []
            work = lambda: results.extend(map(*call))
            return interrupted(work, after=0.005) and not results

        kings = Match("chess", position="k7/8/8/8/8/8/8/K7 w - - 0 1", federation_draws=False)
        assert is_cut_short(kings.playout, [1])
        for _ in range(1_000_000):
            kings.play_random()
        assert is_cut_short(Match.from_json, [kings.to_json()])
    """)


def test_a_long_run_of_chance_is_played_whole_or_not_at_all():
    program("""
        def board(last):
            snakes = [f"{square}-1" for square in range(2, last) if square % 6 != 1]
            try:
                return Match("snakes_and_ladders", jumps=snakes, seed=0)
            except parlour.BadOption:
                return board(last - 1)

        games = map(board(47).copy, range(20))
        match = max(games, key=lambda game: len(game.copy().play_chance()))
        twin, results = match.copy(), []
        while not twin.is_over:
            results.append(twin.play_random())
        assert len(results) > 10_000 and match.copy().play_chance() == results
        if interrupted(match.play_chance, after=0.001):
            assert match.plies in (0, len(results))
    """)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_ctrl_c_stops_a_huge_batch_before_it_is_made():
    program("""
        # Unlike ru_maxrss, this does not begin at the parent's peak.
        peak = lambda: int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
        before = peak()
        assert interrupted(lambda: Batch("block_dominoes", 1_000_000), after=0.01)
        stopped = peak()
        Batch("block_dominoes", 500_000)
        assert stopped - before < peak() - stopped
    """)


def test_ctrl_c_takes_back_the_step_of_a_huge_batch():
    program("""
        batch = Batch("backgammon", 1_000_000, seed=1, threads=1)
        actions = batch.random_actions()
        assert interrupted(lambda: batch.step(actions), after=0.02)
        assert (batch.random_actions() == actions).all()

        signal.signal(signal.SIGALRM, lambda *_: batch.turns)
        signal.setitimer(signal.ITIMER_REAL, 0.02)
        try:
            batch.step(actions)
        except parlour.Unsupported as refusal:
            assert "signal handler" in str(refusal)
        else:
            sys.exit("the handler has used the batch")
    """)


def test_a_child_simulates_though_it_was_forked_in_the_middle_of_a_simulation():
    program("""
        def loop():
            while not stop.is_set():
                simulate("pig", 10, threads=1, progress=True)

        stop, sys.stderr = threading.Event(), open(os.devnull, "w")
        (busy := threading.Thread(target=loop)).start()
        try:
            for _ in range(10):
                if (child := os.fork()) == 0:
                    signal.alarm(60)
                    os._exit(simulate("pig", 10, progress=True).games)
                assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 10
        finally:
            stop.set()
    """)


def test_a_progress_bar_leaves_the_host_as_it_was():
    errors = program("""
        for progress in (False, None, True):
            simulate("pig", 10, progress=progress)
        assert threading.enumerate() == [threading.main_thread()]
        multiprocessing.set_start_method("spawn")
        sys.stderr = None
        for progress in (False, None, True):
            simulate("pig", 10, progress=progress)
    """)
    assert "games" in errors


def test_the_environment_forbids_a_bar():
    assert program("simulate('pig', 10, progress=True)", TQDM_DISABLE="1") == ""


@pytest.mark.parametrize("games", [1, 100_000])
def test_ctrl_c_stops_the_reading_of_slow_games(games):
    program(f"""
        move = Match("frisian_draughts", position=FRISIAN).legal_moves()[0]
        moves = move + f" (1. {{move}})" * ({100_000 // games} // 4)
        game = f'[GameType "40"]\\n[FEN "{{FRISIAN}}"]\\n\\n1. {{moves}} *\\n\\n'
        assert interrupted(lambda: list(parlour.read(io.StringIO(game * {games}))), after=0.5)
    """)
