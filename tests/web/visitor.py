"""A person at the page, who acts only through the mouse, the screen and the keyboard."""

import json
from urllib.parse import urlencode

import parlour

PATIENCE = 120_000
DESKTOP = {"viewport": {"width": 1000, "height": 700}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

# Null until the game is on the table and waits for a person; then all that is on offer.
OFFERS = """game => {
    const { phase, plies } = document.getElementById("table").dataset;
    const isOpen = !game || location.hash === `#game=${game}`;
    if (!isOpen || !["input", "covered", "between", "over"].includes(phase)) return null;
    const offered = ".mark.next, #choices button:not(#cancel)";
    const selector = phase === "covered" ? "#uncover" : offered;
    const places = [...document.querySelectorAll(selector)].map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return [x + width / 2, y + height / 2, node.closest("#choices")];
    });
    const isInSight = ([, y, box]) => !box || y < box.getBoundingClientRect().bottom;
    const inSight = places.filter(isInSight).map(([x, y]) => [x, y]);
    return { phase, plies: Number(plies), places: inSight };
}"""


class Visitor:
    def __init__(self, browser, site, device=DESKTOP, pace="instant", **settings):
        preferences = {"parlour:pace": pace, "parlour:strength": "beginner"}
        stored = [{"name": name, "value": value} for name, value in preferences.items()]
        state = {"origins": [{"origin": site.rstrip("/"), "localStorage": stored}]}
        self.page = browser.new_context(storage_state=state, **device, **settings).new_page()
        self.page.set_default_timeout(PATIENCE)
        self.site, self.game, self.errors = site, None, []
        self.press = self.page.touchscreen.tap if device is PHONE else self.page.mouse.click
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self.hear)

    def hear(self, message):
        if message.type in ("error", "warning"):
            self.errors.append(message.text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def follow(self, **link):
        self.page.goto(f"{self.site}#{urlencode(link)}")

    def open(self, spec, bots=False, **link):
        """Starts a match, by default with seed 1 and a person in every seat."""
        match = parlour.Match(spec)
        self.game = parlour.info(spec.split("(")[0]).id
        seats = {} if bots else {"seats": ",".join(["person"] * match.seats)}
        self.follow(game=spec, **{"seed": 1, **seats, **link})
        return self.wait()

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self):
        offers = self.page.evaluate(OFFERS, self.game)
        return offers or self.page.wait_for_function(OFFERS, arg=self.game).json_value()

    def click(self, *cells):
        """Clicks on the top piece of each cell, or on its middle."""
        for cell in cells:
            parts = self[f'.cell[data-cell="{cell}"] > :first-child, .piece[data-cell="{cell}"]']
            box = parts.last.bounding_box()
            self.press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def button(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def type(self, *moves):
        for move in moves:
            self["#typed"].fill(move)
            self["#typed"].press("Enter")

    def play_at_random(self, rng, clicks, plies=None):
        """Clicks on marks and buttons until the end, or until `plies` more have been played."""
        offers = start = self.wait()
        for _ in range(clicks):
            if offers["phase"] == "over" or (plies and offers["plies"] >= start["plies"] + plies):
                return offers
            self.press(*rng.choice(offers["places"]))
            offers = self.wait()
        raise AssertionError(f"{clicks} clicks reached only ply {offers['plies']} of {self.game}")

    def marked(self, kind):
        return sorted(self[f".mark.{kind}"].evaluate_all("m => m.map(m => m.dataset.cell)"))

    def log(self):
        return self["#log li"].all_text_contents()

    def match(self):
        """The match that the page has kept, as Python loads it."""
        kept = self.page.evaluate("key => localStorage[key]", f"parlour:match:{self.game}")
        return parlour.Match.from_json(json.loads(kept)["save"])

    def upload(self, content, name="match.json"):
        with self.page.expect_file_chooser() as chooser:
            self.button("Open…")
        chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": content})
