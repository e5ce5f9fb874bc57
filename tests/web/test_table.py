"""Marks, refusals, tools, bots and secrets."""

import random

import pytest
from playwright.sync_api import expect
from visitor import PHONE

import parlour

COUNT_ANIMATIONS = """window.animated = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
    animated.push([this.parentNode.dataset?.piece, frames.length]);
    return animate.call(this, frames, timing);
};"""


def test_a_chosen_piece_shows_its_targets(visitor):
    visitor.open("chess")
    assert len(visitor.marked("origin")) == 10
    visitor.click("g1")
    assert (visitor.marked("chosen"), visitor.marked("target")) == (["g1"], ["f3", "h3"])
    visitor.click("e2")
    assert visitor.marked("target") == ["e3", "e4"]
    visitor.click("e2")
    assert visitor.marked("chosen") == []


def test_a_refused_click_gives_the_reason(visitor):
    for spec, moves, cells, reason in [
        ("chess", [], ["a1", "a4"], "way to a4 is blocked"),
        ("chess", ["e4", "e5", "d4", "Bb4+"], ["a2", "a3"], "king is in check"),
        ("chess", [], ["b1", "e5"], "cannot go to e5"),
        ("czech_draughts", ["c3-d4", "f6-e5"], ["a3", "b4"], "You must capture"),
        ("gomoku", ["h8"], ["h8"], "no room on h8"),
        ("halma", [], ["e1", "h10"], "No step or jump leads from e1 to h10"),
    ]:
        visitor.open(spec)
        visitor.type(*moves)
        visitor.click(*cells)
        expect(visitor["#message.refusal"]).to_contain_text(reason)
        assert visitor.wait()["plies"] == len(moves)


def test_moves_and_real_dice_can_be_typed(visitor):
    visitor.open("chess")
    visitor.type("Nf3", "Ke7")
    expect(visitor["#message.refusal"]).to_contain_text("e7")
    expect(visitor["#typed"]).to_have_value("Ke7")
    assert visitor.log() == ["Nf3"]
    visitor.open("snakes_and_ladders")
    visitor.type("5")
    assert visitor.log() == ["5"]


def test_an_unfinished_move_is_shown_kept_and_cancelled(visitor):
    visitor.open("halma")
    visitor.click("e1")
    assert "f1" in visitor.marked("target")
    visitor.click("a5")
    visitor.reload()
    expect(visitor["#message"]).to_contain_text("So far: from a5")
    visitor.button("Cancel")
    assert visitor.match().pending == [] and visitor.marked("target") == []


def test_a_hint_marks_a_win_in_one(visitor):
    visitor.open("chess")
    visitor.type("f3", "e5", "g4")
    visitor.button("Hint")
    expect(visitor["#message"]).to_have_text("Try d8h4.")
    assert visitor.marked("hinted") == ["d8", "h4"]


def test_a_claim_and_a_resignation_end_the_game_and_can_be_undone(visitor):
    visitor.open("chess")
    visitor.type(*["Nf3", "Nf6", "Ng1", "Ng8"] * 2)
    visitor.button("Claim a draw: threefold repetition")
    expect(visitor["#status"]).to_have_text("Draw: threefold repetition")
    visitor.button("Undo")
    visitor.button("Resign", "Yes, resign")
    expect(visitor["#status"]).to_contain_text("Black wins")
    assert visitor.wait()["plies"] == 8


def test_undo_takes_back_the_bots_reply_too(visitor):
    visitor.open("chess", bots=True)
    expect(visitor["#undo"]).to_be_disabled()
    visitor.click("e2", "e4")
    assert visitor.wait()["plies"] == 2
    visitor.button("Undo")
    assert visitor.wait()["plies"] == 0


@pytest.mark.parametrize("interruption", [["Undo"], ["New game", "Start a new game"]], ids=" ".join)
def test_the_page_works_while_the_bot_thinks_and_drops_its_answer(newcomer, interruption):
    # The worker's answers are held back, as if the search went on.
    newcomer.page.add_init_script("""window.held = [];
        Object.defineProperty(Worker.prototype, "onmessage", { set(listener) {
            this.addEventListener("message", (event) => held.push(() => listener(event)));
        } });""")
    newcomer.open("chess", bots=True)
    newcomer.click("e2", "e4")
    newcomer.page.wait_for_function("() => held.length === 1")
    expect(newcomer["#table"]).to_have_attribute("data-phase", "thinking")
    newcomer.button(*interruption)
    newcomer.click("d2", "d4")
    newcomer.page.wait_for_function("() => held.length === 2")
    newcomer.page.evaluate("() => new Promise((done) => (held[0](), setTimeout(done, 50)))")
    assert newcomer.log() == ["d4"]
    newcomer.page.evaluate("() => held[1]()")
    assert newcomer.wait()["plies"] == 2


def test_a_bot_takes_over_a_seat(visitor):
    visitor.open("czech_draughts")
    visitor.page.get_by_label("Who plays White").select_option("bot")
    assert visitor.wait()["plies"] == 1


def tiles_in(visitor):
    return set(visitor[".piece"].evaluate_all("pieces => pieces.map(p => p.dataset.piece)"))


def tiles_seen_by(match, seat):
    return {piece["name"] for piece in match.view(seat)["pieces"]}


def test_the_cover_hides_both_hands_between_people(visitor):
    assert visitor.open("block_dominoes")["phase"] == "covered"
    for _ in range(3):
        match = visitor.match()
        assert (tiles_in(visitor), visitor.log()) == (tiles_seen_by(match, None), match.log(None))
        visitor.uncover()
        assert tiles_in(visitor) == tiles_seen_by(match, match.turn) != tiles_seen_by(match, None)
        assert visitor.log() == match.log(match.turn)
        assert visitor.reload()["phase"] == "covered"
        visitor.uncover()
        visitor["#typed"].fill("half a secret")
        assert visitor.play_at_random(random.Random(1), clicks=5, plies=1)["phase"] == "covered"
        expect(visitor["#typed"]).to_have_value("")


def test_a_bots_hand_never_reaches_the_page(newcomer):
    newcomer.page.add_init_script("""window.shown = new Set();
        new MutationObserver(() => {
            const pieces = document.querySelectorAll(".piece, .ghost");
            for (const { dataset } of pieces) shown.add(dataset.piece);
        }).observe(document, { childList: true, subtree: true });""")
    newcomer.open("block_dominoes", bots=True)
    newcomer.play_at_random(random.Random(1), clicks=12, plies=3)
    match = newcomer.match()
    assert set(newcomer.page.evaluate("() => [...shown]")) == tiles_seen_by(match, 0)
    assert newcomer.log() == match.log(0) != match.history


@pytest.mark.chromium_only
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_move_is_animated_along_its_effects_unless_motion_is_reduced(visit, motion):
    visitor = visit(pace="normal", reduced_motion=motion)
    visitor.page.add_init_script(COUNT_ANIMATIONS)
    visitor.open("czech_draughts", position="W:Wa1:Bb2,d4,h8")
    visitor.type("a1xe5")
    animated = visitor.page.evaluate("() => animated.filter(([piece]) => piece?.startsWith('w'))")
    assert [frames for _, frames in animated] == ([] if motion == "reduce" else [3])


def test_a_race_is_animated_cell_by_cell(visit):
    start = parlour.Match("ludo", seed=1)
    for move in ["6", "B-1", "4"]:
        start.play(move)
    visitor = visit(pace="normal", reduced_motion="no-preference")
    visitor.page.add_init_script(COUNT_ANIMATIONS)
    visitor.open("ludo", position=start.position())
    visitor.type("1-5")
    assert ["red_peg", 5] in visitor.page.evaluate("() => animated")


def test_the_keyboard_alone_makes_a_move(visitor):
    visitor.open("chess")
    visitor['.mark[tabindex="0"]'].focus()
    expect(visitor[":focus"]).to_have_attribute("aria-label", "white knight on b1")
    for key in ["ArrowUp", "ArrowRight", "Enter", "ArrowUp", "Enter"]:
        visitor.page.keyboard.press(key)
    assert visitor.log() == ["c4"]
    expect(visitor[".mark:focus"]).to_have_count(1)


def test_options_start_a_new_match_or_say_what_is_wrong(visitor):
    visitor.open("gomoku")
    visitor["#options-tab"].click()
    visitor["[name=size]"].fill("99")
    visitor["#start"].click()
    expect(visitor["#setup-fault"]).to_contain_text("size must be")
    visitor["[name=size]"].fill("9")
    visitor["[name=exact_five]"].check()
    visitor["#seed"].fill(str(2**64 - 1))
    visitor["#start"].click()
    expected = parlour.Match("gomoku(size=9,exact_five=true)", seed=2**64 - 1)
    assert visitor.match().to_json() == expected.to_json()


@pytest.mark.chromium_only
def test_a_phone_needs_no_scrolling_sideways(visit):
    visitor = visit(device=PHONE, color_scheme="dark")
    visitor.follow()
    expect(visitor["#found"]).to_have_text(f"{len(parlour.games())} games")
    assert visitor.page.evaluate("() => document.documentElement.scrollWidth") == 390
    for spec in ["ludo(players=4)", "black_white_halma", "backgammon", "sailors_die"]:
        visitor.open(spec)
        visitor.play_at_random(random.Random(1), clicks=20, plies=2)
        assert visitor.page.evaluate("() => document.documentElement.scrollWidth") == 390
