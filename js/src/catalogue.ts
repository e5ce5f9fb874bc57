// The games of this build.

import { named, optionalText } from "./arguments.js";
import type { Info, Option } from "./documents.js";
import { BadOption } from "./errors.js";
import { catalogue, type InLanguage } from "./languages.js";
import { abi } from "./library.js";
import { documentOf } from "./spelling.js";
import type { GameInfo, Options } from "./types.js";
import { type Game, gameOf } from "./variant.js";

/** The ids of all games, or of one family's. */
export function games(family?: string | null): string[] {
  return abi().json("js_games", optionalText("the family", family));
}

/** The names of the families. */
export function families(): string[] {
  return abi().json("js_families");
}

/** The library's version, such as "0.1.0". */
export function version(): string {
  return abi().string(abi().value("version"));
}

export const byName = (options: Option[]): Options =>
  Object.fromEntries(options.map((option) => [option.name, option]));

function cardOf(spec: string): string | null {
  try {
    return abi().text("game_card", spec);
  } catch (error) {
    if (error instanceof BadOption) return null;
    throw error;
  }
}

/** A game's names, options and rules. A language words the name, and the options' titles and labels. */
export function info(game: Game, settings: InLanguage = {}): GameInfo {
  const { language } = named(settings, "language");
  const fields =
    language === undefined
      ? documentOf<Info>("js_info", ...gameOf(game))
      : documentOf<Info>("js_info_in", ...gameOf(game), catalogue(language).pointer);
  const isSpec = typeof game === "string";
  return Object.defineProperties({ ...fields, options: byName(fields.options) } as GameInfo, {
    rules: { get: () => (isSpec ? abi().text("game_rules", game) : game.rules) },
    card: { get: () => (isSpec ? cardOf(game) : game.card) },
  });
}
