// The matches that outlive a reload: for each game the current one, and the one that it replaced.

import { download } from "./files.js";
import { notify } from "./notices.js";
import * as storage from "./storage.js";

export const CURRENT = "match";
export const PREVIOUS = "previous";
const DAMAGED = "damaged";

const read = (slot, id) => storage.read(`${slot}:${id}`) || null;
const write = (slot, id, text) => storage.write(`${slot}:${id}`, text);

export const has = (slot, id) => read(slot, id) !== null;

/** `isTouched` says that a person has done something that would be a pity to lose. */
export function keep(id, { match, players, isTouched }) {
  const entry = { save: match.save(), players, isTouched, isOver: match.turn === null };
  write(CURRENT, id, JSON.stringify(entry));
}

function peek(id) {
  try {
    return JSON.parse(read(CURRENT, id)) ?? {};
  } catch {
    return { isTouched: true, isOver: true };
  }
}

export function isUnfinished(id) {
  const { isTouched, isOver } = peek(id);
  return isTouched === true && !isOver;
}

/** Makes room for another match of the game. */
export function retire(id) {
  if (peek(id).isTouched) write(PREVIOUS, id, read(CURRENT, id));
}

/** The kept `{match, players, isTouched}`, or null. One that does not load is set aside. */
export function restore(parlour, slot, id) {
  const text = read(slot, id);
  if (text === null) return null;
  let save = text;
  try {
    const entry = JSON.parse(text);
    if (typeof entry?.save !== "string") throw new Error("it holds no match");
    save = entry.save;
    return { match: parlour.load(save), players: entry.players, isTouched: entry.isTouched };
  } catch (error) {
    write(DAMAGED, id, text);
    write(slot, id, "");
    const offer = { label: "Download it", run: () => download(`${id}-damaged.json`, save) };
    notify(`The match kept in this browser was set aside: ${error.message}`, offer);
    return null;
  }
}
