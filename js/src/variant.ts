// Games of your own, and the argument that is a spec or a variant.

import { type Content, optionalText, utf8Of, wrongType } from "./arguments.js";
import type { OptionValue } from "./documents.js";
import { Handle, recipe } from "./handle.js";
import { abi, borrowing } from "./library.js";

/** An id such as "chess", a spec such as "ludo(players=4)", or a variant. */
export type Game = string | Variant;

type Outline = [name: string, base: string, changes: [string, OptionValue][]];

const handleOf = (make: () => number) => new Handle("variant", "variant_free", recipe(make));

/** A base game, and the fields of its card that differ. It goes wherever a spec goes. */
export class Variant {
  /** @internal */
  readonly handle!: Handle;

  /** `text` is TOML with a `name`, a `base` and a table `[rules]`, as `info(game).card` gives. */
  constructor(text: Content);
  /** @internal */
  constructor(handle: Handle);
  constructor(source: Content | Handle) {
    const read = (bytes: Uint8Array) =>
      handleOf(() => abi().output("variant_new", bytes, bytes.length));
    const value = source instanceof Handle ? source : read(utf8Of("a variant", source));
    Object.defineProperty(this, "handle", { value, enumerable: false });
  }

  /**
   * Reads the section `name` of Fairy-Stockfish's `variants.ini`, with its parents. Without a name
   * it is the one section from which no other inherits.
   */
  static fromIni(text: Content, name?: string | null): Variant {
    const [bytes, section] = [utf8Of("the file", text), optionalText("the name", name)];
    return new Variant(
      handleOf(() => abi().output("variant_from_ini", bytes, bytes.length, section)),
    );
  }

  /** @internal */
  static of(match: number): Variant | null {
    const pointer = abi().output("match_variant", match);
    if (pointer === 0) return null;
    return new Variant(borrowing(pointer, "variant_free", (it) => abi().text("variant_card", it)));
  }

  /** What its file calls it. */
  get name(): string {
    return this.#outline[0];
  }

  /** The spec of the game that it was made from. */
  get base(): string {
    return this.#outline[1];
  }

  /** The fields in which it differs from its base, with their values. */
  get changes(): { [field: string]: OptionValue } {
    return Object.fromEntries(this.#outline[2]);
  }

  /** Its base's rules in English, as Markdown, under a list of its changes. */
  get rules(): string {
    return abi().text("variant_rules", this.handle.pointer);
  }

  /** Its file, with every field and a comment on each. */
  get card(): string {
    return abi().text("variant_card", this.handle.pointer);
  }

  /** Its file, with only the changed fields. */
  toString(): string {
    return abi().text("js_variant_text", this.handle.pointer);
  }

  get #outline(): Outline {
    return abi().json("js_variant_outline", this.handle.pointer);
  }
}

/** The two arguments by which the library is told a game. They serve for one call. */
export function gameOf(game: Game): [spec: string | null, variant: number] {
  if (game instanceof Variant) return [null, game.handle.pointer];
  if (typeof game === "string") return [game, 0];
  throw wrongType("a game", "a string or a Variant", game);
}
