// The score sheet: who sits where, and the counters.

import { byId, html, inWords } from "./dom.js";
import { BOT, PERSON } from "./session.js";

/** The parts that last for a match, so that an open menu survives the bots' moves. */
export function showSeats(view, players, onSeat) {
  const row = ({ name, colour }, seat) => {
    const option = (value) =>
      html("option", { value, selected: value === players[seat] }, inWords(value));
    const change = (event) => onSeat(seat, event.target.value);
    const menu = html(
      "select",
      { "aria-label": `Who plays ${name}`, change },
      ...[PERSON, BOT].map(option),
    );
    const token = html("span", { class: "token", "data-colour": colour });
    return html("tr", {}, html("th", { scope: "row" }, token, name), html("td", {}, menu));
  };
  byId("seats").replaceChildren(html("thead"), html("tbody", {}, ...view.seats.map(row)));
}

export function showScores(view) {
  const drawn = view.counters.filter((counter) => counter.drawn);
  const columns = new Map();
  for (const { name, seat, value } of drawn.filter(({ seat }) => seat !== null)) {
    columns.set(name, Object.assign(columns.get(name) ?? [], { [seat]: value }));
  }
  if (view.outcome?.ranks.length > 2) columns.set("place", view.outcome.ranks);

  const { tHead, tBodies } = byId("seats");
  const headings = [...columns.keys()].map((name) => html("th", { scope: "col" }, inWords(name)));
  tHead.replaceChildren(
    html("tr", { hidden: columns.size === 0 }, html("td"), ...headings, html("td")),
  );
  [...tBodies[0].rows].forEach((row, seat) => {
    row.ariaCurrent = seat === view.acting_seat ? "true" : null;
    for (const cell of row.querySelectorAll(".value")) cell.remove();
    const cell = (values) => html("td", { class: "value" }, values[seat]);
    row.firstElementChild.after(...[...columns.values()].map(cell));
  });

  const shared = drawn.filter(({ seat }) => seat === null);
  const inText = ({ name, value }) => `${inWords(name)} ${value}`;
  byId("counters").textContent = shared.map(inText).join(" · ");
}
