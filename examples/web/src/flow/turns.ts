// Whose business the next ply is: a person's, a bot's or the page's.

import { CHANCE, type Match } from "parlour/manual";
import { throwing } from "../keeping/preferences.ts";
import { foresee, isSecretNext, succeeds, withCopy } from "./foresight.ts";
import type { Game } from "./seating.ts";

export type Next =
  | { kind: "over" }
  /** `secretOf` is the seat that must have the screen to itself meanwhile. */
  | { kind: "person"; secretOf: number | null }
  | { kind: "bot" }
  | { kind: "chance" }
  /** A card is dealt face down. */
  | { kind: "card" }
  | { kind: "newDeal" };

function followsOwnDecision(match: Match): boolean {
  const seat = match.actingSeat;
  return withCopy(match, (copy) => succeeds(() => copy.undo()) && copy.turn === seat);
}

/** The page waits for a throw, so that people can use real dice. Cards and tiles are dealt to them. */
function waitsForChance(match: Match, game: Game, people: number[], isSecret: boolean): boolean {
  const seat = match.actingSeat;
  if (game.chance === "deal") return !game.info.hasDecisions && people.includes(seat ?? -1);
  if (people.length === 0) return false;
  if (seat === null) return game.chance === "dice" && !isSecret && throwing.value !== "prompt";
  if (!people.includes(seat)) return throwing.value === "real" && !isSecret;
  return isSecret || throwing.value !== "prompt" || !followsOwnDecision(match);
}

export function nextIn(match: Match, game: Game, people: number[]): Next {
  const { turn, actingSeat } = match;
  const { hasHidden, hasDecisions } = game.info;
  if (turn === null) return { kind: "over" };
  if (turn !== CHANCE) {
    if (!people.includes(turn)) return { kind: "bot" };
    return { kind: "person", secretOf: hasHidden ? turn : null };
  }
  if (game.pack) {
    const { beginsDeal, deals } = foresee(match);
    if (beginsDeal || deals) return { kind: beginsDeal ? "newDeal" : "card" };
  }
  const isSecret = hasHidden && (game.chance !== "deal" || !hasDecisions) && isSecretNext(match);
  if (!waitsForChance(match, game, people, isSecret)) return { kind: "chance" };
  return { kind: "person", secretOf: isSecret ? actingSeat : null };
}

/** As `nextIn` would say "person", but without looking at each card of a deal. */
export function asksPerson(match: Match, game: Game, people: number[]): boolean {
  if (match.turn === CHANCE && game.chance === "deal" && game.info.hasDecisions) return false;
  return nextIn(match, game, people).kind === "person";
}
