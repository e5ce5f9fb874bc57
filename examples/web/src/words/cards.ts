// What the page must know of playing cards: which pieces they are, and how their names read.

import type { Layout } from "parlour/manual";
import { words } from "./language.ts";

/** The selector after a sign keeps a phone from making an emoji of it. */
const FRENCH = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

export type Pack = "french_card" | "german_card";

export const isCard = ({ shape }: { shape: string }): boolean =>
  shape === "french_card" || shape === "german_card";

/** Null in a game without cards. */
export function packOf({ pieces }: Layout): Pack | null {
  return (pieces.find(isCard)?.shape as Pack | undefined) ?? null;
}

/** Spells out the cards, suits and bids in a text, and the seat of a move such as `ask:1:Q`. */
export function spellCards(text: string, pack: Pack, seats: string[]): string {
  const card = (_: string, rank: string, suit: keyof typeof FRENCH) => {
    if (pack === "french_card") return `${rank.replace("T", "10")}${FRENCH[suit]}`;
    // No font has signs for the German suits.
    return rank ? words.germanCard(rank, words.germanSuits[suit]) : words.germanSuits[suit];
  };
  return text
    .replace(/:(\d):/g, (_, seat) => ` ${words.askSeat(seats[seat] ?? seat)} `)
    .replace(/:(?=\S)/g, " ")
    .replace(/[,;](?=\w)/g, "$& ")
    .replace(/\b(\d)=/g, (_, seat) => `${words.ofSeat(seats[seat] ?? seat)} `)
    .replace(/(?<![\p{L}\d])([1-9TJQKA]?)([CDHS])(?![\p{L}\d])/gu, card)
    .replace(/\b(\d)N\b/g, `$1${words.noTrumps}`)
    .replace(/(?<![\p{L}\d])T(?![\p{L}\d])/gu, "10");
}
