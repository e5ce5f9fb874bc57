// The course of a card game, as a spectator can tell it from the effects of plies.

const STOCK = "stock";
const BACK = "card";

const beginsDeal = (effects) => effects.some(({ counter }) => counter === "deal");

/**
 * What the ply that `work` plays will do: whether it `beginsDeal` after one that has ended, only
 * `deals` a card face down, or `sweeps` away cards that all could see, such as a trick.
 */
export function foresee(match, work) {
  const copy = match.copy();
  try {
    work(copy);
    const effects = copy.effects(-1, null);
    const leaving = effects.filter(({ origin, piece, was }) => origin && (was ?? piece) !== BACK);
    return {
      beginsDeal: beginsDeal(effects),
      deals: effects.some(({ kind, origin }) => kind === "moved" && origin === STOCK),
      sweeps: leaving.length > 1,
    };
  } finally {
    copy.free();
  }
}

/** The first ply of the deal that is on the table. */
export function startOfDeal(match) {
  const number = match.view(null).counters.find(({ name }) => name === "deal")?.value ?? 1;
  if (number === 1) return 0;
  const isFirst = ({ is_chance }, ply) => is_chance && beginsDeal(match.effects(ply, null));
  return Math.max(match.entries(null).findLastIndex(isFirst), 0);
}
