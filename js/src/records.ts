// Reading and writing PGN, PDN and the other formats of records.

import { toBytes } from "./abi.js";
import {
  type Content,
  markedEncoding,
  named,
  settings as plainObject,
  text,
  viewOf,
} from "./arguments.js";
import { BadRecord, badArgument, unsupported } from "./errors.js";
import { Handle, recipe } from "./handle.js";
import { abi } from "./library.js";
import { Match } from "./match.js";
import { fromPlain, type Line, type PlainLine, toPlain } from "./tree.js";
import { type Game, gameOf } from "./variant.js";

export type Tags = { [name: string]: string };
export type GivenTags = { readonly [name: string]: string | number };

export interface ReadSettings {
  /** The encoding of bytes, such as "windows-1250". By default it is UTF-8, or as a mark says. */
  encoding?: string | undefined;
}

/** All that the library knows of a record. */
interface Whole {
  format: string;
  line: number;
  result: string;
  tags: [string, string][];
  fault: [code: string, message: string] | null;
  tree: PlainLine;
  text: string;
  save: { Ok: string } | { Err: string };
}

const CHUNK = 1 << 16;

const pairsOf = (tags: GivenTags) =>
  Object.entries(plainObject("the tags", tags)).flatMap(([name, value]) => [name, String(value)]);

function pointerOf(match: Match): number {
  if (match instanceof Match) return match.pointer;
  throw new TypeError("only a Match can be written");
}

/**
 * One game from `read` or from a match. `tags` and `mainLine` may be edited, and `write` checks and
 * follows the edits. The rest stays that of the game as it came.
 */
export class GameRecord {
  /** The extension of its format, such as "pgn". */
  readonly format: string;
  /** The line of the file on which the game begins, counted from 1. */
  readonly line: number;
  /** Such as "1-0", or "*" if none is given. */
  readonly result: string;
  /** The first fault, with its line, move and reason; null if the record is sound. */
  readonly error: BadRecord | null;
  tags: Tags;
  /** All the moves, with their comments, glyphs and variations. */
  mainLine: Line;
  readonly #asRead: Pick<Whole, "text" | "save"> & { tags: string; tree: string };
  #match: Match | undefined;

  /** @internal */
  constructor({ format, line, result, tags, fault, tree, text, save }: Whole) {
    this.format = format;
    this.line = line;
    this.result = result;
    this.error = fault && new BadRecord(fault[1], fault[0]);
    this.tags = Object.fromEntries(tags);
    this.mainLine = fromPlain(tree);
    this.#asRead = { text, save, tags: JSON.stringify(this.tags), tree: this.#tree };
  }

  /** A record of a match, to be annotated. `tags` are as in `write`. */
  static fromMatch(match: Match, tags: GivenTags = {}): GameRecord {
    return new GameRecord(abi().json("js_record_from_match", pointerOf(match), pairsOf(tags)));
  }

  /** The main line, up to an illegal or a null move, without the federation's draws. */
  get match(): Match {
    this.#match ??= this.#open();
    return this.#match;
  }

  /** The record in its format's export form. The texts of several records may be joined. */
  write(): string {
    const asRead = this.#asRead;
    const tags = JSON.stringify(this.tags) === asRead.tags ? null : pairsOf(this.tags);
    const tree = this.#tree === asRead.tree ? null : this.#tree;
    if (tags === null && tree === null) return asRead.text;
    const match = "Ok" in asRead.save ? this.#open() : null;
    const game = match ? gameOf(match.variant ?? match.spec) : [null, 0];
    return abi().text("js_record_edit", asRead.text, ...game, tags, tree);
  }

  get #tree(): string {
    return JSON.stringify(toPlain(this.mainLine));
  }

  #open(): Match {
    const { save } = this.#asRead;
    if ("Err" in save) throw unsupported(save.Err);
    return Match.fromJson(save.Ok);
  }
}

function decoderOf(label: string): TextDecoder {
  try {
    return new TextDecoder(label);
  } catch {
    throw badArgument(`there is no encoding '${label.slice(0, 40)}'`);
  }
}

/** A file's content as UTF-8, a part at a time. */
function* chunksOf(
  content: string | Uint8Array,
  decoder: TextDecoder | null,
): Generator<Uint8Array> {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  for (let start = 0; start < bytes.length; start += CHUNK) {
    const chunk = bytes.subarray(start, start + CHUNK);
    yield decoder
      ? toBytes(decoder.decode(chunk, { stream: start + CHUNK < bytes.length }))
      : chunk;
  }
}

function* recordsOf(parser: Handle, chunks: Iterable<Uint8Array>): Generator<GameRecord, void> {
  const feed = (chunk: Uint8Array | null) =>
    parser.change((it) => abi().json<Whole[]>("js_parser_feed", it, chunk, chunk?.length ?? 0));
  try {
    for (const chunk of chunks) for (const whole of feed(chunk)) yield new GameRecord(whole);
    for (const whole of feed(null)) yield new GameRecord(whole);
  } finally {
    parser.free();
  }
}

/**
 * The games in a file's text or bytes, read as they are asked for. `game` is the game of the records
 * that name none, such as "checkers". A bad game throws nothing: it is a record with an `error`.
 */
export function read(
  content: Content,
  game?: Game | null,
  settings: ReadSettings = {},
): Generator<GameRecord, void> {
  const { encoding } = named(settings, "encoding");
  const source = typeof content === "string" ? content : viewOf("the records", content);
  const given = encoding === undefined ? null : decoderOf(text("the encoding", encoding));
  const marked = typeof source === "string" ? undefined : markedEncoding(source);
  const decoder = typeof source === "string" ? null : marked ? decoderOf(marked) : given;
  const open = () =>
    abi().output(
      "js_parser_new",
      ...(game === undefined || game === null ? [null, 0] : gameOf(game)),
    );
  return recordsOf(new Handle("reader", "js_parser_free", recipe(open)), chunksOf(source, decoder));
}

/** A match in its game's format, such as PGN. The tags for the game, its start and its result are added. */
export function write(match: Match, tags: GivenTags = {}): string {
  return abi().text("match_write_record", pointerOf(match), pairsOf(tags));
}
