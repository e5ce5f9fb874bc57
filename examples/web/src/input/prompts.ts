// What the page says of a turn, under the status.

import type { Counter, Entry, Match, WordedView } from "parlour/manual";
import { gameWon } from "../flow/foresight.ts";
import type { Session } from "../flow/session.ts";
import { words } from "../words/language.ts";
import { HIDDEN, type Wording } from "../words/wording.ts";

/** What a click on a card is for, such as `Discard: choose 2 cards.`; null if none is wanted. */
export function cardsWanted(match: Match, wording: Wording): string | null {
  const isCard = (id: number) => match.action(id).piece !== null;
  const { pending } = match;
  const spoken = pending.filter((id) => !isCard(id));
  for (const move of match.legalMoves()) {
    const actions = match.actionsOf(move);
    const first = actions[spoken.length];
    if (!spoken.every((id) => actions.includes(id)) || first === undefined || !isCard(first))
      continue;
    const due = actions.filter(isCard).length - pending.filter(isCard).length;
    const word = move.match(/^[a-z]+/)?.[0];
    return word ? words.chooseCards(wording.caption(word), due) : words.playACard;
  }
  return null;
}

/** What the table alone would let pass unnoticed in a match for points with a doubling cube. */
export function announcements(
  { match, game }: Session,
  view: WordedView,
  wording: Wording,
): string {
  if (match.isOver || game.info.hasHidden || game.chance !== "dice") return "";
  const named = (name: string): Counter[] => view.counters.filter((it) => it.name === name);
  const amount = (name: string) => named(name)[0]?.value ?? 0;
  const won = gameWon(match);
  const scores = named("score").map(({ value }) => value);
  // The winner's comes first.
  const score = (won?.seat === 1 ? scores.reverse() : scores).join("–");
  const doubler = view.actingSeat === 0 ? 1 : 0;
  return [
    won && words.winsTheGame(wording.seat(won.seat), won.points, score),
    amount("crawford_game") > 0 && words.crawford,
    amount("double_offered") > 0 && words.doubles(wording.seat(doubler), 2 * amount("cube")),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The latest plies in a line, such as `Red: 6, 1-7 · Blue: 3`. */
export function summary(
  entries: Entry[],
  wording: Wording,
  textOf: (entry: Entry) => string,
): string {
  const runs: { seat: number | null; plies: string[] }[] = [];
  for (const entry of entries.filter((it) => textOf(it) !== HIDDEN)) {
    if (runs.at(-1)?.seat !== entry.seat) runs.push({ seat: entry.seat, plies: [] });
    runs.at(-1)?.plies.push(textOf(entry));
  }
  const name = (seat: number | null) => (seat === null ? "" : `${wording.seat(seat)}: `);
  return runs.map(({ seat, plies }) => name(seat) + plies.join(", ")).join(" · ");
}
