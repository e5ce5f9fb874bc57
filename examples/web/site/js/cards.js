// What the page must know of playing cards: which pieces they are, and how their names read.

/** The selector after a sign keeps a phone from making an emoji of it. */
const FRENCH = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };
/** No font has signs for these. */
const GERMAN = { C: "acorns", D: "bells", H: "hearts", S: "leaves" };

export const isCard = ({ shape }) => shape === "french_card" || shape === "german_card";

/** The shape of the game's cards, or null in a game that has none. */
export const packOf = (layout) => layout.pieces.find(isCard)?.shape ?? null;

/** Spells out the cards, suits and bids in a text. */
export function spell(text, pack) {
  if (!pack) return text;
  const named = (_, rank, suit) => {
    const number = rank === "T" ? "10" : rank;
    if (pack === "french_card") return number + FRENCH[suit];
    return rank ? `${number} of ${GERMAN[suit]}` : GERMAN[suit];
  };
  const spaced = text.replace(/,(?=\w)/g, ", ");
  return spaced.replace(/\b([1-9TJQKA]?)([CDHS])\b/g, named).replace(/\b\dN\b/g, "$&T");
}
