"""One match in several threads, and after a fork."""

import multiprocessing
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import parlour
from parlour import Match


@pytest.fixture(autouse=True)
def restless_threads():
    """Python changes threads as often as it can, also within parlour's calls back into it."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(interval)


class Seat:
    """An argument that runs Python code, and reads the match, while it is being converted."""

    def __init__(self, match):
        self.match = match

    def __index__(self):
        return self.match.acting_seat or 0


def test_an_argument_may_use_the_match_that_it_is_passed_to():
    match = Match("chess")
    match.play("e4", seat=Seat(match))
    match.resign(Seat(match))
    assert match.outcome.winners == [0]


@pytest.mark.parametrize("game", ["chess", "block_dominoes"])
def test_threads_play_refuse_undo_and_read_one_match(game):
    match = Match(game, seed=1)
    readings = [
        lambda: match.view(Seat(match)),
        lambda: match.action(0),
        lambda: match.observation(0),
        lambda: match.outcome,
        lambda: match.legal_moves(),
        lambda: match.perft(1),
        lambda: pickle.dumps(match),
    ]

    def use(turn):
        """The number of plies that it added."""
        readings[turn % len(readings)]()
        with pytest.raises(parlour.IllegalMove):
            match.play("?")
        with suppress(parlour.IllegalMove):
            match.undo() if turn % 3 == 0 else match.play_random()
            return -1 if turn % 3 == 0 else 1
        return 0

    with ThreadPoolExecutor(4) as pool:
        plies = sum(pool.map(use, range(1500)))
    assert match.plies == plies > 0
    assert Match.from_json(match.to_json()).position() == match.position()


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork here")
def test_a_child_goes_on_as_its_parent_would_though_threads_were_at_work():
    match, batch = Match("backgammon", seed=1), parlour.Batch("pig", 2000, seed=1, threads=2)
    batch.step(batch.random_actions())

    def work():
        rates = parlour.simulate("pig", 200, seed=1, threads=2, progress=False).win_rates
        ended = batch.step(batch.random_actions())[1].sum()
        return match.play_chance(), match.perft(2, threads=2), rates, ended, batch.turns.tolist()

    def keep_busy():
        while not forked.is_set():
            match.perft(3, threads=2)

    forked, context = threading.Event(), multiprocessing.get_context("fork")
    (busy := threading.Thread(target=keep_busy)).start()
    ours, theirs = context.Pipe()
    child = context.Process(target=lambda: theirs.send((work(), Match("pig").seed)), daemon=True)
    child.start()
    forked.set()
    busy.join()
    assert ours.poll(120)
    result, fresh_seed = ours.recv()
    child.join()
    assert result == work() and fresh_seed != Match("pig").seed
