// The plies in words, as the viewer saw them.

import { byId, html } from "./dom.js";

const HIDDEN = "?";

/** Keeps the entries that stand, since a match can have thousands. */
export function showLog(entries) {
  const list = byId("log");
  const items = [...list.children];
  const changed = items.findIndex((item, ply) => item.textContent !== entries[ply]);
  for (const item of changed < 0 ? [] : items.slice(changed)) item.remove();
  for (const entry of entries.slice(list.children.length)) list.append(html("li", {}, entry));
  list.scrollTop = list.scrollHeight;
}

/** Such as `Red: 6, 1-7 · Blue: 3`. */
export function summary(recent, entries, seats) {
  const runs = [];
  for (const { ply, seat } of recent.filter(({ ply }) => entries[ply] !== HIDDEN)) {
    if (runs.at(-1)?.seat !== seat) runs.push({ seat, plies: [] });
    runs.at(-1).plies.push(entries[ply]);
  }
  const name = (seat) => (seat === null ? "" : `${seats[seat].name}: `);
  return runs.map(({ seat, plies }) => name(seat) + plies.join(", ")).join(" · ");
}
