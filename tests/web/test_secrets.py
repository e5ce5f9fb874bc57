"""What is revealed stays, and a cover comes before every secret."""

import random

import pytest
from playwright.sync_api import expect

import parlour

WITH_SECRETS = [
    game
    for game in parlour.games()
    if parlour.info(game).has_hidden and parlour.Match(game).seats > 1
]

# Plays at random, and notes all that the table ever shows, and whose eyes alone are on it.
WATCH = """async (presses) => {
    const [table, sights] = [document.getElementById("table"), []];
    const all = (selector) => [...table.querySelectorAll(selector)];
    let [holder, since, random] = [null, 0, 1];
    const isWaiting = () => !["thinking", "watching"].includes(table.dataset.phase);
    const look = () => {
        const { phase, plies } = table.dataset;
        if (["covered", "between", "over"].includes(phase)) holder = null;
        sights.push({
            holder, since, waits: isWaiting(), plies: Number(plies),
            pieces: all(".piece").map(({ dataset }) => [dataset.cell, dataset.piece]),
            dice: document.getElementById("dice").ariaLabel.match(/\\d/g) ?? [],
            isBegun: all("#cancel").length > 0,
            isPrivate: document.getElementById("status").textContent.startsWith("Only "),
        });
    };
    const observer = new MutationObserver(look);
    observer.observe(table, { attributeFilter: ["data-plies"] });
    look();
    for (let press = 0; press < presses && table.dataset.phase !== "over"; press++) {
        const offers = all("#cover:not([hidden]) button, .mark.next, #choices button:not(#cancel)");
        random = (random * 48271) % 2147483647;
        const offer = offers[random % offers.length];
        if (offer.id === "uncover") {
            [holder, since] = [offer.textContent.replace("I am ", ""), Number(table.dataset.plies)];
        }
        offer.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        do await new Promise((done) => setTimeout(done));
        while (!isWaiting());
    }
    observer.disconnect();
    return sights;
}"""


def assert_is_view(sight, view):
    assert sight["dice"] == [str(die["face"]) for die in view["dice"]]
    if sight["isBegun"]:
        assert {name for _, name in sight["pieces"]} <= {it["name"] for it in view["pieces"]}
    else:
        assert {*map(tuple, sight["pieces"])} <= {(it["cell"], it["name"]) for it in view["pieces"]}


@pytest.mark.parametrize("family", sorted({parlour.info(game).family for game in WITH_SECRETS}))
def test_in_every_game_a_secret_is_shown_only_after_its_owners_cover(visitor, family):
    for game in [game for game in WITH_SECRETS if parlour.info(game).family == family]:
        visitor.open(game)
        sights, match = visitor.page.evaluate(WATCH, 36), visitor.match()
        assert visitor[".notice"].count() == 0, game
        names = [seat["name"] for seat in match.layout()["seats"]]
        assert any(sight["holder"] for sight in sights), game
        logs = {plies: match.at(plies).log(None) for plies in range(1, match.plies + 1)}
        reveals = [plies for plies, log in logs.items() if log and " shows " in log[-1]]
        public = set()
        for sight in sights:
            then = match.at(sight["plies"])
            seat = sight["holder"] and names.index(sight["holder"])
            # Everybody looks once something is revealed, and once it is another's turn.
            is_revealed = any(sight["since"] < plies <= then.plies for plies in reveals)
            if not sight["isPrivate"] and (is_revealed or then.turn not in (seat, parlour.CHANCE)):
                seat = None
            assert_is_view(sight, then.view(seat))
            if seat is None and sight["waits"]:
                public.add(then.plies)
        # Cards that are shown may simply stay while others are dealt.
        if "card" not in {piece["name"] for piece in match.layout()["pieces"]}:
            assert set(reveals) - {match.plies} <= public, game


def dice(visitor):
    return visitor["#dice"].get_attribute("aria-label").removeprefix("Dice: ")


@pytest.mark.both_browsers
def test_a_doubted_die_stays_and_the_next_comes_after_a_cover(visitor):
    visitor.open("oklahoma", seed=2)
    visitor.button("I am Red", "Throw")
    visitor.type("claim:6")
    visitor.button("I am Blue", "Doubt")
    for offers in [visitor.wait(), visitor.reload()]:
        assert (offers["phase"], offers["plies"], dice(visitor)) == ("covered", 3, "2")
    visitor.button("I am Blue", "Throw")
    assert dice(visitor) == "5"


@pytest.mark.both_browsers
def test_open_throws_need_no_cover_and_a_thrower_gets_to_see_a_secret_one(visitor):
    visitor.open("blind_cow", seed=2)
    visitor.button("I am Red", "Throw")
    assert dice(visitor) == "4, 1"
    visitor.button("Hide and pass on")
    assert dice(visitor) == ""
    visitor.button("I am Blue", "Over", "Throw", "Throw", "Throw")
    assert (visitor.wait()["phase"], dice(visitor)) == ("covered", "5, 2")


@pytest.mark.both_browsers
def test_a_bot_does_not_throw_over_what_was_revealed(visitor):
    visitor.open("oklahoma", seats="bot,person", seed=2)
    while visitor.wait()["phase"] != "between":
        visitor.let_go()
        visitor["#choices button"].last.click()
    match = visitor.match()
    assert (match.acting_seat, dice(visitor)) == (0, match.log(None)[-1].split(" shows ")[1])
    visitor.button("Go on")
    assert visitor.wait()["plies"] > match.plies


@pytest.mark.both_browsers
def test_the_end_of_a_deal_of_dominoes_stays_and_the_next_hand_is_covered(visitor):
    match = parlour.Match("all_fives", seed=2)
    while " shows " not in "".join(match.log(None)):
        match.play_random()
    ending = match.history[-1]
    match.undo()
    visitor.open_match(match)
    visitor.uncover()
    visitor.type(ending)
    assert visitor.wait()["plies"] == match.plies + 1
    expect(visitor["#status"]).to_have_text("The deal is over")
    visitor.button("Next deal")
    assert visitor.wait()["phase"] == "covered"
    assert visitor['.piece[data-cell^="hand"]:not([data-piece="hidden_tile"])'].count() == 0


@pytest.mark.both_browsers
def test_no_hand_is_shown_and_no_bot_moves_before_the_seats_are_chosen(visitor):
    faces = visitor['.piece:not([data-piece="hidden_tile"])']
    visitor.game = "draw_dominoes"
    visitor.follow(game="draw_dominoes")
    for offers in [visitor.wait(), visitor.reload()]:
        assert (offers["phase"], offers["plies"], faces.count()) == ("covered", 14, 0)
    visitor.page.get_by_label("Who plays Blue").select_option("person")
    expect(visitor["#cover-title"]).to_contain_text("Pass the screen")
    visitor.uncover()
    assert faces.count() == 7
    assert visitor.play_at_random(random.Random(1), clicks=9, plies=1)["phase"] == "covered"
