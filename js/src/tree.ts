// The moves of a record as a tree that can be edited.

import { finite, list, text } from "./arguments.js";
import { abi } from "./library.js";

/** A line as the library writes and reads it. */
export interface PlainLine {
  comments: string[];
  moves: (Pick<MoveNode, "text" | "move" | "number" | "seat" | "glyphs" | "comments"> & {
    variations: PlainLine[];
  })[];
  comments_after: string[];
}

/** Moves that follow one another. It iterates its moves. */
export class Line {
  /** The comments before its first move. */
  comments: string[] = [];
  moves: MoveNode[];
  /** The comments after a variation's closing parenthesis. */
  commentsAfter: string[] = [];

  constructor(moves: MoveNode[] = []) {
    this.moves = moves;
  }

  [Symbol.iterator](): Iterator<MoveNode> {
    return this.moves.values();
  }

  /** Every move, those of variations too, in the order in which they are written. */
  *walk(): Generator<MoveNode, void> {
    for (const node of this.moves) {
      yield node;
      for (const variation of node.variations) yield* variation.walk();
    }
  }
}

/** A move of a record, with what is said about it. */
export class MoveNode {
  /** The move in the record's notation, such as "Nf3". */
  text: string;
  /** The move as a `Match` writes it; null for a null move, and from an illegal move on. */
  move: string | null = null;
  number = 0;
  seat = 0;
  /** Numeric annotation glyphs: 1 for "!", 2 for "?", and so on. */
  glyphs: number[] = [];
  comments: string[] = [];
  /** The lines that could have been played in its place. */
  variations: Line[] = [];

  constructor(text: string) {
    this.text = text;
  }

  /** The seconds that the mover had left, which a comment gives as `[%clk 0:04:55]`. */
  get clock(): number | null {
    return abi().json("js_record_clock", this.#comments);
  }

  set clock(seconds: number | null) {
    const time = seconds === null ? Number.NaN : finite("the clock", seconds, 0);
    this.comments = abi().json("js_record_with_clock", this.#comments, time);
  }

  /** Adds a line in this move's place, and returns it. `Record.write` checks its moves. */
  addVariation(...moves: string[]): Line {
    const line = new Line(moves.map((move) => new MoveNode(move)));
    this.variations.push(line);
    return line;
  }

  get #comments(): string[] {
    return list("the comments", this.comments).map((comment) => text("a comment", comment));
  }
}

export function fromPlain({ comments, moves, comments_after }: PlainLine): Line {
  const nodes = moves.map((node) =>
    Object.assign(new MoveNode(node.text), node, { variations: node.variations.map(fromPlain) }),
  );
  return Object.assign(new Line(nodes), { comments, commentsAfter: comments_after });
}

export function toPlain({ comments, moves, commentsAfter }: Line): PlainLine {
  const nodes = moves.map((node) => ({ ...node, variations: node.variations.map(toPlain) }));
  return { comments, moves: nodes, comments_after: commentsAfter };
}
