"""Double clicks, questions, the move list, draw offers, a seat that leaves, and Slovak."""

import pytest
from playwright.sync_api import expect
from visitor import PHONE

import parlour

pytestmark = pytest.mark.both_browsers


def press_twice(visitor, name):
    """Twice at one place, as a finger does, whatever is there by then."""
    visitor.let_go()
    box = visitor.named(name).bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if visitor.taps:
        for _ in range(2):
            visitor.page.touchscreen.tap(*place)
    else:
        visitor.page.mouse.dblclick(*place)
    return visitor.wait()


def test_a_double_click_presses_one_button(newcomer):
    check_double_presses(newcomer)


@pytest.mark.chromium_only
def test_a_double_tap_presses_one_button(visit):
    check_double_presses(visit(device=PHONE))


def check_double_presses(visitor):
    # Half a second lasts a minute, so that a slow machine does not part the two presses.
    visitor.page.add_init_script("""const wait = setTimeout;
        window.setTimeout = (work, time) =>
            wait(work, time === 500 && window.isSlow ? 60000 : time);""")

    def twice(name):
        visitor.let_go()
        visitor.page.evaluate("() => { window.isSlow = true }")
        offers = press_twice(visitor, name)
        visitor.page.evaluate("""() => {
            window.isSlow = false;
            for (const shield of document.querySelectorAll(".shield")) shield.remove();
        }""")
        return offers

    visitor.open("backgammon(cube=true)")
    visitor.type("5-6", "13/7 13/8")
    assert not twice("Double")["isAsking"]
    assert visitor.log()[2:] == ["double"]
    assert twice("New game")["isAsking"]
    visitor.button("Cancel")
    visitor.open("pig")
    assert twice("Throw")["plies"] == 1
    visitor.open("oklahoma")
    assert twice("I am Red")["plies"] == 0


def test_a_button_that_stays_can_be_pressed_twice_at_once(visitor):
    visitor.open("chess")
    visitor.type("e4", "e5", "d4")
    assert press_twice(visitor, "Undo")["plies"] == 1


def test_resign_and_new_game_ask_first(visitor):
    visitor.open("chess")
    visitor.type("e4")
    visitor.button("Resign", "Cancel", "New game")
    visitor.page.keyboard.press("Escape")
    assert (visitor.wait()["phase"], visitor.log()) == ("input", ["e4"])
    visitor.button("Resign", "Yes, resign")
    expect(visitor["#status"]).to_contain_text("White wins")
    visitor.button("Undo", "New game", "Start a new game")
    assert visitor.log() == []


def test_the_move_list_goes_back_and_forth_and_survives_a_reload(visitor):
    visitor.open("chess", bots=True)
    for move in ["Nf3", "g3"]:
        visitor.type(move)
        visitor.wait()
    played = visitor.log()
    visitor.button("Undo", "Undo")
    visitor.reload()
    assert visitor["#log .ahead"].all_text_contents() == played
    visitor.button("Redo")
    assert visitor.log() == played[:2]
    visitor["#log-tab"].click()
    visitor["#log li"].nth(2).click()
    assert (visitor.wait()["phase"], visitor.log()) == ("between", played[:3])
    visitor["#log"].press("ArrowDown")
    assert visitor.log() == played
    visitor.button("Undo")
    visitor.type("h3")
    expect(visitor["#redo"]).to_be_disabled()


def test_a_person_or_a_bot_answers_the_offer_of_a_draw(visitor):
    visitor.open("chess")
    visitor.button("Offer draw", "Decline")
    expect(visitor["#message"]).to_have_text("Black declines the draw.")
    visitor.button("Offer draw", "Accept the draw")
    assert visitor.match().outcome.reason == "agreement"
    visitor.open("chess", bots=True, position="3qk3/8/8/8/8/8/P7/4K3 w - - 0 1")
    visitor.button("Offer draw")
    expect(visitor["#message"]).to_have_text("Black declines the draw.")
    visitor.open("chess", bots=True, position="4k3/p7/8/8/8/8/8/3QK3 w - - 0 1")
    visitor.button("Offer draw")
    expect(visitor["#status"]).to_contain_text("Draw")


def test_the_offer_of_a_draw_shows_no_hand_to_those_who_answer(visitor):
    visitor.open("block_dominoes")
    visitor.uncover()
    visitor.button("Offer draw")
    assert visitor.wait()["isAsking"]
    assert visitor['.piece:not([data-piece="hidden_tile"])'].count() == 0


def test_a_seat_leaves_and_the_others_play_on(visitor):
    visitor.open("pig(players=3)")
    visitor.button("Leave", "Blue leaves")
    expect(visitor["#seats .gone:visible"]).to_have_count(1)
    visitor.type("1")
    expect(visitor["#status"]).to_contain_text("Green")
    visitor.button("Undo", "Undo")
    assert visitor.match().withdrawn == []


def test_a_slovak_browser_gets_the_whole_page_in_slovak(visit):
    visitor = visit(locale="sk-SK")
    visitor.follow()
    expect(visitor["#found"]).to_have_text(f"{len(parlour.games())} hier")
    visitor.open("chess")
    visitor.type("Jf3", "Ke3")
    expect(visitor["#status"]).to_have_text("Na ťahu je Čierny")
    with pytest.raises(parlour.IllegalMove) as refused:
        visitor.match().play("Ke3", language="sk")
    expect(visitor["#message"]).to_have_text(str(refused.value))
    assert visitor.log() == ["Jf3"]

    visitor.open("backgammon(cube=true)")
    visitor.type("5-6", "13/7 13/8")
    own_words = visitor[
        ":is(button, h1, th, label > span, #status):not(#rules *, #game-options *, [hidden])"
    ]
    slovak = set(own_words.all_text_contents())
    visitor["#language"].select_option("en")
    assert slovak & set(own_words.all_text_contents()) <= {"", "Variant…", "Backgammon"}
    visitor.reload()
    expect(visitor["#undo"]).to_have_text("Undo")
