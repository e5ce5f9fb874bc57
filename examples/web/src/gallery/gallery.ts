// The gallery: a card for each game, on a shelf for each family.

import { type CompiledModule, games, info } from "parlour/manual";
import { parsePicture, thumbnail } from "../board/picture.ts";
import { Background } from "../jobs/background.ts";
import { isUnfinished } from "../keeping/saves.ts";
import { byId, cheapest, find, html, onSubmit } from "../widgets/dom.ts";
import { capitalised, language, words } from "../words/language.ts";
import { explain } from "../words/wording.ts";
import { distanceOf, type Listed, passes, plain } from "./search.ts";

interface Card extends Listed {
  node: HTMLAnchorElement;
  slovakName: string;
}

const familyName = (family: string) => words.families[family] ?? capitalised(family);

function cardOf(id: string): Card {
  const game = info(id);
  const slovakName = info(id, { language: "sk" }).name;
  const names = [game.name, id, slovakName, ...game.otherNames].map(plain);
  const parts = [
    html("h3"),
    html("span", { lang: "" }),
    html("small"),
    html("span", { class: "badge" }),
  ];
  const attributes = { class: "card", href: `#game=${id}`, "data-game": id };
  const node = html("a", attributes, html("div", { class: "picture" }), ...parts);
  return { game, names, slovakName, node };
}

export class Gallery {
  readonly #cards = games().map(cardOf);
  readonly #painter: Background;

  constructor(module: CompiledModule) {
    this.#painter = new Background(module);
    const watcher = new IntersectionObserver(
      (entries) => {
        for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
          watcher.unobserve(target);
          this.#paint(target as HTMLElement);
        }
      },
      { rootMargin: "400px" },
    );
    for (const { node } of this.#cards) watcher.observe(node);
    byId("filters").addEventListener("input", () => this.refresh());
    onSubmit("filters", () => this.#openBest());
    this.translate();
  }

  /** Sets out the shelves and the filters, in the page's present language. */
  translate(): void {
    const { family: chosen, players } = this.#filters;
    for (const { game, slovakName, node } of this.#cards) {
      const [name, other] = language === "sk" ? [slovakName, game.name] : [game.name, slovakName];
      find(node, "h3").textContent = name;
      find(node, "[lang]").textContent = other === name ? "" : other;
      find(node, "[lang]").setAttribute("lang", language === "sk" ? "en" : "sk");
      find(node, "small").textContent = words.players(game.minPlayers, game.maxPlayers);
      find(node, ".badge").textContent = words.unfinished;
    }
    const families = Map.groupBy(this.#cards, ({ game }) => game.family);
    const shelves = [...families].map(([family, cards]) => {
      const row = html("div", { class: "cards" }, ...cards.map(({ node }) => node));
      return html("section", { class: "shelf" }, html("h2", {}, familyName(family)), row);
    });
    byId("shelves").replaceChildren(...shelves);

    const chip = (value: string) => {
      const radio = html("input", {
        type: "radio",
        name: "family",
        value,
        checked: value === chosen,
      });
      return html("label", {}, radio, value ? familyName(value) : words.all);
    };
    byId("families").replaceChildren(...["", ...families.keys()].map(chip));
    const option = (value: number) => {
      const label = value ? words.players(value, value) : words.anyPlayers;
      return html("option", { value, selected: value === players }, label);
    };
    const most = Math.max(...this.#cards.map(({ game }) => game.maxPlayers));
    byId("players").replaceChildren(...[...Array(most + 1).keys()].map(option));
    this.refresh();
  }

  refresh(): void {
    const filters = this.#filters;
    for (const card of this.#cards) {
      card.node.hidden = !passes(card, filters);
      find(card.node, ".badge").toggleAttribute("hidden", !isUnfinished(card.game.id));
    }
    for (const shelf of byId("shelves").children) {
      shelf.toggleAttribute("hidden", !shelf.querySelector(".card:not([hidden])"));
    }
    byId("found").textContent = words.found(this.#found.length);
  }

  focusOn(id: string | undefined): void {
    this.#cards.find(({ game }) => game.id === id)?.node.focus({ preventScroll: true });
  }

  get #filters() {
    return {
      query: byId("search", HTMLInputElement).value,
      family: byId("families").querySelector<HTMLInputElement>(":checked")?.value ?? "",
      players: Number(byId("players", HTMLSelectElement).value),
    };
  }

  get #found(): Card[] {
    return this.#cards.filter(({ node }) => !node.hidden);
  }

  #openBest(): void {
    const { query } = this.#filters;
    if (plain(query)) cheapest(this.#found, (card) => distanceOf(card, query))?.node.click();
  }

  async #paint(card: HTMLElement): Promise<void> {
    const frame = find<HTMLElement>(card, ".picture");
    try {
      const spec = card.dataset.game ?? "";
      const picture = parsePicture(await this.#painter.ask("picture", { spec }));
      const text = new XMLSerializer().serializeToString(thumbnail(picture));
      const src = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
      frame.style.setProperty("--surface", picture.surface);
      frame.append(html("img", { src, alt: "" }));
    } catch (error) {
      frame.title = words.noPicture(explain(error));
    }
  }
}
