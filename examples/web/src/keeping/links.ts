// Links: the match that one asks for, and the address that repeats a match.

import { info, Match } from "parlour/manual";
import { type Game, isPlayer, type Seating, seatingOf } from "../flow/seating.ts";
import { words } from "../words/language.ts";
import { isLevel } from "./preferences.ts";

/** Whether a link says no more than which game it is. */
export const isBare = (link: URLSearchParams): boolean =>
  link.size === 1 && !link.get("game")?.includes("(");

/** The new match that a link describes. */
export function seatingFrom(link: URLSearchParams): Seating {
  const players = link.get("seats")?.split(",");
  const level = link.has("level") ? Number(link.get("level")) : undefined;
  if (players && !players.every(isPlayer)) throw new Error(words.badSeats);
  if (level !== undefined && !isLevel(level)) throw new Error(words.badLevel);
  const [seed, position] = [link.get("seed"), link.get("position") || null];
  const match = new Match(link.get("game") ?? "", { seed, position });
  const given = { hasGivenSeed: seed !== null, hasGivenPosition: position !== null };
  return seatingOf(match, { players, level, isSeated: !!players, ...given });
}

/** Whether `kept` is the match that the link began, however far it has come. */
export function isMatchOf(link: URLSearchParams, fresh: Seating, kept: Seating): boolean {
  const agrees = (name: string, part: (seating: Seating) => unknown, isGiven = false) =>
    link.get(name) ? String(part(fresh)) === String(part(kept)) : !isGiven;
  return (
    agrees("game", ({ match }) => match.spec) &&
    agrees("seed", ({ match }) => match.seed, kept.hasGivenSeed) &&
    agrees("position", ({ match }) => match.startPosition, kept.hasGivenPosition) &&
    agrees("seats", ({ players }) => players) &&
    agrees("level", ({ level }) => level)
  );
}

/** The match's spec without the options that are at their defaults. */
function shortSpecOf(match: Match): string {
  const { id } = info(match.spec);
  const changed = Object.values(match.options()).filter((it) => it.value !== it.default);
  const options = changed.map(({ name, value }) => `${name}=${value}`).join(",");
  const short = options ? `${id}(${options})` : id;
  // One option may move the default of another.
  try {
    return new Match(short).spec === match.spec ? short : match.spec;
  } catch {
    return match.spec;
  }
}

/** It holds a seed or a position only if a person gave it: a match's own key is a secret. */
export function addressOf(game: Game, seating: Seating): string {
  const { match, players, level, hasGivenSeed, hasGivenPosition } = seating;
  const link = new URLSearchParams({ game: game.variant ? game.id : shortSpecOf(match) });
  if (!game.variant) {
    if (hasGivenSeed) link.set("seed", String(match.seed));
    if (hasGivenPosition && match.startPosition) link.set("position", match.startPosition);
    const isUsual = players.every((player, seat) => (player === "person") === (seat === 0));
    if (!isUsual || (seating.isSeated && !isBare(link))) link.set("seats", players.join(","));
    if (hasGivenSeed && players.includes("bot")) link.set("level", String(level));
  }
  return `#${String(link).replace(/%(28|29|2C|3D)/g, decodeURIComponent)}`;
}
