// Messages in the player's language.

import { settings, text } from "./arguments.js";
import type { Params } from "./documents.js";
import { Handle, recipe } from "./handle.js";
import { abi } from "./library.js";

/** A code such as "sk", or Fluent patterns by key, as `messages` gives them. */
export type Language = string | { readonly [key: string]: string };

export interface InLanguage {
  language?: Language | undefined;
}

const TAG_KEY = "language-tag";
const MAX_KEPT = 32;

/** By content, since an object may change between calls. The latest used is last. */
const kept = new Map<string, Handle>();

function reader(language: Language): () => number {
  if (typeof language === "string") return () => abi().output("language_new", language);
  const { [TAG_KEY]: tag = "en", ...patterns } = settings("a language", language);
  const texts = [tag, ...Object.entries(patterns).flat()].map((it) => text("a pattern", it));
  return () => abi().output("js_language_from_patterns", tag, texts.slice(1));
}

export function catalogue(language: Language): Handle {
  const content = JSON.stringify(language);
  const handle =
    kept.get(content) ?? new Handle("language", "language_free", recipe(reader(language)));
  kept.delete(content);
  kept.set(content, handle);
  for (const oldest of kept.keys()) if (kept.size > MAX_KEPT) kept.delete(oldest);
  return handle;
}

/** The whole catalogue of a language. Such an object, changed or cut down, is itself a language. */
export function messages(language: Language): { [key: string]: string } {
  const { pointer } = catalogue(language);
  const patterns = abi().json<{ [key: string]: string }>("language_messages", pointer);
  return { ...patterns, [TAG_KEY]: abi().text("js_language_tag", pointer) };
}

/** A message in a language. An unknown key, or a missing parameter, is a `BadArgument`. */
export function say(key: string, params?: Params | null, language: Language = "en"): string {
  const json = JSON.stringify(settings("the parameters", params ?? {}));
  return abi().text("language_say", catalogue(language).pointer, text("the key", key), json);
}
