"""Every game, by clicks and against Python."""

import random

import pytest
from visitor import PHONE_ON_ITS_SIDE

import parlour

SCREEN = PHONE_ON_ITS_SIDE["viewport"]


def play_some_plies(visitor, game):
    """Returns the plies at which the page waited for a person."""
    rng, offers, waits = random.Random(game), visitor.open(game), set()
    enough = offers["plies"] + 4
    for _ in range(100):
        if offers["phase"] == "over" or offers["plies"] >= enough:
            return waits
        waits.add(offers["plies"])
        for x, y in offers["places"]:
            assert 0 < x < SCREEN["width"] and 0 < y < SCREEN["height"], f"{game} hides a choice"
        visitor.press(*rng.choice(offers["places"]))
        offers = visitor.wait()
    raise AssertionError(f"100 clicks reached only ply {offers['plies']} of {game}")


@pytest.mark.parametrize("family", parlour.families())
def test_every_game_is_played_by_clicks_on_a_small_screen_and_waits_for_its_dice(visit, family):
    visitor = visit(device=PHONE_ON_ITS_SIDE)
    for game in parlour.games(family):
        waits = play_some_plies(visitor, game)
        played, twin = visitor.match(), parlour.Match(game, seed=1)
        has_dice = twin.layout()["max_dice"] > 0
        for move in played.history:
            if twin.turn == parlour.CHANCE:
                assert twin.plies in waits or not has_dice, f"{game} threw by itself"
                assert twin.play_random() == move, game
            else:
                twin.play(move)
        assert played.plies > 0, game
        rules = visitor["#rules"].text_content()
        assert "Rulings" in rules and "`" not in rules and "|---" not in rules, game


@pytest.mark.parametrize("share", [0.1, 0.9])
def test_a_click_beside_a_crossing_goes_to_the_nearest(visitor, share):
    visitor.open("go(size=9)")
    box = visitor['.cell[data-cell="E5"] > :first-child'].evaluate("n => n.getBoundingClientRect()")
    visitor.press(box["x"] + share * box["width"], box["y"] + share * box["height"])
    visitor.wait()
    assert visitor.match().history == ["E5"]
