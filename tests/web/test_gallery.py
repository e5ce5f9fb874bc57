"""Finding a game."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import parlour

SOURCE = Path(__file__).parents[2] / "examples/web"


def found(visitor):
    return visitor[".card:visible"].evaluate_all("cards => cards.map(c => c.dataset.game)")


def test_search_and_filters(newcomer):
    newcomer.follow()
    expect(newcomer["#found"]).to_have_text(f"{len(parlour.games())} games")
    for query in ["Človeče, nehnevaj", "clovece NEHNEVAJ", "ludo"]:
        newcomer["#search"].fill(query)
        assert "ludo" in found(newcomer) and "chess" not in found(newcomer)
    newcomer["#search"].fill("nine mens")
    assert "nine_mens_morris" in found(newcomer)
    newcomer["#search"].fill("<no such game>")
    expect(newcomer["#found"]).to_have_text("No game fits.")
    newcomer["#search"].fill("")
    newcomer.page.get_by_label("Crossing", exact=True).check()
    assert found(newcomer) == parlour.games("crossing")
    newcomer["#players"].select_option("6")
    assert "chinese_checkers" in found(newcomer) and "halma" not in found(newcomer)


@pytest.mark.both_browsers
def test_search_knows_other_names_and_enter_opens_the_best(newcomer):
    newcomer.follow()
    newcomer["#search"].fill("mill")
    assert "nine_mens_morris" in found(newcomer)
    for query, game in [
        ("go", "go"),
        ("Backgammon", "backgammon"),
        ("chinese ch", "chinese_checkers"),
    ]:
        newcomer["#search"].fill(query)
        newcomer["#search"].press("Enter")
        expect(newcomer["#game-name"]).to_have_text(parlour.info(game).name)
        newcomer.page.go_back()


def test_pictures_are_drawn_as_they_come_into_sight(newcomer):
    newcomer.follow()
    first, last = newcomer[".card"].first, newcomer[".card"].last
    expect(first.locator("img")).to_have_js_property("complete", True)
    expect(last.locator("img")).to_have_count(0)
    last.scroll_into_view_if_needed()
    expect(last.locator("img")).not_to_have_js_property("naturalWidth", 0)
    last.click()
    expect(newcomer["#game-name"]).to_have_text(parlour.info(parlour.games()[-1]).name)
    newcomer.page.go_back()
    expect(last).to_be_in_viewport()


def test_the_page_names_no_game():
    paths = [*SOURCE.glob("src/**/*.ts"), *SOURCE.glob("site/**/*.*")]
    # The Slovak catalogue names the families, and some of those are called after a game.
    text = " ".join(path.read_text() for path in paths if path.name != "sk.ts").lower()
    # These ids are also everyday words of the page.
    named = {game for game in parlour.games() if re.search(rf"\b{game}\b", text)}
    assert named == {"border", "go", "hearts", "target", "y"}
