// The plies of a card game in words: the lines of its log, and the table of a deal's calls.

import { byId, html } from "./dom.js";

const HIDDEN = "?";

/** A bid, a pass or the like, without what it uncovered. A card that is played is none. */
const callOf = ({ is_chance, text }) => !is_chance && /^[a-z]/.test(text) && text.split(" ")[0];

/** A line for each move, and one for each run of cards that a seat is dealt. */
export function linesOf(entries, seats, words) {
  const runs = [];
  for (const entry of entries) {
    const last = runs.at(-1)?.at(-1);
    const goesOn = entry.is_chance && last?.is_chance && last.seat === entry.seat;
    if (goesOn && !last.text.includes(" ")) runs.at(-1).push(entry);
    else runs.push([entry]);
  }
  return runs.map((run) => {
    const [{ seat, is_chance }] = run;
    const texts = run.map(({ text }) => words(text));
    if (!is_chance) return `${seats[seat].name}: ${texts[0]}`;
    const count = `${run.length} card${run.length > 1 ? "s" : ""}`;
    const cards = texts.every((text) => text === HIDDEN) ? count : texts.join(", ");
    return `${seat === null ? "The table" : seats[seat].name} gets ${cards}`;
  });
}

/** A column for each seat, as an auction is written. */
export function showCalls(entries, seats, caption) {
  const rows = [];
  let last = Infinity;
  for (const entry of entries.filter(callOf)) {
    if (entry.seat <= last) rows.push(seats.map(() => ""));
    last = entry.seat;
    // Cards that are hidden or many are left to the log.
    const call = callOf(entry).replace(/:(\?|\w\w(,\w\w)+)$/, "");
    rows.at(-1)[last] = caption(call).replace(/^Bid /, "");
  }
  const row = (tag, texts) => html("tr", {}, ...texts.map((text) => html(tag, {}, text)));
  const names = seats.map(({ name }) => name);
  const body = html("tbody", {}, ...rows.map((calls) => row("td", calls)));
  const frame = byId("calls");
  frame.hidden = rows.length === 0;
  const table = html("table", {}, html("thead", {}, row("th", names)), body);
  frame.replaceChildren(frame.hidden ? "" : table);
  frame.scrollTop = frame.scrollHeight;
}
