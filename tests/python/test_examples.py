import os
import subprocess
import sys

import pytest

import parlour

SIX = ["chess", "international_draughts", "backgammon", "ludo", "block_dominoes", "pig"]


@pytest.mark.parametrize("game", SIX)
def test_one_seed_gives_the_same_game_in_c_and_python(run, game):
    match = parlour.Match(game, seed=2**63 + 5)
    while not match.is_over:
        match.play_random()
    assert run("random_game", game, 2**63 + 5).stdout == match.to_json() + "\n"


def test_the_rust_and_python_tours_print_the_same(run, root):
    python = subprocess.run(
        [sys.executable, "-X", "utf8", root / "examples/python/tour.py"],
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert run("tour").stdout == python.stdout
    assert "the bot plays Qh4#" in python.stdout


def test_a_game_from_outside_the_crate_gets_perft_and_a_bot(run):
    out = run("tic_tac_toe").stdout
    assert "perft(6) = 54720\n" in out and "perft(9) = 127872\n" in out
    assert out.endswith("full_board\n")


@pytest.mark.parametrize("game", SIX)
def test_the_c_front_end_plays_any_game(run, game):
    for seed in range(20):
        match = parlour.Match(game, seed=seed)
        match.play_chance()
        if match.turn == 0:
            break
    clicks = "".join(f"#{action}\n" for action in match.actions_of(match.legal_moves()[0]))
    out = run("front_end", game, seed, typed="nonsense\n" + clicks).stdout
    assert out.count("(unreadable)") == 1 and "(not_legal)" not in out
    assert out.endswith(" resigned\n")


def test_alphazero_learns_in_its_first_steps(root):
    output = subprocess.check_output(
        [sys.executable, root / "examples/python/alphazero", "--steps=70", "--trial-games=60"],
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        encoding="utf-8",
    )
    _, *trials = (line.split("\t") for line in output.splitlines())
    untrained, trained = (int(trial[-1].removesuffix("%")) for trial in trials)
    assert trained > untrained + 15
