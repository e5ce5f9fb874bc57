import json
import pickle

import pytest

import parlour


def test_pig_to_ten_has_its_published_value_and_a_line_that_replays():
    match = parlour.Match("pig", target=10)
    solution = match.solve()
    assert solution.values == pytest.approx([0.7094, 0.2906], abs=1e-4)
    assert pickle.loads(pickle.dumps(solution)) == solution
    assert match.history == []
    for move in solution.line:
        match.play(move)
    assert match.solve() == parlour.Solution([float(r == 1) for r in match.outcome.ranks], [], 0)


def test_dominosa_is_solved_once_dealt():
    match = parlour.Match("dominosa", seed=3)
    with pytest.raises(parlour.Unsupported, match="hidden"):
        match.solve()
    match.play_chance()
    for move in match.solve().line:
        match.play(move)
    assert match.outcome.winners == [0]


@pytest.mark.parametrize("game", ["chess", "solitaire"])
def test_it_stops_past_max_states(game):
    with pytest.raises(parlour.LimitExceeded, match=r"more than 20 positions.*max_states"):
        parlour.Match(game).solve(max_states=20)


@pytest.mark.parametrize("max_states", [0, -1, 10**30])
def test_an_absurd_limit_is_refused(max_states):
    with pytest.raises(parlour.BadArgument, match="max_states"):
        parlour.Match("pig").solve(max_states)


def test_the_command_agrees_with_python(run):
    match = parlour.Match("domino_fractions")
    match.play("1/2@1")
    match.play("1/3@1")
    line = match.solve().line
    arguments = ["parlour", "solve", "domino_fractions", "--moves", "1/2@1", "1/3@1"]
    assert run(*arguments).stdout == f"seat 0: 1.000000\nline: {' '.join(line)}\n"
    result = json.loads(run(*arguments, "--json").stdout)
    assert (result["values"], result["line"]) == ([1.0], line)
