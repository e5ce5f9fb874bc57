"""Reloads, files and links."""

import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect
from visitor import PHONE

import parlour

MARKUP = "<img src=x onerror=alert(1)><b>"
# The storage of earlier pages, by the format of their saves.
STORED = json.loads(Path(__file__).with_name("stored.json").read_text())


def test_a_match_and_its_seats_survive_a_reload(visitor):
    visitor.open("ludo(players=3)", seats="person,bot,person")
    visitor.play_at_random(random.Random(1), clicks=30, plies=8)
    before = visitor.match().to_json(), visitor.log()
    visitor.reload()
    assert (visitor.match().to_json(), visitor.log()) == before
    players = visitor["#seats select"].evaluate_all("menus => menus.map(m => m.value)")
    assert players == ["person", "bot", "person"]


@pytest.mark.chromium_only
def test_python_opens_a_saved_file(visitor):
    visitor.open("backgammon", seed=2**63 + 1)
    visitor.play_at_random(random.Random(1), clicks=40, plies=5)
    with visitor.page.expect_download() as download:
        visitor.button("Save")
    match = parlour.Match.from_json(Path(download.value.path()).read_bytes())
    assert download.value.suggested_filename == "backgammon.json"
    assert (match.history, match.seed) == (visitor.log(), 2**63 + 1)


def test_the_page_opens_a_file_from_python(newcomer):
    match = parlour.Match("nine_mens_morris", seed=3)
    newcomer.follow()
    for encoding in ["utf-8", "utf-16-le", "utf-16-be"]:
        match.play_random()
        newcomer.upload(f"\ufeff{match.to_json()}".encode(encoding))
        expect(newcomer["#log li"]).to_have_text(match.history)
    expect(newcomer["#game-name"]).to_have_text(parlour.info("nine_mens_morris").name)


HOLD_BACK = """const { compileStreaming } = WebAssembly;
const arrival = new Promise((done) => (window.arrive = done));
WebAssembly.compileStreaming = (file) => arrival.then(() => compileStreaming(file));"""


def test_nothing_can_be_pressed_before_the_games_have_arrived(newcomer):
    newcomer.page.add_init_script(HOLD_BACK)
    newcomer.follow()
    assert newcomer[":is(button, input, select):visible"].all_text_contents() == []
    newcomer.page.evaluate("() => arrive()")
    newcomer.upload(parlour.Match("chess").to_json().encode())
    expect(newcomer["#game-name"]).to_have_text(parlour.info("chess").name)


def test_a_bad_file_changes_nothing_and_its_text_stays_text(visitor):
    visitor.open("chess")
    visitor.type("e4")
    save = json.loads(visitor.match().to_json())
    for content, cause in [
        (json.dumps({**save, "moves": [MARKUP]}), MARKUP),
        (json.dumps({**save, "spec": MARKUP.replace("(", "")}), "<img src=x"),
        (json.dumps({**save, "format": 99}), "99"),
        (json.dumps(save) + "\0 and more", "it is damaged"),
        ("", "it is damaged"),
        (" " * (17 << 20), "larger than 16 MB"),
    ]:
        visitor.upload(content.encode(), name=f"{MARKUP}.json")
        expect(visitor[".notice p"]).to_contain_text(f"{MARKUP}.json cannot be opened")
        assert cause in visitor[".notice p"].text_content().partition(".json")[2]
        expect(visitor[".notice img, .notice b"]).to_have_count(0)
        visitor.button("Close")
    assert (visitor.log(), visitor.match().history) == (["e4"], ["e2e4"])


def test_a_bad_link_changes_nothing_and_its_text_stays_text(visitor):
    visitor.open("chess")
    visitor.type("e4")
    for link, cause in [
        ({"game": "<b>chess</b>"}, "<b>chess</b>"),
        ({"game": "chess(<b>=1)"}, "<b>"),
        ({"game": "chess", "seed": MARKUP}, MARKUP),
        ({"game": "chess", "seed": 2**256}, "a whole number"),
        ({"game": "chess", "position": MARKUP}, "FEN"),
        ({"game": "chess", "seats": MARKUP}, "'person' or 'bot'"),
        ({"game": "chess", "level": 6}, "from 1 to 5"),
    ]:
        visitor.follow(**link)
        expect(visitor[".notice p"]).to_contain_text(cause)
        expect(visitor[".notice img, .notice b"]).to_have_count(0)
        visitor.button("Close")
    visitor['.card[data-game="chess"]:has(.badge:visible)'].click()
    expect(visitor["#table"]).to_be_visible()
    assert visitor.log() == ["e4"]


def test_a_replaced_match_can_be_had_back(visitor):
    visitor.open("chess")
    visitor.type("e4")
    visitor.open("chess", seed=2)
    visitor.button("New game")
    assert visitor.log() == []
    visitor["#options-tab"].click()
    visitor.button("Back to the previous match")
    assert visitor.log() == ["e4"]


@pytest.mark.chromium_only
def test_a_damaged_kept_match_is_set_aside(visitor):
    visitor.open("chess")
    visitor.page.evaluate("() => localStorage['parlour:match:chess'] = '{\"save\": \"{,\"}'")
    assert visitor.reload()["plies"] == 0
    with visitor.page.expect_download() as download:
        visitor.button("Download it")
    assert Path(download.value.path()).read_text() == "{,"


BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
});"""
FILL = """for (let size = 1 << 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
}"""


@pytest.mark.parametrize(
    ("script", "cause"), [(BLOCK, "blocked"), (FILL, "full")], ids=["off", "full"]
)
def test_play_goes_on_without_storage(newcomer, script, cause):
    newcomer.page.add_init_script(script)
    newcomer.open("chess")
    newcomer.type("e4")
    expect(newcomer[".notice p"]).to_contain_text(f"storage is {cause}")
    newcomer[".brand"].click()
    newcomer['.card[data-game="chess"]'].click()
    expect(newcomer["#table"]).to_be_visible()
    assert newcomer.log() == ["e4"]


@pytest.mark.both_browsers
def test_damaged_files_are_explained_plainly_in_one_notice_above_the_table(visit):
    visitor = visit(device=PHONE)
    visitor.open("whist", bots=True)
    save = parlour.Match("chess").to_json().encode()
    for name, content in [
        ("cut.json", save[:50]),
        ("a.png", bytes(range(256))),
        ("b.toml", b"\xff\0"),
    ]:
        visitor.upload(content, name)
        plainly = "it is damaged, or is not a saved match or a variant."
        expect(visitor[".notice p"]).to_have_text([f"{name} cannot be opened: {plainly}"])
    notice, stage = visitor[".notice"].bounding_box(), visitor["#stage"].bounding_box()
    assert notice["y"] + notice["height"] <= stage["y"]


@pytest.mark.both_browsers
def test_what_the_first_page_stored_still_opens(visit):
    visitor = visit(stored=STORED["format_1"])
    visitor.follow()
    visitor['.card[data-game="chess"]:has(.badge:visible)'].click()
    visitor.wait()
    assert visitor.log() == ["h4", "Ke7", "Ke2"]
    assert [visitor[menu].input_value() for menu in ["#strength", "#pace"]] == ["strong", "slow"]
    visitor["#options-tab"].click()
    visitor.button("Back to the previous match")
    assert visitor.log() == ["h4"]


@pytest.mark.both_browsers
def test_what_the_page_with_variants_stored_still_opens(visit):
    stored = STORED["format_2"]
    visitor = visit(stored=stored)
    for game in ["chess", "ludo", "variant:six"]:
        entry, visitor.game = json.loads(stored[f"parlour:match:{game}"]), game
        visitor.follow(game=game)
        assert visitor.wait()["plies"] == len(json.loads(entry["save"])["moves"]) > 0
        players = visitor["#seats select"].evaluate_all("menus => menus.map(m => m.value)")
        assert players == entry["players"] and "seed" not in visitor.page.url
    assert [visitor[menu].input_value() for menu in ["#strength", "#pace"]] == ["hard", "quick"]
    visitor[".brand"].click()
    visitor.button("Variant…")
    expect(visitor["#card-text"]).to_have_value(stored["parlour:card"])
