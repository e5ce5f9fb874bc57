// From clicks to actions. A *spot* is a `cell`, and perhaps one `piece` on it.

import { isCard } from "./cards.js";

/** Cells of these shapes hold pieces that are not in play: hands, the stock, trays. */
const TRAYS = ["row", "column", "pile"];

const covers = (spot, click) =>
  spot?.cell === click.cell && (!spot.piece || spot.piece === click.piece);
const isSame = (a, b) => a.cell === b.cell && a.piece === b.piece;
const distinct = (spots) => [...new Map(spots.map((s) => [`${s.cell} ${s.piece}`, s])).values()];

/** One action being chosen among the legal ones, spot by spot. */
export class Choosing {
  /** The spots that have been clicked. */
  chosen = [];
  #view;
  #trays;
  #cards;
  #legal;
  #table;

  /** `table` is a function that gives all the game's actions. */
  constructor(view, legal, table) {
    const trays = view.cells.filter((cell) => TRAYS.includes(cell.shape));
    this.#view = view;
    this.#cards = view.pieces.filter(isCard);
    this.#trays = new Set(trays.map((cell) => cell.name));
    this.#legal = legal.map((action) => ({ action, spots: this.spotsOf(action) }));
    this.#table = table;
    this.#reset();
  }

  /** Where to click for an action: its card, or in order a piece in a hand, origin and target. */
  spotsOf({ origin, target, piece }) {
    const card = this.#cards.find(({ name, cell }) => name === piece && (origin ?? cell) === cell);
    if (card) return [{ cell: card.cell, piece, isCard: true }];
    const copies = piece && target ? this.#view.pieces.filter(({ name }) => name === piece) : [];
    const isAtOrigin = copies.some(({ cell }) => cell === origin);
    const inHand = copies.find(({ cell }) => cell !== target && this.#trays.has(cell));
    return [
      !isAtOrigin && inHand && { cell: inHand.cell, piece },
      origin && (isAtOrigin ? { cell: origin, piece } : { cell: origin }),
      target && { cell: target, isTarget: true },
    ].filter(Boolean);
  }

  /** The spots at which a click leads on. */
  get next() {
    return distinct(this.#open.map(({ spots }) => spots[this.chosen.length]).filter(Boolean));
  }

  /** The actions that need a button: they have no spot, or none that tells them apart. */
  get buttons() {
    const isPlain = ({ spots: [first, second] }) =>
      !first || (!second && !first.isTarget && !first.isCard && this.#trays.has(first.cell));
    const open = this.chosen.length > 0 ? this.#open : [];
    const isTied =
      open.length > 1 && open.every(({ spots }) => isSame(spots.at(-1), open[0].spots.at(-1)));
    const tied = open.filter(({ spots }) => isTied || spots.length === this.chosen.length);
    return [...new Set([...tied, ...this.#legal.filter(isPlain)])].map(({ action }) => action);
  }

  /**
   * Takes a click. It returns `{action}` when one is settled, which is an illegal one where the
   * library can then give the reason; `{complaint}` for a click that is no action; otherwise `{}`.
   */
  click(click) {
    const last = this.chosen.at(-1);
    if (this.next.some((spot) => covers(spot, click))) return this.#advance(click);
    const ends = this.next.filter((spot) => this.#isEndOf(spot, click));
    if (ends.length === 1) return this.#advance(ends[0]);
    if (ends.length > 1) return { complaint: "That tile fits several ends. Choose one." };
    if (last && covers(last, click)) return this.#reset();
    const begins = ({ spots }) => (spots.length > 1 || spots[0]?.isCard) && covers(spots[0], click);
    if (last && this.#legal.some(begins)) {
      this.chosen = [];
      return this.#advance(click);
    }
    const action = this.#attempt(click);
    if (action) return { action };
    if (this.#canPickUp(click)) {
      this.chosen = [{ cell: click.cell, piece: click.piece }];
      return { complaint: "That piece has no legal move. Choose a target to see why." };
    }
    if (last) return { complaint: "That piece cannot go there." };
    const thing = this.#cards.length > 0 ? "card" : "piece";
    return click.piece ? { complaint: `That ${thing} cannot be played now.` } : {};
  }

  /** The legal actions that begin with the chosen spots. */
  get #open() {
    const fits = ({ spots }) => this.chosen.every((spot, index) => covers(spots[index], spot));
    return this.#legal.filter(fits);
  }

  /** Where only one piece can move, it is picked up already. */
  #reset() {
    this.chosen = [];
    const [first, other] = this.next;
    if (first && !other && this.#legal.every(({ spots }) => spots.length !== 1)) {
      this.chosen = [first];
    }
    return {};
  }

  #advance(click) {
    this.chosen.push(this.next.find((spot) => covers(spot, click)));
    const [{ action, spots }, other] = this.#open;
    return !other && spots.length === this.chosen.length ? { action } : {};
  }

  /** Whether a spot is an open end of the chain that was clicked, or the clicked end's twin. */
  #isEndOf({ cell }, click) {
    const ties = this.#view.lines.filter(({ style }) => style === "head" || style === "tail");
    const clicked = ties.find(({ origin }) => origin === click.cell);
    const fits = ({ target, style }) =>
      clicked ? target === clicked.target && style === clicked.style : target === click.cell;
    return cell !== click.cell && ties.some((tie) => tie.origin === cell && fits(tie));
  }

  #holdsOwnPiece({ cell, piece }) {
    const { pieces, turn } = this.#view;
    const isClicked = (placed) => placed.cell === cell && placed.name === piece;
    return pieces.some((placed) => isClicked(placed) && (placed.seat ?? turn) === turn);
  }

  #canPickUp(click) {
    if (!this.#holdsOwnPiece(click)) return false;
    const begins = (action) => {
      const spots = this.spotsOf(action);
      return spots.length > 1 && covers(spots[0], click);
    };
    return this.#table().some(begins);
  }

  /** The illegal action that the chosen spots and this click stand for, if there is one. */
  #attempt(click) {
    const clicks = [...this.chosen, click];
    const isLikeLegal = (spot) =>
      this.#legal.some(({ spots }) => spots.length === 1 && spots[0].isTarget === spot.isTarget);
    const fits = (action) => {
      const spots = this.spotsOf(action);
      return (
        spots.length === clicks.length &&
        spots.every((spot, index) => covers(spot, clicks[index])) &&
        (spots.length > 1 || isLikeLegal(spots[0]))
      );
    };
    return this.#table().find(fits);
  }
}
