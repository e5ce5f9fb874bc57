"""The library's words, as the page shows them."""

import re

import pytest
from playwright.sync_api import expect

import parlour

pytestmark = pytest.mark.both_browsers

INTERNAL = re.compile(r"[Aa]ction \d|[Ss]eat \d|[a-z]_[a-z]")


def refusal(visitor):
    expect(visitor["#message.refusal"]).to_be_visible()
    return visitor["#message"].text_content()


def test_a_wrong_click_is_explained_without_numbers_or_codes(visitor):
    for game in ["chinese_checkers", "halma", "amazons", "nine_mens_morris"]:
        visitor.open(game)
        if game == "nine_mens_morris":
            visitor.click("a1")
        pieces = visitor.match().view()["pieces"]
        others = next(it for it in pieces if it["seat"] != visitor.match().turn)
        visitor.click("a1" if game == "nine_mens_morris" else others["cell"])
        assert not INTERNAL.search(refusal(visitor)), game
    visitor.open("eight_queens")
    visitor.click("a1", "b2")
    assert "a1" in refusal(visitor) or "attack" in refusal(visitor)


def test_the_click_that_draughts_advises_is_accepted(visitor):
    visitor.open("international_draughts", position="W:W37,50:B32,22,12,5")
    visitor.click("50", "45")
    origin, target = re.findall(r"\d+", refusal(visitor))[:2]
    visitor.click(origin, target)
    assert visitor["#message.refusal"].count() == 0
    visitor.click("8")
    assert visitor.match().history == ["37x8"]


def play_to_the_end(visitor, game):
    match = parlour.Match(game, seed=1)
    while not match.is_over:
        match.play_random()
    visitor.open_match(match)
    return match, visitor["#status"].text_content()


def test_the_result_gives_the_losers_reason_to_the_loser(visitor):
    match, status = play_to_the_end(visitor, "slow_peter")
    names = [seat["name"] for seat in match.layout()["seats"]]
    loser = names[match.outcome.ranks.index(max(match.outcome.ranks))]
    assert loser in status.partition(": ")[2] and not INTERNAL.search(status)


def test_draw_dominoes_shows_the_final_pips(visitor):
    _, status = play_to_the_end(visitor, "draw_dominoes")
    assert re.search(r"pips left: Red \d+ and Blue \d+", status)


def test_check_and_the_removal_after_a_mill_are_said(visitor):
    visitor.open("chess")
    visitor.type("e4", "f5", "Qh5")
    expect(visitor["#status"]).to_contain_text("check")
    visitor.open("nine_mens_morris")
    visitor.click("a1", "b2", "d1", "d2", "g1")
    expect(visitor["#message"]).to_contain_text("Remove")


def test_the_rules_have_no_seat_numbers_and_no_codes_of_endings(visitor):
    for game, code in [("draw_dominoes", "went_out"), ("zeppelin", "last_seat_in")]:
        visitor.open(game)
        rules = visitor["#rules"].text_content()
        assert code in parlour.info(game).rules and code not in rules
        assert not re.search(r"[Ss]eat \d", rules)


def test_zeppelins_numbers_lie_over_its_tokens(visitor):
    visitor.open("zeppelin")
    visitor.type("3")
    order = visitor[".board :is(.piece, text)"].evaluate_all(
        "all => all.map(it => it.matches('text') ? it.textContent : `on ${it.dataset.cell}`)"
    )
    assert "3" in order[order.index("on cell_3") :]
