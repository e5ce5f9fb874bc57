// The calls of a deal of cards, in a column for each seat, as an auction is written.

import type { Entry } from "parlour/manual";
import { byId, html } from "../widgets/dom.ts";
import type { Wording } from "../words/wording.ts";

/** A bid, a pass or the like. A card that is played is none. */
const isCall = ({ isChance, text }: Entry) => !isChance && /^[a-z]/.test(text);

export function showCalls(entries: Entry[], wording: Wording): void {
  const rows: string[][] = [];
  let last = Infinity;
  for (const { seat, text } of entries.filter(isCall)) {
    const row = (seat ?? 0) > last ? rows.pop() : undefined;
    last = seat ?? 0;
    // What it uncovered, and cards that are hidden or many, are left to the log.
    const call = text.replace(/ .*/, "").replace(/:(\?|\w\w(,\w\w)+)$/, "");
    const caption = wording.caption(call.replace(/^bid:/, ""));
    rows.push((row ?? wording.seats.map(() => "")).with(last, caption));
  }
  const row = (tag: "th" | "td", texts: string[]) =>
    html("tr", {}, ...texts.map((text) => html(tag, {}, text)));
  const body = html("tbody", {}, ...rows.map((calls) => row("td", calls)));
  const frame = byId("calls");
  frame.hidden = rows.length === 0;
  const table = html("table", {}, html("thead", {}, row("th", wording.seats)), body);
  frame.replaceChildren(frame.hidden ? "" : table);
  if (!frame.hidden) frame.scrollTop = frame.scrollHeight;
}
