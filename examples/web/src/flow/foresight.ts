// What a match has just done and is about to do, as a spectator can tell it from effects.

import { CHANCE, type Effect, IllegalMove, type Match } from "parlour/manual";
import { HIDDEN, SHOWS } from "../words/wording.ts";

const STOCK = "stock";
const BACK = "card";
/** A ply that scores and moves so many pieces has set the board up again. */
const PIECES_OF_A_RESET = 6;

export function withCopy<T>(match: Match, work: (copy: Match) => T): T {
  const copy = match.copy();
  try {
    return work(copy);
  } finally {
    copy.free();
  }
}

/** Whether the library accepts what `work` does. */
export function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof IllegalMove) return false;
    throw error;
  }
}

/** How many of the first `plies` the viewer's log has. A ply may pass unnoticed, as a failed try does. */
export function noticed(match: Match, viewer: number | null, plies: number): number {
  if (match.log(viewer).length === match.plies) return plies;
  return match.at(plies).log(viewer).length;
}

const beginsDeal = (effects: Effect[]) => effects.some(({ counter }) => counter === "deal");

export interface CardPly {
  /** It begins a deal after one that has ended. */
  beginsDeal: boolean;
  /** It only deals a card face down. */
  deals: boolean;
  /** How many cards that all could see it takes from their places. */
  takesAway: number;
}

/** What the ply that `work` plays will do to the cards; by default the next result of chance. */
export function foresee(match: Match, work = (copy: Match): unknown => copy.playRandom()): CardPly {
  const effects = withCopy(match, (copy) => {
    work(copy);
    return copy.effects(match.plies, null);
  });
  const leaving = effects.filter(({ origin, piece, was }) => origin && (was ?? piece) !== BACK);
  return {
    beginsDeal: beginsDeal(effects),
    deals: effects.some(({ kind, origin }) => kind === "moved" && origin === STOCK),
    takesAway: leaving.length,
  };
}

/** Whether the result of chance that is due will be hidden from a spectator. */
export function isSecretNext(match: Match): boolean {
  return withCopy(match, (copy) => {
    copy.playRandom();
    return copy.log(null)[match.plies]?.startsWith(HIDDEN) ?? false;
  });
}

/** Whether the last ply that a spectator noticed uncovered something to all. */
export const hasRevealed = (match: Match): boolean =>
  match.log(null).at(-1)?.includes(SHOWS) ?? false;

/** Whether a ply since `first` told the seat something that neither it chose nor all saw. */
export function hasLearnt(match: Match, seat: number, first: number): boolean {
  const common = match.log(null).slice(noticed(match, null, first));
  return match
    .entries(seat)
    .slice(noticed(match, seat, first))
    .some(({ text, isChance }, index) => {
      const shown = (entry = "") => (isChance ? entry : entry.split(SHOWS)[1]);
      return shown(text) !== shown(common[index]);
    });
}

/** The effects of the last event or ply. */
function lastEffects(match: Match): Effect[] {
  if (match.events.at(-1)?.ply === match.plies) return match.eventEffects(-1, null);
  return match.plies > 0 ? match.effects(-1, null) : [];
}

export interface Gain {
  seat: number;
  points: number;
}

/** Who scored what, if the last ply or event ended one game of a longer match with dice. */
export function gameWon(match: Match): Gain | null {
  if (match.turn !== CHANCE) return null;
  const effects = lastEffects(match);
  const score = effects.find(({ counter }) => counter === "score");
  if (score?.kind !== "counted" || typeof score.seat !== "number") return null;
  const moved = effects.filter(({ kind }) => kind === "moved");
  const { counters, maxDice } = match.layout();
  const isMatchPlay = counters.some(({ name }) => name === "match_length");
  const isReset =
    maxDice > 0 &&
    moved.filter(({ origin }) => origin?.endsWith("_off")).length >= PIECES_OF_A_RESET;
  return isMatchPlay || isReset ? { seat: score.seat, points: score.value - score.previous } : null;
}

/** The first ply of the deal of cards that is on the table. */
export function startOfDeal(match: Match): number {
  const number = match.view(null).counters.find(({ name }) => name === "deal")?.value ?? 1;
  if (number === 1) return 0;
  const first = match
    .entries(null)
    .findLastIndex(({ isChance }, ply) => isChance && beginsDeal(match.effects(ply, null)));
  return Math.max(first, 0);
}
