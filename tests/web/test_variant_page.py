"""Games of the visitor's own."""

from urllib.parse import quote_plus

from playwright.sync_api import expect

import parlour

NAME = "<b>six & co"
SIX = f"name = '{NAME}'\nbase = 'nine_mens_morris'\n[rules]\nin_hand = 6\n"


def arrive(visitor, name):
    expect(visitor["#game-name"]).to_have_text(name)
    visitor.game = f"variant:{name}"
    assert visitor.page.url.endswith(f"#game={quote_plus(visitor.game)}")
    expect(visitor["#table"]).to_have_attribute("data-phase", "input")


def test_a_file_is_played_and_survives_a_reload(newcomer):
    newcomer.follow()
    newcomer.upload(SIX.encode("utf-16"), "six.toml")
    arrive(newcomer, NAME)
    expect(newcomer["#rules"]).to_contain_text("in_hand = 6, instead of 9")
    newcomer.type("a1")
    expect(newcomer["#table"]).to_have_attribute("data-plies", "2")
    before = newcomer.match()
    newcomer.page.reload()
    arrive(newcomer, NAME)
    assert (newcomer.log(), before.variant) == (before.history, parlour.Variant(SIX))

    newcomer["#options-tab"].click()
    newcomer["[name=leaps]"].check()
    newcomer.button("Start with these options")
    expect(newcomer["#table"]).to_have_attribute("data-plies", "0")
    newcomer.button("New game")
    assert newcomer.match().variant.changes == {"in_hand": 6, "leaps": True}


def test_a_games_card_is_edited_and_a_fault_loses_nothing(newcomer):
    newcomer.open("nine_mens_morris")
    newcomer["#options-tab"].click()
    newcomer.button("Edit the card…")
    card = parlour.info("nine_mens_morris").card
    expect(newcomer["#card-text"]).to_have_value(card)
    newcomer["#card-text"].fill(card.replace("in_hand = 9", "in_hand = 99"))
    newcomer.button("Play this variant")
    expect(newcomer["#card-fault"]).to_contain_text("from 0 to 12")
    newcomer.reload()
    newcomer["#options-tab"].click()
    newcomer.button("Edit the card…")
    assert "in_hand = 99" in newcomer["#card-text"].input_value()
    newcomer["#card-text"].fill(card.replace("in_hand = 9", "in_hand = 4"))
    newcomer.button("Play this variant")
    arrive(newcomer, "my_nine_mens_morris")
    assert newcomer.match().variant.changes == {"in_hand": 4}


def test_an_option_moves_the_default_of_a_field(newcomer):
    newcomer.open("dice_morris")
    newcomer["#options-tab"].click()
    newcomer["[name=setup]"].select_option("cross")
    newcomer.button("Start with these options")
    expect(newcomer["[name=in_hand]"]).to_have_value("3")


def test_a_link_to_a_variant_that_this_browser_lacks_says_so(newcomer):
    newcomer.follow(game="variant:six")
    expect(newcomer["#notices"]).to_contain_text("open its file")


def test_a_variant_is_pasted_in_the_gallery(newcomer):
    newcomer.follow()
    newcomer.button("Variant…")
    newcomer["#card-text"].fill(SIX)
    newcomer.button("Play this variant")
    arrive(newcomer, NAME)
