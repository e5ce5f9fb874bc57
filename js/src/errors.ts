// The errors. A call that throws one changes nothing.

import type { Params } from "./documents.js";
import { type Language, say } from "./languages.js";

/** Any input that parlour refuses. A value of the wrong type is a `TypeError` instead. */
export class ParlourError extends Error {
  override name = "ParlourError";
  /** A stable name for the cause, such as "king_in_check". */
  readonly code: string;
  /** The key of a refusal's message, which a player may meet; null for any other error. */
  readonly key: string | null;
  /** The parameters of that message. */
  readonly params: Params;

  constructor(message = "", code = "error", key: string | null = null, params: Params = {}) {
    super(message);
    this.code = code;
    this.key = key;
    this.params = params;
  }

  /** The message in a language, or as it was thrown if the catalogue lacks it. */
  text(language?: Language): string {
    if (language === undefined) return this.message;
    // A bad language is still an error.
    const asThrown = say("verbatim", { text: "" }, language) + this.message;
    try {
      return this.key === null ? asThrown : say(this.key, this.params, language);
    } catch (error) {
      if (error instanceof BadArgument) return asThrown;
      throw error;
    }
  }
}

/** This build has no such game or family. */
export class UnknownGame extends ParlourError {
  override name = "UnknownGame";
}

/** A spec or a variant cannot be read, or has an unknown option or a value out of range. */
export class BadOption extends ParlourError {
  override name = "BadOption";
}

/** A position cannot be read or played from. */
export class BadPosition extends ParlourError {
  override name = "BadPosition";
}

/** A saved match cannot be loaded, or a record has a fault. */
export class BadRecord extends ParlourError {
  override name = "BadRecord";
}

/** A move, action, claim or undo was refused; `code` says why. */
export class IllegalMove extends ParlourError {
  override name = "IllegalMove";
}

/** This game, or this build, cannot do what was asked. */
export class Unsupported extends ParlourError {
  override name = "Unsupported";
}

/** A job outgrew its limit on positions or plies, a 64-bit count, or the memory at hand. */
export class LimitExceeded extends Unsupported {
  override name = "LimitExceeded";
}

/** A seat, ply, depth, seed or size is out of range, or a match has been freed. */
export class BadArgument extends ParlourError {
  override name = "BadArgument";
}

/** The library hit a bug or ran out of memory. It starts anew, and every match stays as it was. */
export class Panic extends ParlourError {
  override name = "Panic";
}

export const badArgument = (message: string) => new BadArgument(message, "bad_argument");
export const unsupported = (message: string) => new Unsupported(message, "unsupported");

/** The class for each status of parlour.h. */
export const BY_STATUS: { readonly [status: number]: typeof ParlourError } = {
  3: BadArgument,
  4: UnknownGame,
  5: BadOption,
  6: BadPosition,
  7: BadRecord,
  8: IllegalMove,
  9: Unsupported,
  10: Panic,
  12: LimitExceeded,
};
