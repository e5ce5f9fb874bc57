// The score sheet: who sits where, and the counters.

import type { Counter, WordedView } from "parlour/manual";
import { isPlayer, type Player } from "../flow/seating.ts";
import { byId, find, html } from "../widgets/dom.ts";
import { capitalised, words } from "../words/language.ts";

/** The parts that last for a match, so that an open menu survives the bots' moves. */
export function showSeats(
  view: WordedView,
  players: Player[],
  onSeat: (seat: number, player: Player) => void,
): void {
  const row = (name: string, seat: number) => {
    const option = (value: Player) =>
      html("option", { value, selected: value === players[seat] }, words[value]);
    const menu = html(
      "select",
      { "aria-label": words.whoPlays(name) },
      option("person"),
      option("bot"),
    );
    menu.addEventListener("change", () => isPlayer(menu.value) && onSeat(seat, menu.value));
    const token = html("span", { class: "token", "data-colour": view.seats[seat]?.colour });
    const gone = html("span", { class: "gone", hidden: true }, words.hasLeft);
    return html("tr", {}, html("th", { scope: "row" }, token, name), html("td", {}, menu, gone));
  };
  byId("seats").replaceChildren(html("thead"), html("tbody", {}, ...view.words.seats.map(row)));
}

export function showScores(view: WordedView): void {
  const titleOf = ({ name }: Counter) => capitalised(view.words.counters[name] ?? name);
  const drawn = view.counters.filter((counter) => counter.drawn);
  const columns = new Map<string, number[]>();
  for (const counter of drawn) {
    if (counter.seat === null) continue;
    const values = columns.get(titleOf(counter)) ?? [];
    values[counter.seat] = counter.value;
    columns.set(titleOf(counter), values);
  }
  if (view.outcome && view.seats.length > 2) columns.set(words.place, view.outcome.ranks);

  const headings = [...columns.keys()].map((title) => html("th", { scope: "col" }, title));
  find(byId("seats"), "thead").replaceChildren(
    html("tr", { hidden: columns.size === 0 }, html("td"), ...headings, html("td")),
  );
  const rows = byId("seats").querySelectorAll("tbody tr");
  rows.forEach((row, seat) => {
    row.ariaCurrent = seat === view.actingSeat ? "true" : null;
    for (const cell of row.querySelectorAll(".value")) cell.remove();
    const cell = (values: number[]) => html("td", { class: "value" }, values[seat]?.toString());
    find(row, "th").after(...[...columns.values()].map(cell));
    find(row, "select").toggleAttribute("hidden", view.withdrawn.includes(seat));
    find(row, ".gone").toggleAttribute("hidden", !view.withdrawn.includes(seat));
  });

  const shared = drawn.filter(({ seat }) => seat === null);
  byId("counters").textContent = shared.map((it) => `${titleOf(it)} ${it.value}`).join(" · ");
}
