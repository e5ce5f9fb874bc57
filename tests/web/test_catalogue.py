"""Every game, by clicks and against Python."""

import json
import random

import pytest

import parlour

FAMILIES = sorted({parlour.info(game).family for game in parlour.games()})
SEED = 2**64 - 59

WITH_LIBRARY = """async (argument) => {
    const { Parlour } = await import("./js/parlour.js");
    const module = await WebAssembly.compileStreaming(fetch("parlour.wasm"));
    const parlour = await Parlour.start(module);
    %s
}"""


def with_library(visitor, code, argument=None):
    visitor.follow(game="pig")
    return visitor.page.evaluate(WITH_LIBRARY % code, argument)


@pytest.mark.parametrize("family", FAMILIES)
def test_every_game_is_played_by_clicks(visitor, family):
    for game in parlour.games(family):
        visitor.open(game)
        end = visitor.play_at_random(random.Random(game), clicks=100, plies=4)
        played, twin = visitor.match(), parlour.Match(game, seed=1)
        for move in played.history:
            if twin.turn == parlour.CHANCE:
                assert twin.play_random() == move, game
            else:
                twin.play(move)
        assert len(played.history) == end["plies"] > 0, game
        rules = visitor["#rules"].text_content()
        assert "Rulings" in rules and "`" not in rules and "|---" not in rules, game


@pytest.mark.parametrize("share", [0.1, 0.9])
def test_a_click_beside_a_crossing_goes_to_the_nearest(visitor, share):
    visitor.open("go(size=9)")
    box = visitor['.cell[data-cell="E5"] > :first-child'].evaluate("n => n.getBoundingClientRect()")
    visitor.press(box["x"] + share * box["width"], box["y"] + share * box["height"])
    visitor.wait()
    assert visitor.match().history == ["E5"]


def test_a_seed_gives_the_games_and_the_bot_moves_of_python(visitor):
    code = """return parlour.games().map((game) => {
        const match = parlour.open(game, { seed: argument });
        let advice = null;
        while (match.turn !== null && match.plies < 300) {
            if (match.turn !== "chance") {
                advice ??= [match.bestMove(2, 7n), match.bestMove({ level: 3, seed: 7n })];
            }
            match.playRandom();
        }
        return [game, advice, match.save()];
    });"""
    played = with_library(visitor, code, str(SEED))
    assert [game for game, _, _ in played] == parlour.games()
    for game, advice, save in played:
        match, expected = parlour.Match(game, seed=SEED), None
        for _ in range(300):
            if match.is_over:
                break
            if match.turn != parlour.CHANCE and expected is None:
                expected = [match.best_move(iterations=2, seed=7), match.best_move(level=3, seed=7)]
            match.play_random()
        assert (advice, json.loads(save)) == (expected, json.loads(match.to_json())), game


def test_what_needs_a_clock_or_threads_is_refused(visitor):
    code = """const { Abi } = await import("./js/abi.js");
    const abi = new Abi(await WebAssembly.instantiate(module));
    const match = abi.output("match_new", "chess", 1n);
    const count = abi.value("memory_new", 8);
    const calls = [
        () => abi.output("match_best_move", match, 0n, 100, 1n),
        () => abi.run("match_perft", match, 4, 2, 0, true, count),
        () => abi.run("match_perft", match, 4, 1, 1, true, count),
    ];
    return calls.map((call) => {
        try {
            call();
            return "ok";
        } catch (error) {
            return error.code ?? String(error);
        }
    });"""
    assert with_library(visitor, code) == ["unsupported", "unsupported", "ok"]
