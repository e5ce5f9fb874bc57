"""Finding a game."""

import re
from pathlib import Path

from playwright.sync_api import expect

import parlour

SOURCE = Path(__file__).parents[2] / "examples/web/site"


def found(visitor):
    return visitor[".card:visible"].evaluate_all("cards => cards.map(c => c.dataset.game)")


def test_search_and_filters(visitor):
    visitor.follow()
    expect(visitor["#found"]).to_have_text(f"{len(parlour.games())} games")
    for query in ["Človeče, nehnevaj", "clovece NEHNEVAJ", "ludo"]:
        visitor["#search"].fill(query)
        assert "ludo" in found(visitor) and "chess" not in found(visitor)
    visitor["#search"].fill("nine mens")
    assert "nine_mens_morris" in found(visitor)
    visitor["#search"].fill("<no such game>")
    expect(visitor["#found"]).to_have_text("No game fits.")
    visitor["#search"].fill("")
    visitor.page.get_by_label("Crossing", exact=True).check()
    assert found(visitor) == parlour.games("crossing")
    visitor["#players"].select_option("6")
    assert "chinese_checkers" in found(visitor) and "halma" not in found(visitor)


def test_pictures_are_drawn_as_they_come_into_sight(visitor):
    visitor.follow()
    first, last = visitor[".card"].first, visitor[".card"].last
    expect(first.locator("img")).to_have_js_property("complete", True)
    expect(last.locator("img")).to_have_count(0)
    last.scroll_into_view_if_needed()
    expect(last.locator("img")).not_to_have_js_property("naturalWidth", 0)
    last.click()
    expect(visitor["#game-name"]).to_have_text(parlour.info(parlour.games()[-1]).name)
    visitor.page.go_back()
    expect(last).to_be_in_viewport()


def test_the_page_names_no_game():
    text = " ".join(path.read_text() for path in SOURCE.rglob("*.*")).lower()
    # These ids are also everyday words of the page.
    named = {game for game in parlour.games() if re.search(rf"\b{game}\b", text)}
    assert named == {"border", "go", "hearts", "target", "y"}
