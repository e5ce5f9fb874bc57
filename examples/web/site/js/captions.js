// Labels and moves as a player reads them.

import { spell } from "./cards.js";
import { inWords } from "./dom.js";

/** `name:3` as `Name 3`; a cell or a move such as `e4` keeps its case. */
export function caption(label, pack) {
  const words = label.replace(/[:@]/g, " ").replace(/(?<=\b\d+)x(?=\d$)/, "×");
  return spell(/^[a-z]{3}/.test(words) ? inWords(words) : words, pack);
}
