// The matches that outlive a reload: for each game the current one, and the one that it replaced.

import { Match } from "parlour/manual";
import { type Seating, seatingOf } from "../flow/seating.ts";
import { lookAhead } from "../flow/takebacks.ts";
import { notify } from "../widgets/notices.ts";
import { words } from "../words/language.ts";
import { download } from "./files.ts";
import * as storage from "./storage.ts";

type Slot = "match" | "previous" | "damaged";

/** What storage holds, as JSON. Earlier pages wrote only `save`, `players` and two of the flags. */
interface Entry extends Partial<Omit<Seating, "match">> {
  save?: unknown;
  isOver?: boolean;
  /** The match before so many undos, so that they can be redone. */
  ahead?: { save: string; steps: number } | null;
}

const read = (slot: Slot, id: string) => storage.read(`${slot}:${id}`) || null;
const write = (slot: Slot, id: string, text: string) => storage.write(`${slot}:${id}`, text);

function textOf({ match, ...rest }: Seating): string {
  const ahead = lookAhead(match, (it, steps) => ({ save: it.toJson(), steps }));
  const entry: Entry = { save: match.toJson(), ...rest, isOver: match.isOver, ahead };
  return JSON.stringify(entry);
}

function peek(id: string): Entry {
  try {
    return JSON.parse(read("match", id) ?? "{}") ?? {};
  } catch {
    return { isTouched: true, isOver: true };
  }
}

export function isUnfinished(id: string): boolean {
  const { isTouched, isOver } = peek(id);
  return isTouched === true && !isOver;
}

export const hasPrevious = (id: string): boolean => read("previous", id) !== null;

/** The saved match with its moves to redo, if those fit it. */
function matchOf(save: string, ahead: Entry["ahead"]): Match {
  const match = Match.fromJson(save);
  if (!ahead) return match;
  try {
    const further = Match.fromJson(ahead.save);
    for (let step = 0; step < ahead.steps; step++) further.undo();
    return further.toJson() === match.toJson() ? further : match;
  } catch {
    return match;
  }
}

/** The kept match, or null. One that does not load is set aside. */
export function restore(slot: "match" | "previous", id: string): Seating | null {
  const text = read(slot, id);
  if (text === null) return null;
  let save = text;
  try {
    const entry: Entry = JSON.parse(text);
    if (typeof entry.save === "string") save = entry.save;
    return seatingOf(matchOf(save, entry.ahead), entry);
  } catch {
    write("damaged", id, text);
    write(slot, id, "");
    const run = () => download(`${id}-damaged.json`, save);
    notify(words.setAside, { label: words.download, run });
    return null;
  }
}

/** Makes a match the game's current one. The one that it replaces is kept, if it was played. */
export function replace(id: string, seating: Seating): void {
  const current = read("match", id);
  if (current !== null && peek(id).isTouched) write("previous", id, current);
  write("match", id, textOf(seating));
}

/** One tab's hold on a game's current match. It writes only a change to what it last saw. */
export class Keeper {
  readonly #id: string;
  readonly #seating: Seating;
  /** What storage held when this tab last read or wrote it. */
  #stored: string | null;
  #kept: string;

  constructor(id: string, seating: Seating) {
    this.#id = id;
    this.#seating = seating;
    this.#stored = read("match", id);
    this.#kept = textOf(seating);
  }

  /** Whether another tab has written since. */
  get isStale(): boolean {
    const stored = read("match", this.#id);
    return stored !== null && stored !== this.#stored;
  }

  keep(): void {
    const text = textOf(this.#seating);
    if (text === this.#kept || this.isStale) return;
    this.#stored = this.#kept = text;
    write("match", this.#id, text);
  }
}
