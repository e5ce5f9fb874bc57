"""No tab and no link loses a match."""

import json
import random
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.both_browsers

DEAFEN = """for (const type of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
}"""
HAS_STORED = """plies => JSON.parse(JSON.parse(localStorage["parlour:match:chess"]).save)
    .moves.length === plies"""


def link_of(visitor):
    return dict(parse_qsl(urlsplit(visitor.page.url).fragment))


def test_tabs_follow_each_other(newcomer):
    newcomer.open("chess", bots=True)
    other = newcomer.new_tab()
    for mover, follower, move, plies in [(other, newcomer, "a3", 2), (newcomer, other, "h3", 4)]:
        mover.page.bring_to_front()
        mover.type(move)
        for tab in [mover, follower]:
            expect(tab["#log li"]).to_have_count(plies)
        follower.button("Turn board")
        assert follower.log() == mover.log() and mover.match().plies == plies
    other.button("New game", "Start a new game")
    expect(newcomer["#log li"]).to_have_count(0)
    assert "seed" not in link_of(newcomer)


def test_a_tab_that_has_heard_nothing_writes_nothing(newcomer):
    newcomer.page.add_init_script(DEAFEN)
    newcomer.open("chess")
    other = newcomer.new_tab()
    other.type("e4", "e5")
    newcomer.page.bring_to_front()
    newcomer.page.wait_for_function(HAS_STORED, arg=2)
    newcomer.button("Turn board")
    assert newcomer.log() == []
    newcomer.click("d2", "d4")
    expect(newcomer[".notice"]).to_contain_text("moved on in another tab")
    assert (newcomer.log(), newcomer.match().history) == (["e4", "e5"], ["e2e4", "e7e5"])


def test_a_link_keeps_its_particulars_and_restarts_nothing_unasked(visitor):
    link = {"game": "zeppelin", "seed": "4", "seats": "person,person"}
    visitor.open("zeppelin", seed=4)
    visitor.play_at_random(random.Random(1), clicks=20, plies=3)
    played = visitor.log()
    assert link_of(visitor) == link
    visitor.reload()
    assert (visitor.log(), visitor[".notice"].count()) == (played, 0)

    visitor.open("pig")
    visitor.game = "zeppelin"
    visitor.follow(**link)
    expect(visitor[".notice"]).to_contain_text("goes on where you left it")
    assert visitor.log() == played
    visitor.follow(**link | {"seed": 5})
    visitor.button("Keep playing")
    assert (visitor.log(), link_of(visitor)) == (played, link)
    visitor.follow(**link | {"seed": 5})
    visitor.button("Start the new match")
    assert (visitor.log(), visitor.match().seed) == ([], 5)


def test_the_address_repeats_the_match_with_its_bots_elsewhere(visit):
    first, second = visit(), visit(stored={"parlour:strength": "strong"})
    first.open("gomoku(size=9)", bots=True, seed=2**70)
    assert link_of(first)["game"] == "gomoku(size=9)"
    second.page.goto(first.page.url)
    for visitor in [first, second]:
        visitor.play_at_random(random.Random(1), clicks=9, plies=8)
    assert first.log() == second.log()


def test_the_key_of_a_match_without_a_seed_stays_out_of_the_address(visitor):
    visitor.game = "ludo"
    visitor.follow(game="ludo(players=3)", seats="person,person,bot")
    visitor.wait()
    visitor.button("Throw")
    match = visitor.match()
    assert link_of(visitor) == {"game": "ludo(players=3)", "seats": "person,person,bot"}
    assert visitor.reload()["plies"] == 1
    visitor.upload(match.to_json().encode())
    expect(visitor[".notice"]).to_contain_text("replaces the match")
    assert json.loads(match.to_json())["seed"] not in visitor.page.url
