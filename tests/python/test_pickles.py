"""What is handed out can be pickled and inspected, and stored pickles keep loading."""

import inspect
import io
import pickle
from pathlib import Path

import pytest

import parlour

RECORDS = {
    "pgn": ('\n[White "Ann"]\n\n{First} 1. e4 $1 (1. d4 d5) e5 1-0', None),
    "a fault": ("\n\n1. e4 e5 2. Ke3 Nf6 *", None),
    "a given game": ("1. 11-15 23-19 *", "checkers"),
    "mat": (" 3 point match\n\n Game 1\n Ann : 0    Bob : 0\n  1) 31: 8/5 6/5\n", None),
    "deep variations": ("1. e4 " + "(1. d4 " * 99 + ")" * 99 + " *", None),
    "no game": ("Nothing here.", None),
}


def facts(record):
    moves = [(node.text, node.glyphs, node.comments) for node in record.main_line.walk()]
    fault = record.error and (str(record.error), record.error.code)
    return repr(record), record.result, record.tags, record.match.to_json(), moves, fault


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_pickles_with_all_that_it_knows(name):
    text, game = RECORDS[name]
    (record,) = parlour.read(io.StringIO(text), game)
    twin = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(record))))
    assert (facts(twin), twin.write()) == (facts(record), record.write())
    record.tags["Event"] = "Changed"
    twin = pickle.loads(pickle.dumps(record))
    assert twin.write() == record.write() and "Changed" in twin.write()


def test_the_source_of_every_python_class_is_found():
    for name in set(parlour.__all__) - {"Batch", "Drawing", "Match", "Variant"}:
        if isinstance(kind := getattr(parlour, name), type):
            assert f"class {name}" in inspect.getsource(kind)


def test_the_pickles_of_version_0_1_0_load():
    old = pickle.loads(Path(__file__).with_name("pickles-0.1.0.pickle").read_bytes())
    assert old["match"].outcome == old["outcome"] and old["match"].action(0) == old["action"]
    assert old["simulation"].intervals == parlour.simulate("pig", 20, seed=1).intervals
    assert (type(old["error"]), old["error"].code) == (parlour.IllegalMove, "not_legal")
    assert (old["info"].name, len(old["solution"].values)) == ("target", 2)
    assert [node.text for node in old["line"].walk()] == ["e4", "d4", "e5"]
    assert old["state"].history() == [2] and old["state"].legal_actions() == [0, 1]
    assert old["gymnasium"].observation_space.contains(old["gymnasium"].step(0)[0])
    assert old["pettingzoo"].last()[0]["action_mask"].any()


def test_a_stored_opponent_of_version_0_1_0_plays_as_the_plain_tree_search():
    old, new = (parlour.gymnasium.env("reversi", "mcts(iterations=20)") for _ in range(2))
    old._opponent = pickle.loads(
        b"cfunctools\npartial\n(cparlour.gymnasium\n_play_as_bot\nI20\ntR."
    )
    for env in (old, new):
        env.reset(seed=1)
        for _ in range(5):
            env.step(env.action_masks().argmax())
    assert old.match.history == new.match.history and old.match.plies == 10
