// Buttons for actions. Many of one word, such as `bid:3N` or `raise:57`, become one control.

import { html } from "./dom.js";

/** A word with no more actions than this has a whole button for each. */
const FEW = 4;
/** More numbers than this are stepped through. */
const MOST_IN_A_ROW = 14;
const NUMBER = /^\d+$/;
/** A level and a strain, a count and a face, or before a colon a seat: `3N`, `3x5`, `1:Q`. */
const TWO_PARTS = /^(\d+)(\D)/;

const wordOf = ({ label }) => (label.includes(":") ? label.split(":")[0] : label);
const restOf = ({ label }) => label.slice(label.indexOf(":") + 1);
const endOf = ({ label }) => label.split(":").at(-1);

class Controls {
  #caption;
  #play;
  #hinted;
  #seats;

  constructor({ caption, play, hinted, seats }) {
    [this.#caption, this.#play, this.#hinted, this.#seats] = [caption, play, hinted, seats];
  }

  button(action, isPrimary, text = this.#caption(action.label)) {
    const classes = [
      isPrimary && "primary",
      (action.target || action.piece) && "tied",
      action.id === this.#hinted?.id && "hinted",
      /[♦♥]/.test(text) && !isPrimary && "red",
    ];
    const attributes = {
      class: classes.filter(Boolean).join(" "),
      "data-action": action.id,
      "aria-label": this.#caption(action.label),
      click: () => this.#play(action),
    };
    return html("button", attributes, text);
  }

  group(word, actions) {
    const all = (pattern) => actions.every((action) => pattern.test(restOf(action)));
    const name = this.#caption(word);
    const frame = (kind, ...rows) =>
      html("div", { class: `group ${kind}`, role: "group", "aria-label": name }, ...rows);
    const heading = html("span", {}, name);
    if (all(NUMBER) && actions.length > MOST_IN_A_ROW) {
      return frame("stepper", ...this.#stepper(name, actions));
    }
    if (all(TWO_PARTS)) return frame("box", ...this.#box(heading, actions));
    return frame("list", heading, ...this.#row(actions));
  }

  #row(actions) {
    return actions.map((action) => this.button(action, false, this.#caption(endOf(action))));
  }

  /** The place of the hinted action among these, or else the first. */
  #startOf(actions) {
    const place = actions.findIndex(({ id }) => id === this.#hinted?.id);
    return Math.max(place, 0);
  }

  #stepper(name, actions) {
    const last = actions.length - 1;
    const slider = html("input", { type: "range", max: last, "aria-label": name });
    const chosen = html("div", { class: "chosen" });
    const show = (place) => {
      slider.value = place;
      const action = actions[slider.value];
      slider.ariaValueText = restOf(action);
      chosen.replaceChildren(this.button(action, true));
    };
    const step = (sign, label, by) =>
      html("button", { "aria-label": label, click: () => show(slider.valueAsNumber + by) }, sign);
    slider.addEventListener("input", () => show(slider.value));
    show(this.#startOf(actions));
    return [step("−", "Less", -1), chosen, step("+", "More", 1), slider];
  }

  /** A bidding box: a row of the first parts, and one of the actions that begin with the chosen. */
  #box(heading, actions) {
    const levelOf = (action) => {
      const [, number, mark] = restOf(action).match(TWO_PARTS);
      return (mark === ":" && this.#seats[number]?.name) || number;
    };
    const levels = Map.groupBy(actions, levelOf);
    const row = html("div", { class: "calls" });
    const show = (level) => {
      for (const tab of tabs) tab.ariaPressed = String(tab.textContent === level);
      row.replaceChildren(...this.#row(levels.get(level)));
    };
    const tabs = [...levels.keys()].map((it) => html("button", { click: () => show(it) }, it));
    show(levelOf(actions[this.#startOf(actions)]));
    return [html("div", { class: "levels" }, heading, ...(tabs.length > 1 ? tabs : [])), row];
  }
}

/**
 * `caption(label)` words a label, `play(action)` takes a click, `hinted` may be an action, and
 * `seats` are those of the view.
 */
export function controlsFor(actions, settings) {
  const controls = new Controls(settings);
  const words = [...Map.groupBy(actions, wordOf)];
  const grouped = words.filter(([, alike]) => alike.length > FEW);
  const single = actions.filter((action) => !grouped.some(([word]) => word === wordOf(action)));
  const isFew = actions.length <= 3;
  return [
    ...single.map((action) => controls.button(action, isFew)),
    ...grouped.map(([word, alike]) => controls.group(word, alike)),
  ];
}
