// The move list: each ply and event as the viewer saw it, and those that can be redone.

import type { Entry, Event } from "parlour/manual";
import { lookAhead } from "../flow/takebacks.ts";
import type { Shown } from "../input/input.ts";
import { byId, html } from "../widgets/dom.ts";
import { language, words } from "../words/language.ts";
import { HIDDEN, SHOWS, type Wording } from "../words/wording.ts";

interface Line {
  /** How many plies the viewer has noticed once it has been played. */
  plies: number;
  seat: number | null;
  text: string;
  kind: "ply" | "event";
}

/** A card's entry leaves out what it uncovered, which the table shows. */
export function textOf({ session, wording }: Shown, { notation }: Entry): string {
  return wording.move(session.game.pack ? (notation.split(SHOWS)[0] ?? "") : notation);
}

/** A line for each ply, but only one for each run of cards that a seat is dealt. */
function linesOf(shown: Shown, entries: Entry[]): Line[] {
  const lines: Line[] = [];
  let run: string[] = [];
  entries.forEach((entry, ply) => {
    const { seat, isChance } = entry;
    const line: Line = { plies: ply + 1, seat, text: textOf(shown, entry), kind: "ply" };
    if (shown.session.game.pack) {
      const [last, who] = [entries[ply - 1], shown.wording.seat(seat)];
      const goesOn = isChance && last?.isChance && last.seat === seat && !last.text.includes(SHOWS);
      if (goesOn) lines.pop();
      run = goesOn ? [...run, line.text] : [line.text];
      const cards = run.every((it) => it === HIDDEN) ? words.cards(run.length) : run.join(", ");
      line.text = isChance ? words.gets(who, cards) : `${who}: ${line.text}`;
    }
    lines.push(line);
  });
  return lines;
}

function lineOf({ ply, kind, seat }: Event, wording: Wording): Line[] {
  const who = wording.seat(seat);
  const texts: Partial<Record<Event["kind"], string>> = {
    resignation: words.resigns(who),
    withdrawal: words.leaves(who),
    agreement: words.drawAgreed,
  };
  const text = texts[kind];
  return text ? [{ plies: ply, seat: seat ?? null, text, kind: "event" }] : [];
}

/** Keeps the lines that stand, since a match can have thousands. */
export function showLog(shown: Shown, entries: Entry[]): void {
  const { session, view, wording } = shown;
  // Nobody gets to read a secret ahead of its time.
  const ahead = lookAhead(session.match, (it) => it.entries(null, { language })) ?? [];
  const toRedo = ahead.length > 0 ? ahead.slice(session.match.log(null).length) : [];
  const plies = linesOf(shown, [...entries, ...toRedo]);
  const events = session.match.events.flatMap((event) => lineOf(event, wording));
  const lines = [...plies, ...events].sort((a, b) => a.plies - b.plies);

  const list = byId("log");
  const keyOf = (line: Line | undefined) => line && `${line.plies} ${line.seat} ${line.text}`;
  const items = [...list.querySelectorAll("li")];
  const changed = items.findIndex((item, index) => item.dataset.key !== keyOf(lines[index]));
  for (const item of changed < 0 ? [] : items.slice(changed)) item.remove();
  for (const line of lines.slice(list.children.length)) {
    const colour = view.seats[line.seat ?? -1]?.colour;
    const token = html("span", { class: "token", "data-colour": colour });
    const data = { "data-key": keyOf(line), "data-plies": line.plies };
    list.append(html("li", { class: line.kind, ...data }, token, line.text));
  }
  const present = lines.findLastIndex((line) => line.plies <= entries.length);
  list.querySelectorAll("li").forEach((item, index) => {
    item.classList.toggle("ahead", index > present);
    item.ariaCurrent = index === present ? "step" : null;
  });
  scrollLog();
}

export function scrollLog(): void {
  const list = byId("log");
  const present = list.hidden ? null : list.querySelector<HTMLElement>("[aria-current]");
  if (!present) return;
  const [top, bottom] = [present.offsetTop, present.offsetTop + 2 * present.offsetHeight];
  list.scrollTop = Math.min(Math.max(list.scrollTop, bottom - list.clientHeight), top);
}

/** A click on a line, or an arrow key, goes to the position after it. */
export function connectLog(goTo: (plies: number) => void): void {
  const list = byId("log");
  const goToLine = (item: Element | null | undefined) => {
    if (item instanceof HTMLElement) goTo(Number(item.dataset.plies));
  };
  list.addEventListener("click", ({ target }) => goToLine((target as Element).closest("li")));
  list.addEventListener("keydown", (event) => {
    const plies = [...list.querySelectorAll(".ply")];
    const present = plies.findLastIndex((item) => !item.matches(".ahead"));
    if (event.key === "ArrowDown") goToLine(plies[present + 1]);
    else if (event.key === "ArrowUp") goToLine(plies[present - 1]);
    else return;
    event.preventDefault();
  });
}
