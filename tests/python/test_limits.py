"""Huge input and absurd requests, each in a child process with a cap on memory and CPU time.

Quadratic work on these inputs would take hours, and the caps kill it.
"""

import io
import multiprocessing
import resource
import signal
import sys
from pathlib import Path

import numpy  # noqa: F401 - loaded before the cap, since it reserves much address space
import pytest

import parlour
from parlour import (
    BadArgument,
    BadOption,
    BadPosition,
    BadRecord,
    IllegalMove,
    LimitExceeded,
    Match,
)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")

MIB = 1 << 20
SPARE_MEMORY = 600 * MIB
CPU_SECONDS = 30


def run_capped(check, spare_memory=SPARE_MEMORY):
    def child():
        pages = int(Path("/proc/self/statm").read_text().split()[0])
        memory = pages * resource.getpagesize() + spare_memory
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        check()

    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()
    process.join()
    assert process.exitcode == 0


def assert_refused(call, kind, cause, **caps):
    def check():
        with pytest.raises(kind, match=cause) as caught:
            call()
        assert len(str(caught.value)) < 300

    run_capped(check, **caps)


def save_with(field, value):
    return Match("pig", seed=1).to_json().replace(f'"{field}":', f'"{field}":{value},"x":')


HUGE_INPUT = {
    "spec": (lambda: Match("ludo(" + " " * 50 * MIB + ")"), BadOption, "longer than"),
    "name": (lambda: Match("é " * 20 * MIB), parlour.UnknownGame, "unknown game"),
    "option": (lambda: Match("cat_game", marks=range(10**12)), BadOption, "longer than"),
    "option's name": (lambda: Match("pig", **{"é " * 20 * MIB: 1}), BadOption, "no option"),
    "family": (lambda: parlour.games("é " * 20 * MIB), parlour.UnknownGame, "no family"),
    "agent": (lambda: parlour.simulate("pig", 1, "é " * 20 * MIB), BadOption, "not an agent"),
    "move": (lambda: Match("chess").play("e " * 25 * MIB), IllegalMove, "too long"),
    "position": (lambda: Match("chess", position="8/" * 25 * MIB), BadPosition, "longer than"),
    "save": (lambda: Match.from_json("{" + " " * 50 * MIB), BadRecord, "longer than 32 MiB"),
    "nested save": (lambda: Match.from_json('{"a":' * 6 * MIB), BadRecord, "cut short"),
    "save's format": (
        lambda: Match.from_json(save_with("format", "[" + '{"":0},' * 4 * MIB + "0]")),
        BadRecord,
        "other kind of file",
    ),
    "save's moves": (
        lambda: Match.from_json(save_with("moves", "[" + '"6",' * 7 * MIB + '"6"]')),
        BadRecord,
        "it is damaged",
    ),
    "tags": (
        lambda: parlour.write(Match("chess"), {"Event": "x" * 50 * MIB}),
        BadArgument,
        "at most 65536 bytes",
    ),
}


@pytest.mark.parametrize("name", HUGE_INPUT)
def test_huge_input_is_refused(name):
    assert_refused(*HUGE_INPUT[name])


BEYOND_THE_MEMORY = {
    "hash table": lambda: Match("chess").perft(2, hash_mb=16384),
    "batch": lambda: parlour.Batch("chess", games=200_000),
    "batch of small games": lambda: parlour.Batch("pig", games=1 << 20),
    "solve": lambda: Match("chess").solve(max_states=10**15),
    "solve by default": lambda: Match("gomoku").solve(),
}


@pytest.mark.parametrize("name", BEYOND_THE_MEMORY)
def test_a_job_that_needs_more_memory_than_there_is_is_refused(name):
    assert_refused(BEYOND_THE_MEMORY[name], LimitExceeded, "no memory", spare_memory=100 * MIB)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(
    ("spec", "games"), [("domino_square(size=6)", 13_000), ("chess(federation_draws=false)", 3000)]
)
def test_a_batch_that_outgrows_the_memory_is_refused_and_stays_as_it_was(spec, games, threads):
    def grow():
        batch = parlour.Batch(spec, games, seed=1, threads=threads)
        while True:
            actions = batch.random_actions()
            try:
                batch.step(actions)
            except LimitExceeded:
                assert (batch.random_actions() == actions).all()
                raise

    assert_refused(grow, LimitExceeded, "no memory", spare_memory=60 * MIB)


def test_a_count_on_many_threads_does_not_hold_its_whole_tree():
    def count_until_interrupted():
        signal.signal(signal.SIGVTALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.5)
        Match("gomoku(size=19)").perft(10, threads=1024)

    assert_refused(count_until_interrupted, KeyboardInterrupt, None, spare_memory=4096 * MIB)


MAT_GAME = " Game 1\n A : 0  B : 0\n"
FEN = '[FEN "8/8/8/8/8/8/8/Kk w - -"]'

# A beginning, and what is repeated until the file has 3 MiB.
HOSTILE_FILES = [
    *[("", unit) for unit in [":", "[", "\n", "x", ": 1", "Game 1\n", '[A "']],
    *[("1. e4 ", unit) for unit in ["(", "{", "[", "!", "$", "1-", "1- ", "1.", " ", "{}", "()"]],
    ("1. ", "Nf3 Nf6 Ng1 Ng8 "),
    ("1. e4 ", "(1. d4 "),
    ("1. 32-28 ", "1 - "),
    ("1. e4 {" + "word\n" * 200_000 + "}\n", '[A "b"]\n{\n'),
    ('[Result "' + "\\\\" * 30_000 + '"]\n1. e4 ', "1-3\n"),
    ('[Variant "' + "x" * 60_000 + '"]\n[B "c"]', "{}" + FEN),
    ('; [A "' + "a" * MIB + '"]\n', MAT_GAME + "\n" * 50),
    ('; [A "' + "a" * 60_000 + '"]\n', MAT_GAME + "\n" * 50),
    (MAT_GAME, ";\n"),
    (MAT_GAME + "1) ", "Wins 1 "),
]


@pytest.mark.parametrize(("head", "unit"), HOSTILE_FILES, ids=lambda text: ascii(text[:12]))
def test_a_hostile_file_is_read_and_the_game_after_it_too(head, unit):
    def check():
        ending = '\n\n[Event "Last"]\n\n1. e4 e5 *\n'
        file = io.StringIO(head + unit * (3 * MIB // len(unit)) + " *" + ending)
        for last in parlour.read(file):
            assert len(str(last.error)) < 500
        # A game of a .mat ends only where the next begins.
        assert last.format == "mat" or last.match.history == ["e2e4", "e7e5"]

    run_capped(check)


@pytest.mark.parametrize("unit", [b"x", b"e4 ", b"{" + b"x" * 200 + b"\n"], ids=len)
def test_a_game_far_beyond_the_limit_takes_no_more_memory_than_the_limit(unit):
    class Endless:
        pieces = iter([b"1. e4 ", *[unit * 10_000] * (150 * MIB // 10_000 // len(unit))])

        def read(self, _size):
            return next(self.pieces, b"")

    def check():
        (record,) = parlour.read(Endless())
        assert "longer than 4194304 bytes" in str(record.error)

    run_capped(check, spare_memory=100 * MIB)
