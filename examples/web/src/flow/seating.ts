// A match with all that the page knows of it besides, and what its game is.

import { type GameInfo, info, type Match, type Variant } from "parlour/manual";
import { isLevel, usualLevel } from "../keeping/preferences.ts";
import { type Pack, packOf } from "../words/cards.ts";

/** Sets the id of a variant, whose name is any text, apart from those of the catalogue. */
export const VARIANT = "variant:";

export type Player = "person" | "bot";

export const isPlayer = (player: unknown): player is Player =>
  player === "person" || player === "bot";

export interface Seating {
  match: Match;
  players: Player[];
  /** The bots'. */
  level: number;
  /** A person has done something that would be a pity to lose. */
  isTouched: boolean;
  /** Somebody has said who plays. Until then no secret is shown. */
  isSeated: boolean;
  /** Whether a person gave the seed, and the position. Otherwise they are secrets. */
  hasGivenSeed: boolean;
  hasGivenPosition: boolean;
}

/** Takes from `given`, which may be anything that storage held, what makes sense. */
export function seatingOf(match: Match, given: { [Key in keyof Seating]?: unknown }): Seating {
  const players: unknown[] = Array.isArray(given.players) ? given.players : [];
  const playerOf = (_: unknown, seat: number): Player => {
    const player = players[seat];
    return isPlayer(player) ? player : seat === 0 ? "person" : "bot";
  };
  return {
    match,
    players: Array.from({ length: match.seats }, playerOf),
    level: isLevel(given.level) ? given.level : usualLevel(),
    isTouched: given.isTouched === true,
    isSeated: (given.isSeated ?? given.isTouched) === true,
    hasGivenSeed: given.hasGivenSeed === true,
    hasGivenPosition: given.hasGivenPosition === true,
  };
}

export const isUnderWay = ({ match, isTouched }: Seating): boolean => isTouched && !match.isOver;

/** The seats of people who still play. */
export function peopleOf({ match, players }: Seating): number[] {
  const { withdrawn } = match;
  return [...players.keys()].filter((it) => players[it] === "person" && !withdrawn.includes(it));
}

export interface Game {
  /** Its name in links and in storage. */
  id: string;
  info: GameInfo;
  variant: Variant | null;
  pack: Pack | null;
  /** What chance does in it: throws dice, deals cards or tiles, or tells how a shot went. */
  chance: "dice" | "deal" | "shot";
}

export function gameOf(match: Match): Game {
  const { variant } = match;
  const [about, layout] = [info(variant ?? match.spec), match.layout()];
  const pack = packOf(layout);
  const isDealt = pack !== null || layout.pieces.some(({ shape }) => shape === "tile");
  const chance = layout.maxDice > 0 ? "dice" : isDealt ? "deal" : "shot";
  return { id: variant ? VARIANT + about.id : about.id, info: about, variant, pack, chance };
}
