// Which games pass the gallery's filters, and which of them is meant.

import type { GameInfo } from "parlour/manual";

export interface Listed {
  game: GameInfo;
  /** All that it is called, in any language, as `plain` gives it. */
  names: string[];
}

export interface Filters {
  query: string;
  /** Empty for all. */
  family: string;
  /** 0 for any number. */
  players: number;
}

/** Without case, diacritics or punctuation, so that "clovece" finds "Človeče". */
export function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .toLowerCase();
}

function canSeat({ options, minPlayers, maxPlayers }: GameInfo, players: number): boolean {
  const isInRange = minPlayers <= players && players <= maxPlayers;
  return options.players?.choices?.includes(players) ?? isInRange;
}

export function passes({ game, names }: Listed, { query, family, players }: Filters): boolean {
  const isInAName = (word: string) => names.some((name) => name.includes(word));
  return (
    plain(query).split(" ").every(isInAName) &&
    (!family || game.family === family) &&
    (!players || canSeat(game, players))
  );
}

/** 0 for a game that has just this name, and more the less its names are like it. */
export function distanceOf({ names }: Listed, query: string): number {
  const wanted = plain(query);
  const fits = [
    (name: string) => name === wanted,
    (name: string) => name.startsWith(wanted),
    (name: string) => name.includes(` ${wanted}`),
    () => true,
  ];
  // Its own name comes before those that it shares with its relatives.
  const distance = fits.findIndex((test) => names.some(test));
  return 2 * distance + (fits[distance]?.(names[0] ?? "") ? 0 : 1);
}
