// The gallery: a card for each game, on a shelf for each family.

import { byId, html, inWords } from "./dom.js";
import { parsePicture, thumbnail } from "./picture.js";
import { isUnfinished } from "./saves.js";
import { filterBy } from "./search.js";

function playersOf({ min_players: fewest, max_players: most }) {
  if (most === 1) return "1 player";
  return fewest === most ? `${most} players` : `${fewest}–${most} players`;
}

function cardOf(game) {
  return html(
    "a",
    { class: "card", href: `#game=${game.id}`, "data-game": game.id },
    html("div", { class: "picture" }),
    html("h3", {}, game.name),
    html("span", { lang: "sk" }, game.slovak_name),
    html("small", {}, playersOf(game)),
    html("span", { class: "badge" }, "Continue"),
  );
}

export class Gallery {
  #cards;
  #painter;

  /** `painter` is the background worker that draws the pictures. */
  constructor(games, painter) {
    this.#cards = new Map(games.map((game) => [cardOf(game), game]));
    this.#painter = painter;
    const families = [...new Set(games.map((game) => game.family))];
    byId("shelves").append(...families.map((family) => this.#shelf(family)));
    this.#offerFilters(families, Math.max(...games.map((game) => game.max_players)));

    const watcher = new IntersectionObserver(
      (entries) => {
        for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
          watcher.unobserve(target);
          this.#paint(target);
        }
      },
      { rootMargin: "400px" },
    );
    for (const card of this.#cards.keys()) watcher.observe(card);
  }

  refresh() {
    const passes = filterBy({
      query: byId("search").value,
      family: byId("filters").elements.family.value,
      players: Number(byId("players").value),
    });
    let found = 0;
    for (const [card, game] of this.#cards) {
      card.hidden = !passes(game);
      card.querySelector(".badge").hidden = !isUnfinished(game.id);
      found += card.hidden ? 0 : 1;
    }
    for (const shelf of byId("shelves").children) {
      shelf.hidden = !shelf.querySelector(".card:not([hidden])");
    }
    byId("found").textContent = ["No game fits.", "1 game"][found] ?? `${found} games`;
  }

  #shelf(family) {
    const cards = [...this.#cards].filter(([, game]) => game.family === family);
    const row = html("div", { class: "cards" }, ...cards.map(([card]) => card));
    return html("section", { class: "shelf" }, html("h2", {}, inWords(family)), row);
  }

  #offerFilters(families, mostPlayers) {
    const chip = (value) => {
      const radio = html("input", { type: "radio", name: "family", value, checked: !value });
      return html("label", {}, radio, inWords(value || "all"));
    };
    byId("families").append(...["", ...families].map(chip));
    for (let value = 0; value <= mostPlayers; value++) {
      const label = value ? playersOf({ min_players: value, max_players: value }) : "Any players";
      byId("players").append(html("option", { value }, label));
    }
    byId("filters").addEventListener("input", () => this.refresh());
    byId("filters").addEventListener("submit", (event) => event.preventDefault());
  }

  async #paint(card) {
    const frame = card.querySelector(".picture");
    try {
      const picture = parsePicture(await this.#painter.ask("picture", { spec: card.dataset.game }));
      const text = new XMLSerializer().serializeToString(thumbnail(picture));
      const src = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
      frame.style.setProperty("--surface", picture.surface);
      frame.append(html("img", { src, alt: "" }));
    } catch (error) {
      frame.title = `No picture: ${error.message}`;
    }
  }
}
