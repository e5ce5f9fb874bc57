"""Real dice, and what a backgammon match announces."""

import random

import pytest
from playwright.sync_api import expect

import parlour

pytestmark = pytest.mark.both_browsers

OPENING = ["5-6", "13/7 13/8"]


def test_the_page_waits_for_a_second_throw_and_takes_back_a_mistyped_one_alone(visitor):
    visitor.open("ludo(players=4)", bots=True, seed=3)
    visitor.type("6", "B-1")
    assert visitor.wait()["plies"] == 2
    visitor.type("5")
    visitor.button("Undo")
    visitor.type("2")
    assert visitor.log() == ["6", "B-1", "2"]


def test_backgammon_waits_for_the_opening_throw_and_after_roll(visitor):
    visitor.open("backgammon(cube=true)")
    visitor.type(*OPENING)
    visitor.button("Roll")
    assert visitor.wait()["plies"] == 3
    visitor.type("2-1", "24/21", "6-6")
    assert visitor.log()[3:] == ["2-1", visitor.match().history[4], "roll", "6-6"]


def test_a_whole_game_is_played_with_real_dice_for_the_bot_too(visit):
    visitor, rng = visit(stored={"parlour:throwing": "real"}), random.Random(1)
    offers, typed = visitor.open("pig(target=20)", bots=True), []
    while offers["phase"] != "over":
        if visitor.match().turn == parlour.CHANCE:
            typed.append(str(rng.randint(1, 6)))
            visitor.type(typed[-1])
        else:
            visitor.type("stop")
        offers = visitor.wait()
    throws = [entry for entry in visitor.match().entries() if entry.is_chance]
    assert [entry.text for entry in throws] == typed
    assert {entry.seat for entry in throws} == {0, 1}


def test_the_page_throws_after_a_move_for_those_who_prefer_that(visitor):
    visitor.open("pig")
    visitor["#options-tab"].click()
    visitor["#throwing"].select_option("prompt")
    visitor.type("4", "roll")
    expect(visitor["#log li"]).to_have_count(3)


def test_a_match_announces_a_double_the_end_of_a_game_and_the_crawford_game(visitor):
    visitor.open("backgammon(cube=true,match_length=3)")
    said = visitor["#announcement"]
    visitor.type(*OPENING, "double")
    expect(said).to_have_text("White offers to double the stake to 2.")
    visitor.button("Drop")
    expect(said).to_have_text("White wins the game and 1 point. The score is 1\u20130.")
    visitor.type("5-6")
    expect(said).to_have_text("")
    visitor.button("Resign", "Resign: single")
    visitor.reload()
    expect(said).to_contain_text("The score is 2\u20130. This is the Crawford game")
    visitor.type("5-6")
    expect(said).to_have_text("This is the Crawford game: nobody may double.")


def test_the_points_are_numbered_for_the_person_who_moves(visitor):
    visitor.open("backgammon")
    corner = visitor['.cell[data-cell="1"] text']
    visitor.type("5-6")
    expect(corner).to_have_text("24")
    visitor.type("13/7 13/8")
    expect(corner).to_have_text("1")
