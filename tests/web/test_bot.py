"""The bots' levels, and hints."""

import pytest
from playwright.sync_api import expect

import parlour

pytestmark = pytest.mark.both_browsers


@pytest.mark.parametrize(("stored", "level"), [("easy", 2), ("unknown", 3)])
def test_the_page_asks_for_its_stored_level_and_then_for_the_chosen(visit, stored, level):
    visitor = visit(stored={"parlour:strength": stored})
    page = visitor.page
    page.add_init_script("""
        const post = Worker.prototype.postMessage;
        window.asked = [];
        Worker.prototype.postMessage = function (message) {
            if (message.job === "bestMove") asked.push(message.request.level);
            post.call(this, message);
        };""")
    assert visitor.open("chess", seats="bot,person")["plies"] == 1
    labels = visitor["#strength option"].all_text_contents()
    assert [label[0] for label in labels] == list("12345")
    assert visitor["#strength option:checked"].text_content() == labels[level - 1]
    visitor["#strength"].select_option("beginner")
    visitor.type("e5")
    assert visitor.wait()["plies"] == 3
    assert page.evaluate("asked") == [level, 1]


def hint(visitor):
    visitor.button("Hint")
    expect(visitor["#message"]).not_to_contain_text("Thinking")
    return visitor["#message"].text_content()


def follow_hints(visitor, moves):
    """Types each move that is suggested, and returns the match."""
    for _ in range(moves):
        said = hint(visitor)
        assert said.endswith("it leads to a solution."), said
        visitor.type(said.removeprefix("Try ").partition(": it")[0])
    return visitor.match()


def test_hints_solve_a_puzzle_or_say_that_nothing_can(visitor):
    visitor.open("eight_queens")
    assert follow_hints(visitor, 8).outcome.reason == "solved"
    visitor.open("peg_solitaire")
    assert follow_hints(visitor, 4).solve().values == [1]
    visitor.open("eight_queens")
    visitor.type("a1", "b3")
    assert hint(visitor).startswith("There is no solution from here")


def test_a_hint_that_the_solver_cannot_give_is_called_a_guess(visitor):
    visitor.open("shut_the_box")
    visitor.type("6-3")
    assert hint(visitor).endswith("That is only a guess.")


def test_a_hint_goes_on_from_a_half_entered_move(visitor):
    visitor.open("backgammon")
    visitor.type("6-1")
    visitor.click("24", "23")
    pending = visitor.match().pending
    move = hint(visitor).removeprefix("Try ").removesuffix(".")
    assert visitor.match().pending == pending != []
    visitor.click(*visitor[".mark.hinted"].evaluate_all("m => m.map(m => m.dataset.cell)"))
    twin = parlour.Match("backgammon")
    for text in ["6-1", move]:
        twin.play(text)
    assert visitor.match().history == twin.history
