// How well and how fast the bots play, in every game.

import { html, inWords } from "./dom.js";
import * as storage from "./storage.js";

class Preference {
  #name;
  #choices;
  #label;
  #chosen;

  constructor(name, choices, label = inWords) {
    const stored = storage.read(name);
    this.#name = name;
    this.#choices = choices;
    this.#label = label;
    this.#chosen = Object.hasOwn(choices, stored) ? stored : "normal";
  }

  get value() {
    return this.#choices[this.#chosen];
  }

  offerIn(select) {
    const option = (value) => html("option", { value }, this.#label(value));
    select.append(...Object.keys(this.#choices).map(option));
    select.value = this.#chosen;
    select.addEventListener("change", () => {
      this.#chosen = select.value;
      storage.write(this.#name, select.value);
    });
  }
}

// Browsers have these names in their storage, so none may go.
const LEVELS = { beginner: 1, easy: 2, normal: 3, hard: 4, strong: 5 };

/** The bots' level. */
export const strength = new Preference("strength", LEVELS, (name) => `${LEVELS[name]}: ${name}`);

/** A factor on every pause and animation. */
export const pace = new Preference("pace", { slow: 1.8, normal: 1, quick: 0.4, instant: 0 });
