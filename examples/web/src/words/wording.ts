// The library's labels, moves and errors as a player reads them.

import { BadArgument, type Match, ParlourError, say } from "parlour/manual";
import { type Pack, packOf, spellCards } from "./cards.ts";
import { capitalised, language, words } from "./language.ts";

/** What stands in a log between a ply and what it uncovered. */
export const SHOWS = " shows ";
/** What stands in a log for a ply that was hidden. */
export const HIDDEN = "?";

/** A word, as against notation such as `e4` or `AS`. */
const WORD = /\p{Ll}{3}/u;

export function explain(error: unknown): string {
  if (error instanceof ParlourError) return error.text(language);
  return error instanceof Error ? error.message : String(error);
}

/** The words for a claim or a stake. */
export function nameOf(topic: "ending" | "stake", name: string): string {
  try {
    return say(`${topic}-${name.replaceAll("_", "-")}`, null, language);
  } catch (error) {
    if (error instanceof BadArgument) return name.replaceAll("_", " ");
    throw error;
  }
}

/** The words of one game's table, in the language that the page had when it was made. */
export class Wording {
  readonly seats: string[];
  readonly #pack: Pack | null;
  /** The labels of actions and their first words, where the language has others. */
  readonly #translations = new Map<string, string>();

  constructor(match: Match) {
    this.seats = match.view(null, { language }).words.seats;
    this.#pack = packOf(match.layout());
    for (let id = 0, count = language === "en" ? 0 : match.actionCount; id < count; id++) {
      const { label } = match.action(id);
      if (!WORD.test(label)) continue;
      const translated = match.action(id, { language }).label;
      const [word = label] = label.split(":");
      this.#translations.set(label, translated);
      if (!this.#translations.has(word))
        this.#translations.set(word, translated.split(/:| \d/)[0] ?? word);
    }
  }

  seat(seat: number | null | undefined): string {
    return this.seats[seat ?? -1] ?? words.theTable;
  }

  /** A label or a move, with its words in the page's language. */
  translate(label: string): string {
    const wordByWord = () => label.replace(/[a-z_]{3,}/g, (it) => this.#translations.get(it) ?? it);
    return this.#translations.get(label) ?? wordByWord();
  }

  /** A sentence that may name cards. */
  spell(text: string): string {
    return this.#pack ? spellCards(text, this.#pack, this.seats) : text;
  }

  /** An entry of the log. */
  move(text: string): string {
    const [move = "", ...shown] = text.split(SHOWS);
    return this.spell([this.translate(move), ...shown].join(` ${words.shows} `));
  }

  /** For a button: `name:3` as `Name 3`. A cell or a move such as `e4` keeps its case. */
  caption(label: string): string {
    const text = this.spell(this.translate(label)).replace(/[:@]/g, " ");
    return text.search(WORD) === 0 ? capitalised(text) : text;
  }
}
