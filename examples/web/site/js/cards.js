// What the page must know of playing cards: which pieces they are, and how their names read.

/** The selector after a sign keeps a phone from making an emoji of it. */
const FRENCH = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };
/** No font has signs for these. */
const GERMAN = { C: "acorns", D: "bells", H: "hearts", S: "leaves" };

export const isCard = ({ shape }) => shape === "french_card" || shape === "german_card";

/** What `spell` needs to know of a game's table, or null if it has no cards. */
export function packOf({ pieces, seats }) {
  const shape = pieces.find(isCard)?.shape;
  return shape ? { isGerman: shape === "german_card", seats: seats.map(({ name }) => name) } : null;
}

/** Spells out the cards, suits and bids in a text, and the seat of a move such as `ask:1:Q`. */
export function spell(text, pack) {
  if (!pack) return text;
  const card = (_, rank, suit) => {
    if (!pack.isGerman) return `${rank.replace("T", "10")}${FRENCH[suit]}`;
    return rank ? `${rank} of ${GERMAN[suit]}` : GERMAN[suit];
  };
  return text
    .replace(/:(\d):/g, (_, seat) => ` ${pack.seats[seat]} for `)
    .replace(/:(?=\S)/g, " ")
    .replace(/[,;](?=\w)/g, "$& ")
    .replace(/\b(\d)=/g, (_, seat) => `${pack.seats[seat]}'s `)
    .replace(/\b([1-9TJQKA]?)([CDHS])\b/g, card)
    .replace(/\b\dN\b/g, "$&T")
    .replace(/\bT\b/g, "10");
}
