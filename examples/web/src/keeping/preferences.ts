// What holds in every game. Browsers have these names in their storage, so none may go.

import * as storage from "./storage.ts";

export class Preference<Name extends string> {
  readonly names: readonly Name[];
  readonly #key: string;
  readonly #usual: Name;

  constructor(key: string, names: readonly Name[], usual: NoInfer<Name>) {
    this.names = names;
    this.#key = key;
    this.#usual = usual;
  }

  get value(): Name {
    const stored = storage.read(this.#key);
    return this.names.find((name) => name === stored) ?? this.#usual;
  }

  /** Keeps a name, if it is one of the choices. */
  choose(name: string | undefined): void {
    if (name && this.names.some((it) => it === name)) storage.write(this.#key, name);
  }
}

const SPEEDS = { slow: 1.8, normal: 1, quick: 0.4, instant: 0 };

/** The levels from 1 to 5. */
export const strength = new Preference(
  "strength",
  ["beginner", "easy", "normal", "hard", "strong"],
  "normal",
);
export const pace = new Preference("pace", ["slow", "normal", "quick", "instant"], "normal");
export const throwing = new Preference("throwing", ["own", "real", "prompt"], "own");
export const tongue = new Preference(
  "language",
  ["en", "sk"],
  /^sk\b/.test(navigator.language) ? "sk" : "en",
);

export const usualLevel = (): number => strength.names.indexOf(strength.value) + 1;

export const isLevel = (level: unknown): level is number =>
  typeof level === "number" && strength.names[level - 1] !== undefined;

/** A factor on every pause and animation. */
export const slowness = (): number => SPEEDS[pace.value];
