// How well and how fast the bots play, in every game.

import { html, inWords } from "./dom.js";
import * as storage from "./storage.js";

class Preference {
  #name;
  #choices;
  #chosen;

  constructor(name, choices) {
    const stored = storage.read(name);
    this.#name = name;
    this.#choices = choices;
    this.#chosen = Object.hasOwn(choices, stored) ? stored : "normal";
  }

  get value() {
    return this.#choices[this.#chosen];
  }

  offerIn(select) {
    const option = (value) => html("option", { value }, inWords(value));
    select.append(...Object.keys(this.#choices).map(option));
    select.value = this.#chosen;
    select.addEventListener("change", () => {
      this.#chosen = select.value;
      storage.write(this.#name, select.value);
    });
  }
}

/** The search ends at whichever limit comes first. */
export const strength = new Preference("strength", {
  easy: { iterations: 20, milliseconds: 300 },
  normal: { iterations: 5_000, milliseconds: 900 },
  strong: { iterations: 200_000, milliseconds: 4_000 },
});

/** A factor on every pause and animation. */
export const pace = new Preference("pace", { slow: 1.8, normal: 1, quick: 0.4, instant: 0 });
