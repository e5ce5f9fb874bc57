"""A person at the page, who acts only through the mouse, the screen and the keyboard."""

import json
import os
from urllib.parse import urlencode

import parlour

PATIENCE = int(os.environ.get("PARLOUR_PATIENCE", "120")) * 1000
DESKTOP = {"viewport": {"width": 1000, "height": 700}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = {"viewport": {"width": 750, "height": 342}}

PREFERENCES = {"parlour:pace": "instant", "parlour:strength": "beginner"}
# A small game, at which a shared page waits between tests.
IDLE = "death_roll"

# Null until the game is on the table and waits for a person; then all that is on offer.
OFFERS = """id => {
    const { game, phase, plies } = document.getElementById("table").dataset;
    // The page marks an address once it has followed it.
    const isOpen = (!id || game === id) && history.state;
    if (!isOpen || !["input", "covered", "between", "over"].includes(phase)) return null;
    const offered = ".mark.next, #choices button:not(#cancel), #cover:not([hidden]) button";
    const places = [...document.querySelectorAll(offered)].map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    });
    const isAsking = document.getElementById("question").open;
    return { phase, plies: Number(plies), places, isAsking };
}"""
# What the browser had stored before the visit.
STORE = """if (location.protocol === "http:" && !localStorage.visited) {
    Object.assign(localStorage, %s, { visited: true });
}"""
RESET = """preferences => {
    localStorage.clear();
    Object.assign(localStorage, preferences, { visited: true });
    document.getElementById("rules-tab").click();
    document.querySelector(".shield")?.remove();
}"""


class Visitor:
    @classmethod
    def arrive(cls, browser, site, device=DESKTOP, pace="instant", stored=None, **settings):
        context = browser.new_context(**device, **settings)
        stored = PREFERENCES | {"parlour:pace": pace} | (stored or {})
        context.add_init_script(STORE % json.dumps(stored))
        return cls(context, site, taps=device is PHONE, errors=[])

    def __init__(self, context, site, taps, errors):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.site, self.game, self.taps, self.errors = site, None, taps, errors
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self.hear)

    def start_afresh(self):
        self.game = IDLE
        self.follow(game=IDLE)
        self.wait()
        self.page.evaluate(RESET, PREFERENCES)
        self.game = None
        self.errors.clear()

    def new_tab(self):
        """The same person in another tab, at the same address."""
        other = Visitor(self.page.context, self.site, self.taps, self.errors)
        other.game = self.game
        other.page.goto(self.page.url)
        other.wait()
        return other

    def hear(self, message):
        if message.type in ("error", "warning"):
            self.errors.append(message.text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def follow(self, **link):
        self.page.goto(f"{self.site}#{urlencode(link)}")

    def open(self, spec, bots=False, **link):
        """Starts a match, by default with seed 1 and a person in every seat."""
        others = ["bot" if bots else "person"] * (parlour.Match(spec).seats - 1)
        self.game = parlour.info(spec.split("(")[0]).id
        self.follow(game=spec, **{"seed": 1, "seats": ",".join(["person", *others]), **link})
        if self.wait()["isAsking"]:
            self.button("Start the new match")
        elif self[".notice"].filter(has_text="goes on where you left it").count():
            self.button("Start it again")
        return self.wait()

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self):
        offers = self.page.evaluate(OFFERS, self.game)
        return offers or self.page.wait_for_function(OFFERS, arg=self.game).json_value()

    def let_go(self):
        """Lets the page see that the next press is no second half of a double click."""
        if self.taps:
            self[".shield"].last.wait_for(state="detached")
        else:
            self.page.mouse.move(0, 0)

    def press(self, x, y):
        self.let_go()
        (self.page.touchscreen.tap if self.taps else self.page.mouse.click)(x, y)

    def middle(self, selector):
        script = """selector => {
            const node = [...document.querySelectorAll(selector)].at(-1);
            const { x, y, width, height } = node?.getBoundingClientRect() ?? new DOMRect();
            return [x + width / 2, y + height / 2];
        }"""
        return self.page.evaluate(script, selector)

    def place(self, cell):
        """The middle of a cell's top piece, or else its own."""
        return self.middle(f'.cell[data-cell="{cell}"] > :first-child, .piece[data-cell="{cell}"]')

    def click(self, *cells):
        for cell in cells:
            self.press(*self.place(cell))

    def drag(self, origin, target):
        self.let_go()
        self.page.mouse.move(*self.place(origin))
        self.page.mouse.down()
        self.page.mouse.move(*self.place(target), steps=3)
        self.page.mouse.up()

    def named(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def button(self, *names):
        for name in names:
            self.let_go()
            self.named(name).click()

    def uncover(self):
        self.let_go()
        self["#uncover"].click()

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
        return self["#log .ply:not(.ahead)"].all_text_contents()

    def match(self):
        """The match that the page has kept, as Python loads it."""
        kept = self.page.evaluate("key => localStorage[key]", f"parlour:match:{self.game}")
        return parlour.Match.from_json(json.loads(kept)["save"])

    def upload(self, content, name="match.json"):
        file = {"name": name, "mimeType": "application/json", "buffer": content}
        if self.page.context.browser.browser_type.name == "firefox":
            # Its driver may miss the dialog, which then never closes.
            self.named("Open…").wait_for()
            self["#file"].set_input_files(file)
            return
        with self.page.expect_file_chooser() as chooser:
            self.button("Open…")
        chooser.value.set_files(file)

    def open_match(self, match):
        """Opens a match from a file, which puts a person in every seat."""
        self.game = parlour.info(match.spec).id
        self.upload(match.to_json().encode())
        self[f'#table[data-game="{self.game}"][data-plies="{match.plies}"]'].wait_for()
        return self.wait()
