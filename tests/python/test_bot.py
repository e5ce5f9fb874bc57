"""The bot's levels, analysis and stops, from Python and from the command."""

import pickle
import re
import threading
from types import SimpleNamespace

import pytest

import parlour
from parlour import BadArgument, Match, MoveValue

HOUR = 3600
QUESTIONS = pytest.mark.parametrize("ask", [Match.best_move, Match.analyse])


def before_fools_mate():
    match = Match("chess")
    for move in ["f3", "e5", "g4"]:
        match.play(move)
    return match


def test_a_level_and_a_seed_decide_the_move():
    match = Match("chess")

    def moves(level):
        return [match.best_move(level=level, seed=seed) for seed in range(6)]

    assert moves(1) == moves(1) != moves(2)
    assert len(set(moves(1))) > 1


def test_the_default_is_the_strongest_level():
    match = Match("pig", target=10)
    match.play("6")
    assert match.analyse(seed=1) == match.analyse(seed=1, level=5)


@QUESTIONS
@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        *[({"level": n}, BadArgument, "level must be from 1 to 5") for n in (0, 6, -1, 10**30)],
        ({"level": 2.5}, TypeError, "'float' .* integer"),
        ({"level": "3"}, TypeError, "'str' .* integer"),
        ({"level": 3, "iterations": 10}, BadArgument, "a level or iterations, not both"),
        ({"stop": True}, TypeError, "stop must have is_set"),
    ],
)
def test_bad_settings_are_refused(ask, arguments, error, cause):
    with pytest.raises(error, match=cause):
        ask(Match("chess"), **arguments)


@pytest.mark.parametrize("effort", [{"level": 2}, {"iterations": 100}, {"iterations": 1}])
def test_an_analysis_ranks_every_move_with_a_line_that_can_be_played(effort):
    match = before_fools_mate()
    values = match.analyse(seed=1, **effort)
    assert values[0] == MoveValue("d8h4", 1.0, ["d8h4"], 1)
    assert sorted(value.move for value in values) == sorted(match.legal_moves())
    assert values == sorted(values, reverse=True) and 0 <= values[-1].value < 1
    for value in values:
        assert value.line[0] == value.move
        copy = match.copy()
        for move in value.line:
            copy.play(move)


def test_an_analysis_cannot_peek():
    match = Match("block_dominoes", seed=1)
    match.play_chance()
    while len(match.legal_moves()) < 2:
        match.play_random()
    twin = match.resample(match.turn, seed=2)
    assert twin.history != match.history
    assert twin.analyse(level=2, seed=1) == match.analyse(level=2, seed=1)


def test_a_move_value_is_a_value():
    best, *_, worst = before_fools_mate().analyse(level=1, seed=1)
    copy = pickle.loads(pickle.dumps(worst))
    assert copy == worst != best and {copy, worst, best} == {worst, best}
    assert worst < best and best > worst and best >= worst and copy <= worst
    with pytest.raises(TypeError):
        sorted([best, 0.5])
    third = MoveValue("e2e4", 1 / 3, ["e2e4", "e7e5"], None)
    assert repr(third) == "MoveValue(move='e2e4', value=0.333, line=['e2e4', 'e7e5'], ends_in=None)"


@pytest.mark.parametrize("effort", [{"seconds": HOUR}, {"iterations": 10**12}])
def test_another_thread_stops_a_search_which_then_answers(effort):
    match, stop = Match("chess"), threading.Event()
    threading.Timer(0.1, stop.set).start()
    assert match.is_legal(match.best_move(stop=stop, **effort)) and stop.is_set()
    assert len(match.analyse(stop=stop, **effort)) == 20


@QUESTIONS
def test_a_fault_in_the_stop_ends_the_search(ask):
    answers = [False, False]
    with pytest.raises(IndexError):
        ask(Match("chess"), seconds=HOUR, stop=SimpleNamespace(is_set=answers.pop))


def test_gymnasium_seats_the_agent_that_is_named():
    def openings(opponent):
        env = parlour.gymnasium.env("chess", opponent, seat=1)
        return [env.reset(seed=seed) and env.match.history[0] for seed in range(6)]

    assert openings("bot(level=1)") == openings("Bot(level = 1)") != openings("bot(level=2)")
    assert openings("bot(level=1)") != openings("random")
    with pytest.raises(parlour.BadOption, match="level must be from 1 to 5"):
        parlour.gymnasium.env("chess", "bot(level=6)")


def test_the_command_plays_at_its_level(run):
    def game(seats, *effort):
        arguments = ["chess", "--seed", 1, "--seats", seats, *effort]
        return run("parlour", "play", *arguments, typed="e4\n").stdout

    beginners = game("bot", "--level", 1)
    assert beginners == game("bot", "--level", 1, "--seconds", HOUR) != game("bot", "--level", 2)
    assert "Black: " in game("human", "--seconds", 0)


def test_a_hint_shows_the_best_moves_whatever_the_level(run):
    def hint(*options):
        arguments = ["--position", before_fools_mate().position(), "--seats", "bot,human"]
        out = run("parlour", "play", "chess", "--seed", 1, *arguments, *options, typed="hint\n")
        return [line for line in out.stdout.splitlines() if re.match(r" +\d+%  ", line)]

    rows = hint("--level", 1)
    assert len(rows) == 3 and rows[0] == "   100%  Qh4# (wins at ply 1)" and ", " in rows[1]
    assert hint("--level", 2) == rows
    assert hint("--iterations", 9, "--language", "sk")[0].endswith("Dh4# (vyhráva 1. polťahom)")
