"""A seed gives the same games, views and bot in JavaScript as in Python."""

import dataclasses
import json
import re

from node import printed_by

import parlour

SEED = 2**200 + 1


def computed(body):
    start = 'import * as parlour from "parlour"; const work = () => {'
    return json.loads(printed_by(f"{start}{body}}}; console.log(JSON.stringify(work()));"))


def respelled(value):
    """For values that hold no names as keys."""
    if dataclasses.is_dataclass(value):
        return respelled(dataclasses.asdict(value))
    if isinstance(value, dict):
        camel = {key: re.sub("_(.)", lambda it: it[1].upper(), key) for key in value}
        return {camel[key]: it if key == "params" else respelled(it) for key, it in value.items()}
    return [respelled(item) for item in value] if isinstance(value, list | tuple) else value


def test_every_game_is_played_and_advised_alike():
    played = computed(f"""return parlour.games().map((game) => {{
        const match = new parlour.Match(game, {{ seed: {SEED}n }});
        let advice = null;
        while (!match.isOver && match.plies < 300) {{
            if (match.turn !== parlour.CHANCE) {{
                advice ??= [{{ iterations: 2 }}, {{ level: 3 }}].map((search) =>
                    match.bestMove({{ ...search, seed: match.seed }}));
            }}
            match.playRandom();
        }}
        return [game, advice, match.toJson(), match.scene(0), match.entries(0).at(-1)];
    }});""")
    assert [game for game, *_ in played] == parlour.games()
    for game, advice, save, scene, entry in played:
        match, expected = parlour.Match(game, seed=SEED), None
        while not match.is_over and match.plies < 300:
            if match.turn != parlour.CHANCE and expected is None:
                searches = [{"iterations": 2}, {"level": 3}]
                expected = [match.best_move(**search, seed=SEED) for search in searches]
            match.play_random()
        assert (advice, json.loads(save)) == (expected, json.loads(match.to_json())), game
        assert [scene, entry] == respelled([match.scene(0), match.entries(0)[-1]]), game


def test_analyses_simulations_and_resamples_are_alike():
    values, rates, history = computed(f"""
        const dominoes = new parlour.Match("block_dominoes", {{ seed: 1 }});
        dominoes.playChance();
        return [
            [1, 2, 3].map((level) => new parlour.Match("chess").analyse({{ level, seed: 7 }})),
            parlour.simulate("pig", {{ games: 200, seed: 2n ** 63n + 1n, players: 3 }}).winRates,
            dominoes.resample(0, {SEED}n).history,
        ];""")
    chess, dominoes = parlour.Match("chess"), parlour.Match("block_dominoes", seed=1)
    dominoes.play_chance()
    assert values == respelled([chess.analyse(level=level, seed=7) for level in (1, 2, 3)])
    assert rates == parlour.simulate("pig", 200, seed=2**63 + 1, players=3).win_rates
    assert history == dominoes.resample(0, SEED).history
