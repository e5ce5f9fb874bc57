// Labels and moves as a player reads them.

import { spell } from "./cards.js";
import { inWords } from "./dom.js";

/** `name:3` as `Name 3`; a cell or a move such as `e4` keeps its case. */
export function caption(label, pack) {
  const words = spell(label, pack).replace(/[:@]/g, " ");
  return /^[a-z]{3}/.test(words) ? inWords(words) : words;
}

/** What a click on a card is for, such as `Discard: choose 2 cards.`; null if none is wanted. */
export function promptFor(match) {
  const { pending, moveCount } = match;
  const isCard = (id) => match.action(id).piece !== null;
  const words = pending.filter((id) => !isCard(id));
  for (let index = 0; index < moveCount; index++) {
    const move = match.moveText(index);
    const actions = match.actionsOf(move);
    if (!words.every((id) => actions.includes(id)) || !isCard(actions[words.length])) continue;
    const due = actions.filter(isCard).length - pending.filter(isCard).length;
    const cards = due === 1 ? "a card" : `${due} cards`;
    const word = move.match(/^[a-z]+/)?.[0];
    return word ? `${inWords(word)}: choose ${cards}.` : "Play a card.";
  }
  return null;
}
