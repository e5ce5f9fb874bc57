"""Card games: clicks on cards, bids without typing, finished deals, and hands that stay hidden."""

import random
import re

import pytest
from playwright.sync_api import expect
from visitor import PHONE

CARD = re.compile(r"\b([2-9TJQKA])([CDHS])\b")
SUITS = ["♣", "♦", "♥", "♠", " of acorns", " of bells", " of hearts", " of leaves"]

# All that the table has ever held, in markup and in fields, is kept in `written`.
RECORD = """window.written = new Set();
new MutationObserver(() => {
    const table = document.getElementById("table")?.cloneNode(true);
    for (const prose of table?.querySelectorAll("#rules, #options") ?? []) prose.remove();
    if (table) written.add(table.outerHTML.replace(/ d="[^"]*"/g, ""));
}).observe(document, { childList: true, subtree: true, attributes: true });"""


def cards_on(visitor, cell):
    pieces = visitor[f'.piece[data-cell="{cell}"]']
    return pieces.evaluate_all("pieces => pieces.map(piece => piece.dataset.piece)")


def tap(visitor, card):
    box = visitor[f'.piece[data-piece="{card}"] rect'].first.bounding_box()
    visitor.press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def cards_written(visitor):
    """The cards that the page has named since the last call, in notation, signs or words."""
    text = visitor.page.evaluate("() => { const all = [...written]; written.clear(); return all }")
    text = " ".join(text).replace("\ufe0e", "")
    for letter, sign in zip("CDHS" * 2, SUITS, strict=True):
        text = text.replace(f"10{sign}", f"T{letter}").replace(sign, letter)
    return {rank + suit for rank, suit in CARD.findall(text)}


def cards_known(match, seat):
    return {rank + suit for rank, suit in CARD.findall(" ".join(match.log(seat)))}


@pytest.mark.chromium_only
def test_the_deal_needs_no_click_and_a_card_takes_one(visit):
    visitor = visit(device=PHONE)
    assert visitor.open("whist", bots=True)["plies"] == 52
    card = cards_on(visitor, "hand_0")[5]
    tap(visitor, card)
    visitor.wait()
    assert visitor.match().history[52] == card
    assert visitor.page.evaluate("() => document.documentElement.scrollWidth") == 390


def test_a_card_that_may_not_be_played_is_dimmed_and_refused(visitor):
    visitor.open("hearts(pass_to=none)")
    visitor.uncover()
    idle = visitor[".piece.idle"]
    expect(idle).to_have_count(12)
    tap(visitor, idle.first.get_attribute("data-piece"))
    expect(visitor["#message.refusal"]).to_contain_text("2♣")
    assert visitor.wait()["plies"] == 52


def test_cards_are_given_one_by_one_and_can_be_put_back(visitor):
    visitor.open("hearts", bots=True)
    first, second, third, fourth = cards_on(visitor, "hand_0")[:4]
    for card in [first, second, first]:
        tap(visitor, card)
    assert cards_on(visitor, "picked") == [second]
    for card in [third, fourth]:
        tap(visitor, card)
    visitor.wait()
    word, given = visitor.match().history[52].split(":")
    assert (word, set(given.split(","))) == ("give", {second, third, fourth})


@pytest.mark.chromium_only
def test_a_bidding_box_makes_a_bid_and_the_auction_is_shown(visit):
    visitor = visit(device=PHONE)
    visitor.open("bridge")
    visitor.uncover()
    assert visitor["#choices button"].count() == 1 + 7 + 5
    visitor.button("3")
    visitor.button("Bid 3NT")
    visitor.uncover()
    assert visitor[".levels button"].all_text_contents() == list("4567")
    visitor.button("Double")
    visitor.wait()
    assert visitor.match().history[52:] == ["bid:3N", "double"]
    assert visitor["#calls td"].all_text_contents() == ["3NT", "Double", "", ""]


def test_the_declarer_plays_the_dummys_cards(visitor):
    visitor.open("bridge")
    for call in ["bid:1N", "pass", "pass", "pass"]:
        visitor.uncover()
        visitor.type(call)
    visitor.uncover()
    tap(visitor, visitor.match().legal_moves()[0])
    visitor.button("I am Red")
    card = visitor.match().legal_moves()[0]
    assert card in cards_on(visitor, "hand_2")
    expect(visitor['.piece.idle[data-cell="hand_0"]']).to_have_count(13)
    tap(visitor, card)
    visitor.wait()
    assert visitor.match().history[-1] == card


def test_a_stepper_raises_by_any_amount(visitor):
    visitor.open("no_limit_holdem")
    visitor.uncover()
    visitor["#choices input"].fill("52")
    visitor.button("More")
    visitor.button("Raise 57")
    visitor.wait()
    assert visitor.match().history[-1] == "raise:57"


def test_a_finished_trick_stays_until_the_next_lead(visitor):
    visitor.open("whist")
    for _ in range(4):
        visitor.uncover()
        tap(visitor, visitor.match().legal_moves()[0])
    if visitor.wait()["phase"] == "covered":
        visitor.uncover()
    for card in visitor.match().history[-4:]:
        expect(visitor[f'.piece[data-piece="{card}"]']).to_be_visible()


def test_a_finished_deal_waits_and_the_next_has_its_own_calls(visitor):
    visitor.open("limit_holdem(deals=3)")
    visitor.uncover()
    visitor.button("Fold")
    assert visitor.wait()["phase"] == "between"
    ended = visitor.reload()
    assert (ended["phase"], ended["plies"]) == ("between", 5)
    expect(visitor["#calls"]).to_contain_text("Fold")
    visitor.button("Next deal")
    visitor.button("I am Blue")
    visitor.button("Call")
    assert visitor.reload()["plies"] == 10
    assert visitor["#calls td"].all_text_contents() == ["", "Call"]


@pytest.mark.parametrize("game", ["hearts", "gin_rummy", "prsi(players=4)"])
def test_no_card_of_a_bot_is_ever_named(newcomer, game):
    newcomer.page.add_init_script(RECORD)
    newcomer.open(game, bots=True)
    newcomer.play_at_random(random.Random(2), clicks=60, plies=14)
    written, match = cards_written(newcomer), newcomer.match()
    assert written and written <= cards_known(match, 0)
    assert cards_known(match, 1) - cards_known(match, 0)


@pytest.mark.parametrize("game", ["hearts", "black_peter(players=3)", "limit_holdem(deals=3)"])
def test_people_at_one_screen_see_only_their_own_cards(newcomer, game):
    newcomer.page.add_init_script(RECORD)
    rng, offers, viewer = random.Random(2), newcomer.open(game), None
    for _ in range(12):
        match = newcomer.match()
        assert cards_written(newcomer) <= cards_known(match, viewer)
        if offers["phase"] != "input":
            # What is on the screen now is for all to see.
            newcomer["#table"].evaluate("table => table.toggleAttribute('data-look')")
            assert cards_written(newcomer) <= cards_known(match, None)
            viewer = match.acting_seat if offers["phase"] == "covered" else None
        if offers["phase"] == "over":
            break
        newcomer.press(*rng.choice(offers["places"]))
        offers = newcomer.wait()
