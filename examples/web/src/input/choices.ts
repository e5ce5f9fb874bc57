// Buttons for actions. Many of one word, such as `bid:3N` or `raise:57`, become one control.

import { html } from "../widgets/dom.ts";
import { words } from "../words/language.ts";
import type { Wording } from "../words/wording.ts";
import type { Offer } from "./clicks.ts";

/** A word with no more actions than this has a whole button for each. */
const FEW = 4;
/** More numbers than this are stepped through. */
const MOST_IN_A_ROW = 14;
const NUMBER = /^\d+$/;
/** A level and a strain, a count and a face, or before a colon a seat: `3N`, `3x5`, `1:Q`. */
const TWO_PARTS = /^(\d+)(\D)/;

const wordOf = ({ label }: Offer) => label.split(":")[0] ?? label;
const restOf = ({ label }: Offer) => label.slice(label.indexOf(":") + 1);

export class Controls {
  readonly #wording: Wording;
  readonly #hinted: number | undefined;
  readonly #play: (action: Offer) => void;

  constructor(wording: Wording, hinted: number | undefined, play: (action: Offer) => void) {
    this.#wording = wording;
    this.#hinted = hinted;
    this.#play = play;
  }

  for(actions: Offer[]): HTMLElement[] {
    const grouped = [...Map.groupBy(actions, wordOf)].filter(([, alike]) => alike.length > FEW);
    const single = actions.filter((action) => !grouped.some(([word]) => word === wordOf(action)));
    return [
      ...single.map((action) => this.#button(action, actions.length <= 3)),
      ...grouped.map(([word, alike]) => this.#group(word, alike)),
    ];
  }

  #button(action: Offer, isPrimary: boolean, text = this.#wording.caption(action.label)) {
    const classes = [
      isPrimary && "primary",
      (action.target || action.piece) && "tied",
      action.id === this.#hinted && "hinted",
      /[♦♥]/.test(text) && !isPrimary && "red",
    ];
    const attributes = {
      class: classes.filter(Boolean).join(" "),
      "data-action": action.id,
      "aria-label": this.#wording.caption(action.label),
      click: () => this.#play(action),
    };
    return html("button", attributes, text);
  }

  #group(word: string, actions: Offer[]): HTMLElement {
    const all = (pattern: RegExp) => actions.every((action) => pattern.test(restOf(action)));
    const name = this.#wording.caption(word);
    const frame = (kind: string, ...rows: HTMLElement[]) =>
      html("div", { class: `group ${kind}`, role: "group", "aria-label": name }, ...rows);
    const heading = html("span", {}, name);
    if (all(NUMBER) && actions.length > MOST_IN_A_ROW) {
      return frame("stepper", ...this.#stepper(name, actions));
    }
    if (all(TWO_PARTS)) return frame("box", ...this.#box(heading, actions));
    return frame("list", heading, ...this.#row(actions));
  }

  #row(actions: Offer[]): HTMLElement[] {
    return actions.map((action) => {
      const translated = this.#wording.translate(action.label);
      const end = (translated.includes(":") ? translated : action.label).split(":").at(-1) ?? "";
      return this.#button(action, false, this.#wording.caption(end));
    });
  }

  /** The place of the hinted action among these, or else the first. */
  #startOf(actions: Offer[]): number {
    const place = actions.findIndex(({ id }) => id === this.#hinted);
    return Math.max(place, 0);
  }

  #stepper(name: string, actions: Offer[]): HTMLElement[] {
    const slider = html("input", { type: "range", max: actions.length - 1, "aria-label": name });
    const chosen = html("div", { class: "chosen" });
    const show = (place: number) => {
      const action = actions[place];
      if (!action) return;
      slider.valueAsNumber = place;
      slider.ariaValueText = restOf(action);
      chosen.replaceChildren(this.#button(action, true));
    };
    const step = (sign: string, label: string, by: number) =>
      html("button", { "aria-label": label, click: () => show(slider.valueAsNumber + by) }, sign);
    slider.addEventListener("input", () => show(slider.valueAsNumber));
    show(this.#startOf(actions));
    return [step("−", words.less, -1), chosen, step("+", words.more, 1), slider];
  }

  /** A bidding box: a row of the first parts, and one of the actions that begin with the chosen. */
  #box(heading: HTMLElement, actions: Offer[]): HTMLElement[] {
    const levelOf = (action: Offer) => {
      const [, number = "", mark] = restOf(action).match(TWO_PARTS) ?? [];
      return (mark === ":" && this.#wording.seats[Number(number)]) || number;
    };
    const levels = Map.groupBy(actions, levelOf);
    const row = html("div", { class: "calls" });
    const show = (level = "") => {
      for (const tab of tabs) tab.ariaPressed = String(tab.textContent === level);
      row.replaceChildren(...this.#row(levels.get(level) ?? []));
    };
    const tabs = [...levels.keys()].map((it) => html("button", { click: () => show(it) }, it));
    show(actions.map(levelOf)[this.#startOf(actions)]);
    return [html("div", { class: "levels" }, heading, ...(tabs.length > 1 ? tabs : [])), row];
  }
}
