// From clicks to actions.

import type { Action, View } from "parlour/manual";
import type { Spot } from "../board/parts.ts";
import { isCard } from "../words/cards.ts";
import { words } from "../words/language.ts";

/** Cells of these shapes hold pieces that are not in play: hands, the stock, trays. */
const TRAYS = ["row", "column", "pile"];

export interface Offer extends Action {
  id: number;
}

interface Way {
  action: Offer;
  spots: Spot[];
}

/**
 * What a click comes to: an action, which is an illegal one where the library can then give the
 * reason; a complaint about a click that is no action; or neither, if more clicks must follow.
 */
export interface Verdict {
  action?: Offer;
  complaint?: string;
}

const covers = (spot: Spot | undefined, click: Spot) =>
  spot?.cell === click.cell && (!spot.piece || spot.piece === click.piece);
const keyOf = (spot: Spot | undefined) => `${spot?.cell} ${spot?.piece}`;
const distinct = (spots: Spot[]) => [...new Map(spots.map((it) => [keyOf(it), it])).values()];

/** One action being chosen among the legal ones, spot by spot. */
export class Choosing {
  /** The spots that have been clicked. */
  chosen: Spot[] = [];
  readonly legal: Offer[];
  readonly #view: View;
  readonly #trays: Set<string>;
  readonly #cards: View["pieces"];
  readonly #ways: Way[];
  readonly #table: () => Offer[];

  /** `table` gives all the game's actions. */
  constructor(view: View, legal: Offer[], table: () => Offer[]) {
    const trays = view.cells.filter((cell) => TRAYS.includes(cell.shape));
    this.legal = legal;
    this.#view = view;
    this.#cards = view.pieces.filter(isCard);
    this.#trays = new Set(trays.map((cell) => cell.name));
    this.#ways = legal.map((action) => ({ action, spots: this.spotsOf(action) }));
    this.#table = table;
    this.reset();
  }

  /** Where to click for an action: its card, or in order a piece in a hand, origin and target. */
  spotsOf({ origin, target, piece }: Action): Spot[] {
    const card = this.#cards.find(({ name, cell }) => name === piece && (origin ?? cell) === cell);
    if (card) return [{ cell: card.cell, piece: card.name, isCard: true }];
    const copies = piece && target ? this.#view.pieces.filter(({ name }) => name === piece) : [];
    const atOrigin = copies.find(({ cell }) => cell === origin);
    const inHand = copies.find(({ cell }) => cell !== target && this.isTray(cell));
    return [
      ...(!atOrigin && inHand ? [{ cell: inHand.cell, piece: inHand.name }] : []),
      ...(origin ? [{ cell: origin, piece: atOrigin?.name }] : []),
      ...(target ? [{ cell: target, isTarget: true }] : []),
    ];
  }

  isTray(cell: string): boolean {
    return this.#trays.has(cell);
  }

  /** The spots at which a click leads on. */
  get next(): Spot[] {
    return distinct(this.#open.flatMap(({ spots }) => spots[this.chosen.length] ?? []));
  }

  /** The actions that need a button: they have no spot, or none that tells them apart. */
  get buttons(): Offer[] {
    const isPlain = ({ spots: [first, second] }: Way) =>
      !first || (!second && !first.isTarget && !first.isCard && this.isTray(first.cell));
    const open = this.chosen.length > 0 ? this.#open : [];
    const isTied =
      open.length > 1 && new Set(open.map(({ spots }) => keyOf(spots.at(-1)))).size < 2;
    const tied = open.filter(({ spots }) => isTied || spots.length === this.chosen.length);
    return [...new Set([...tied, ...this.#ways.filter(isPlain)])].map(({ action }) => action);
  }

  leadsOn(click: Spot): boolean {
    return this.next.some((spot) => covers(spot, click) || this.#isEndOf(spot, click));
  }

  /** The legal actions whose first spot this is. */
  begunBy(click: Spot): Offer[] {
    const begun = this.#ways.filter(
      ({ spots: [first] }) => covers(first, click) && !first?.isTarget,
    );
    return begun.map(({ action }) => action);
  }

  /** Picks a piece up in place of any other, if it is one that is then put down somewhere. */
  pickUp(click: Spot): boolean {
    const first = this.#ways.find(({ spots }) => spots.length > 1 && covers(spots[0], click));
    if (first) this.chosen = first.spots.slice(0, 1);
    else if (this.#couldMove(click)) this.chosen = [{ cell: click.cell, piece: click.piece }];
    else return false;
    return true;
  }

  click(click: Spot): Verdict {
    const last = this.chosen.at(-1);
    if (this.next.some((spot) => covers(spot, click))) return this.#advance(click);
    const [end, otherEnd] = this.next.filter((spot) => this.#isEndOf(spot, click));
    if (end) return otherEnd ? { complaint: words.severalEnds } : this.#advance(end);
    if (covers(last, click)) return this.reset();
    const begins = ({ spots }: Way) =>
      (spots.length > 1 || spots[0]?.isCard) && covers(spots[0], click);
    if (last && this.#ways.some(begins)) {
      this.chosen = [];
      return this.#advance(click);
    }
    const action = this.#attempt(click);
    if (action) return { action };
    if (this.pickUp(click)) return { complaint: words.pieceIsStuck };
    if (last) return { complaint: words.cannotGoThere };
    if (!click.piece) return {};
    return { complaint: this.#cards.length > 0 ? words.cardNotNow : words.pieceNotNow };
  }

  /** Puts down what was picked up. Where only one piece can move, it is picked up already. */
  reset(): Verdict {
    this.chosen = [];
    const [first, other] = this.next;
    if (first && !other && this.#ways.every(({ spots }) => spots.length !== 1)) {
      this.chosen = [first];
    }
    return {};
  }

  holdsOwnPiece({ cell, piece }: Spot): boolean {
    const { pieces, turn } = this.#view;
    return pieces.some((it) => it.cell === cell && it.name === piece && (it.seat ?? turn) === turn);
  }

  /** The legal actions that begin with the chosen spots. */
  get #open(): Way[] {
    const fits = ({ spots }: Way) => this.chosen.every((spot, index) => covers(spots[index], spot));
    return this.#ways.filter(fits);
  }

  #advance(click: Spot): Verdict {
    this.chosen.push(this.next.find((spot) => covers(spot, click)) ?? click);
    const [way, other] = this.#open;
    return way && !other && way.spots.length === this.chosen.length ? { action: way.action } : {};
  }

  /** Whether a spot is an open end of the chain that was clicked, or the clicked end's twin. */
  #isEndOf({ cell }: Spot, click: Spot): boolean {
    const ties = this.#view.lines.filter(({ style }) => style === "head" || style === "tail");
    const clicked = ties.find(({ origin }) => origin === click.cell);
    const fitting = ties.filter(({ target, style }) =>
      clicked ? target === clicked.target && style === clicked.style : target === click.cell,
    );
    return cell !== click.cell && fitting.some(({ origin }) => origin === cell);
  }

  #couldMove(click: Spot): boolean {
    const begins = (action: Offer) => {
      const spots = this.spotsOf(action);
      return spots.length > 1 && covers(spots[0], click);
    };
    return this.holdsOwnPiece(click) && this.#table().some(begins);
  }

  /** The illegal action that the chosen spots and this click stand for, if there is one. */
  #attempt(click: Spot): Offer | undefined {
    const clicks = [...this.chosen, click];
    const isLikeLegal = (spot: Spot | undefined) =>
      this.#ways.some(({ spots }) => spots.length === 1 && spots[0]?.isTarget === spot?.isTarget);
    return this.#table().find((action) => {
      const spots = this.spotsOf(action);
      return (
        spots.length === clicks.length &&
        clicks.every((it, index) => covers(spots[index], it)) &&
        (spots.length > 1 || isLikeLegal(spots[0]))
      );
    });
  }
}
