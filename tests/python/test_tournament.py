import json
import math
import pickle
import signal
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from xml.etree import ElementTree

import pandas
import pytest

import parlour
from parlour import BadArgument, tournament

TWO = {"a": "random", "b": "random"}


def first_move(match):
    return match.legal_moves()[0]


def last_move(match):
    return match.legal_moves()[-1]


def never_stop(_match):
    return "roll"


def divide_by_zero(_match):
    return 1 / 0


def test_the_better_agent_is_rated_higher():
    result = tournament("pig", {"wary": last_move, "rash": never_stop}, 19, seed=1, target=200)
    assert (result.games, result.rotations, len(result.results)) == (20, 10, 20)
    assert result.wins == {"wary": 20, "rash": 0} and result.losses == {"wary": 0, "rash": 20}
    assert result.ratings["wary"] == pytest.approx(200 * math.log10(41))
    assert 0 < result.intervals["wary"][0] < result.intervals["wary"][1] == math.inf
    assert result.intervals["rash"][0] == -math.inf
    assert result.head_to_head == {"wary": {"rash": 1}, "rash": {"wary": 0}}
    assert result.head_to_head_intervals["rash"]["wary"] == result.score_intervals["rash"]
    assert result.utilities == {}


def test_each_game_has_its_seats_and_a_save():
    result = tournament("pig", ["random", first_move, last_move], 9, seed=1, players=4, target=10)
    winners = [game.agents[game.outcome.winners[0]] for game in result.results]
    assert result.wins == {it: winners.count(it) for it in ["random", "first_move", "last_move"]}
    for number, game in enumerate(result.results):
        match = game.to_match()
        assert (game.number, game.rotation) == (number, number // 3)
        assert (match.outcome, match.seed, match.plies) == (game.outcome, game.seed, game.plies)
        assert (match.spec, match.metadata) == (result.spec, {"agents": game.agents})
    with pytest.raises(parlour.Unsupported, match="no saves"):
        tournament("pig", TWO, 2, saves=False).results[0].to_match()


def test_a_game_for_points_has_mean_utilities():
    result = tournament("skat", TWO, 20, seed=1)
    for name, (low, high) in result.utility_intervals.items():
        seats = [it for g in result.results for it in zip(g.agents, g.outcome.scores, strict=True)]
        points = [score for agent, score in seats if agent == name]
        assert low < result.utilities[name] == pytest.approx(sum(points) / len(points))
        assert result.utilities[name] < high
    assert "utility" in str(result) and "utility_low" in result.to_dict()


def test_a_variant_and_a_position():
    variant = parlour.Variant('name = "mine"\nbase = "hearts"\n')
    start = parlour.Match(variant, seed=1)
    for _ in range(52):
        start.play_random()
    with ProcessPoolExecutor(1) as pool:
        result = tournament(variant, TWO, 2, executor=pool, position=start.position())
    match = result.results[1].to_match()
    assert (match.variant, match.at(0).position()) == (variant, start.position())


def test_openings_vary_the_games_of_agents_that_never_do():
    def games(**terms):
        result = tournament("reversi", [first_move, last_move], 8, seed=1, **terms)
        return [tuple(game.to_match().history) for game in result.results]

    assert len(set(games())) == 2
    varied = games(opening_moves=6)
    assert len(set(varied)) == 8
    assert [game[:6] for game in varied[::2]] == [game[:6] for game in varied[1::2]]
    assert len({game[:6] for game in games(opening_moves=6, paired=False)}) == 8


def test_a_function_sees_no_other_hand_and_no_seed_of_a_game():
    shown = []

    def peek(match):
        shown.append((match.seed, tuple(match.history[:32]), match.metadata))
        return first_move(match)

    result = tournament("skat", [peek, "random"], 2, seed=1)
    deals = {tuple(game.to_match().history[:32]) for game in result.results}
    seeds, hands, metadata = zip(*shown, strict=True)
    assert len(deals) == 1 and deals.isdisjoint(hands) and not any(metadata)
    assert len(set(seeds)) == len(seeds) and {1, result.results[0].seed}.isdisjoint(seeds)
    unpaired = tournament("skat", TWO, 2, seed=1, paired=False).results
    assert len({tuple(game.to_match().history[:32]) for game in unpaired}) == 2


def test_the_result_is_the_same_however_the_work_is_shared():
    def result(seed=5, **sharing):
        agents = ["mcts(iterations=2)", "random", first_move]
        return tournament("pig(players=4, target=10)", agents, 300, seed, **sharing)

    with ProcessPoolExecutor(2) as processes, ThreadPoolExecutor(3) as threads:
        others = [result(threads=3), result(executor=processes), result(executor=threads)]
    assert others == [result(threads=1)] * 3
    assert others[0].ratings != result(seed=6).ratings
    assert pickle.loads(pickle.dumps(others[0])) == others[0]


def test_a_result_prints_converts_and_plots(monkeypatch):
    odd = "<b>$\\x{$ &amp;"
    result = tournament("pig", {"rash": never_stop, odd: last_move}, 20, seed=1, target=200)
    lines = str(result).splitlines()
    assert lines[:2] == ["pig(target=200), seed 1", "20 games in 10 rotations"]
    assert lines[4].startswith(odd) and "+inf" in lines[4] and lines[5].startswith("rash")
    table = ElementTree.fromstring(result._repr_html_())
    assert [row[0].text for row in table.iter("tr")] == ["agent", odd, "rash"]
    assert dict(pandas.DataFrame(result.to_dict()).set_index("agent").rating) == result.ratings
    monkeypatch.setenv("MPLBACKEND", "agg")
    figure = result.plot()
    figure.canvas.draw()
    assert [label.get_text() for label in figure.axes[0].get_yticklabels()] == ["rash", odd]
    assert list(figure.axes[0].lines[-1].get_xdata()) == list(result.ratings.values())
    assert [line.get_marker() for line in figure.axes[0].lines] == list("<||>o")
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(parlour.Unsupported, match="matplotlib"):
        result.plot()


def test_the_command_gives_the_same_result(run, tmp_path):
    agents = {"random": "random", "b": "mcts(iterations=3,seconds=60)", "c": "bot(level=1)"}
    result = tournament("pig(target=20)", agents, 12, seed=2, opening_moves=1)
    listed = [f"random,b={agents['b']}", "c=bot(level=1)"]
    arguments = ["tournament", "pig(target=20)", "--games", 12, "--seed", 2, "--agents", *listed]
    arguments += ["--opening-moves", 1]
    assert run("parlour", *arguments).stdout == f"{result}\n"
    found = json.loads(run("parlour", *arguments, "--json", "--saves", "games").stdout)
    assert {agent["name"]: agent["rating"]["value"] for agent in found["agents"]} == result.ratings
    for game, told in zip(result.results, found["results"], strict=True):
        assert (told["agents"], told["seed"]) == (game.agents, str(game.seed))
        assert (tmp_path / f"games/{game.number:02}.json").read_text() == f"{game.save}\n"
    assert "not empty" in run("parlour", *arguments, "--saves", "games", status=1).stderr


@pytest.mark.parametrize(
    ("arguments", "kind", "cause"),
    [
        ({"games": 0}, BadArgument, "from 1 to 100000"),
        ({"games": 10**9}, BadArgument, "from 1 to 100000"),
        ({"games": 10**30}, BadArgument, "games is out of range"),
        ({"threads": 0}, BadArgument, "threads"),
        ({"seed": -1}, BadArgument, "seed"),
        ({"opening_moves": -1}, BadArgument, "opening_moves"),
        ({"opening_moves": 1.5}, TypeError, "'float'"),
        ({"spec": "eight_queens"}, parlour.Unsupported, "no opponents"),
        ({"agents": "random"}, BadArgument, "2 to 64 agents, not 1"),
        ({"agents": {str(it): "random" for it in range(65)}}, BadArgument, "not 65"),
        ({"agents": ["random", "random"]}, BadArgument, "two agents are called 'random'"),
        ({"agents": {**TWO, 3: "random"}}, BadArgument, "name is a string"),
        ({"agents": {**TWO, "c\n": "random"}}, BadArgument, "one line"),
        ({"agents": {**TWO, "c": 3}}, BadArgument, "string or a function"),
        ({"agents": {**TWO, "c": "bot(level=9)"}}, parlour.BadOption, "from 1 to 5"),
        ({"agents": {**TWO, "c": lambda _: "hold"}}, parlour.IllegalMove, "'c' in game 2 .*'hold'"),
        ({"agents": {**TWO, "c": lambda _: None}}, TypeError, "'c' must return .* not NoneType"),
        ({"agents": {**TWO, "c": divide_by_zero}}, ZeroDivisionError, "by the agent 'c'"),
    ],
)
def test_a_bad_request_names_its_cause(arguments, kind, cause):
    with pytest.raises(kind, match=cause):
        tournament(**{"spec": "pig", "agents": TWO, **arguments})


def test_an_agent_that_fails_in_another_process_is_named():
    with ProcessPoolExecutor(1) as pool, pytest.raises(ZeroDivisionError, match="agent 'c'"):
        tournament("pig", {"a": "random", "c": divide_by_zero}, 2, executor=pool)


@pytest.mark.parametrize("on_a_pool", [False, True])
def test_saves_that_will_not_fit_are_refused_early(on_a_pool):
    began = time.process_time()
    with ThreadPoolExecutor(1) as pool, pytest.raises(parlour.LimitExceeded, match="256 MiB"):
        tournament(
            "pig(target=1000, players=8)", TWO, 100_000, executor=pool if on_a_pool else None
        )
    assert time.process_time() - began < 30


@pytest.mark.parametrize("threads", [1, 2])
def test_it_shows_progress_and_stops_on_ctrl_c(threads, capsys):
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        tournament("reversi", ["random", "bot(seconds=600)"], threads=threads, progress=True)
    assert "0/200" in capsys.readouterr().err
