"""Dragging, castling, chains, the keyboard and small screens."""

import pytest
from playwright.sync_api import expect
from visitor import PHONE, PHONE_ON_ITS_SIDE

import parlour

pytestmark = pytest.mark.both_browsers

IS_IN_SIGHT = """node => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const points = [top + 2, bottom - 2].map((y) => [(left + right) / 2, y]);
    return points.every((point) => document.elementFromPoint(...point) === node);
}"""


def test_pieces_are_dragged_by_a_mouse(visitor):
    for spec, moves, origin, target, played in [
        ("chess", [], "g1", "f3", "g1f3"),
        ("halma", [], "e1", "f1", "e1-f1"),
        ("backgammon", ["6-5"], "24", "13", "24/18 18/13"),
    ]:
        visitor.open(spec)
        visitor.type(*moves)
        visitor.drag(origin, target)
        assert visitor.match().history == [*moves, played]


def test_a_piece_that_is_dropped_amiss_goes_back_with_the_reason(visitor):
    visitor.open("chess")
    home = visitor.place("a1")
    visitor.drag("a1", "a4")
    expect(visitor["#message.refusal"]).to_contain_text("way to a4 is blocked")
    assert visitor.place("a1") == home


def test_a_card_is_dragged_to_the_table_or_put_back(visitor):
    visitor.open("whist", bots=True)
    mouse, (x, y) = visitor.page.mouse, visitor.place("hand_0")
    for rise, is_played in [(0, False), (200, True)]:
        mouse.move(x, y)
        mouse.down()
        mouse.move(x, y - 100)
        mouse.move(x, y - rise)
        mouse.up()
        assert (visitor.wait()["plies"] > 52) == is_played


@pytest.mark.chromium_only
def test_pieces_are_dragged_by_a_finger_without_scrolling(visit):
    visitor = visit(device=PHONE)
    screen = visitor.page.context.new_cdp_session(visitor.page)
    for spec, origin, target in [("chess", "e2", "e4"), ("halma", "a5", "a6")]:
        visitor.open(spec)
        (x, y), (_, end) = visitor.place(origin), visitor.place(target)
        for kind, height in [
            ("Start", y),
            ("Move", (y + end) / 2),
            ("Move", end - 2),
            ("Move", end),
        ]:
            touch = {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": height}]}
            screen.send("Input.dispatchTouchEvent", touch)
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(visitor["#log li"]).to_have_count(1)
        assert visitor.page.evaluate("() => scrollY") == 0


def test_the_king_and_then_its_rook_or_its_square_castle(visitor):
    for spec, position, cells, played in [
        ("chess", "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", ["e1", "h1"], "O-O"),
        ("chess", "r3k2r/8/8/8/8/8/8/4K3 b kq - 0 1", ["e8", "a8"], "O-O-O"),
        ("chess960", "4k3/8/8/8/8/8/8/RK5R w HA - 0 1", ["b1", "a1"], "O-O-O"),
        ("chess960", "4k3/8/8/8/8/8/8/RK5R w HA - 0 1", ["b1", "g1"], "O-O"),
        ("capablanca_chess", "5k4/10/10/10/10/10/10/R4K3R w KQ - 0 1", ["f1", "j1"], "O-O"),
    ]:
        visitor.open(spec, position=position)
        visitor.click(*cells)
        assert visitor.log() == [played], spec


def test_a_capture_is_played_by_a_click_on_its_end(visitor):
    visitor.open("czech_draughts", position="W:Wa1:Bb2,d4,h8")
    visitor.click("e5")
    assert visitor.match().history == ["a1xe5"]


def with_a_chain(game):
    """A match in which a chain of two hops or more is legal, and its route."""
    match = parlour.Match(game, seed=1)
    while not match.is_over and match.plies < 60:
        for move in match.legal_moves():
            after = match.copy()
            after.play(move)
            hops = [effect for effect in after.effects() if effect["kind"] == "moved"]
            if len(hops) > 1:
                return match, [hops[0]["origin"], *(hop["target"] for hop in hops)]
        match.play_random()
    return None


def test_a_chain_is_clicked_hop_by_hop_in_every_game_that_has_chains(visitor):
    chains = {game: found for game in parlour.games("crossing") if (found := with_a_chain(game))}
    assert {"chinese_checkers", "halma", "pyramid"} <= chains.keys()
    for game, (match, route) in chains.items():
        visitor.open_match(match)
        visitor.click(*route[:-1])
        assert visitor.wait()["plies"] == match.plies and route[-1] in visitor.marked("target"), (
            game
        )
        visitor.click(route[-1])
        if visitor.wait()["plies"] == match.plies:
            visitor.button("Done")
        assert visitor.match().history[-1] == f"{route[0]}-{route[-1]}", game


def test_a_chain_stops_at_a_second_click_or_goes_to_its_end_at_once(visitor):
    match, route = with_a_chain("chinese_checkers")
    visitor.open_match(match)
    visitor.click(route[0], route[1], route[1])
    assert visitor.match().history[-1] == f"{route[0]}-{route[1]}"
    visitor.button("Undo")
    visitor.click(route[0], route[-1])
    assert visitor.match().history[-1] == f"{route[0]}-{route[-1]}"


def test_the_keyboard_keeps_its_place_through_moves_throws_and_the_bots_turns(visitor):
    for spec in ["chess", "ludo(players=2)", "block_dominoes"]:
        visitor.open(spec, bots=spec != "block_dominoes")
        visitor[".mark.next, #choices button, #uncover:visible"].first.focus()
        for _ in range(6):
            visitor.page.keyboard.press("Enter")
            visitor.wait()
            assert visitor[".mark.next:focus, .turn button:focus"].count() == 1, spec
        assert visitor.wait()["plies"] >= 2
    visitor["#undo"].focus()
    for _ in range(4):
        visitor.page.keyboard.press("Enter")
    expect(visitor["#undo"]).to_be_disabled()
    expect(visitor["#undo"]).to_be_focused()


def test_the_arrows_reach_every_mark(visitor):
    visitor.open("chess_mill")
    visitor.type("a1-a2", "h8-g8", "b7-a6")
    marks, reached = visitor.marked("next"), []
    visitor['.mark[tabindex="0"]'].focus()
    for _ in marks:
        visitor.page.keyboard.press("ArrowRight")
        reached.append(visitor[":focus"].get_attribute("data-cell"))
    assert sorted(reached) == marks and len(marks) > 1


def test_a_phone_on_its_side_shows_every_button(visit):
    visitor = visit(device=PHONE_ON_ITS_SIDE)
    buttons = visitor["#choices button"]
    visitor.open("backgammon(cube=true)")
    visitor.type("5-6", "13/7 13/8")
    assert [button.evaluate(IS_IN_SIGHT) for button in buttons.all()] == [True] * 2
    visitor.open("chess", position="4k3/P7/8/8/8/8/8/4K2R w - - 0 1")
    visitor.click("a7", "a8")
    visitor.let_go()
    assert [button.evaluate(IS_IN_SIGHT) for button in buttons.all()] == [True] * 5
