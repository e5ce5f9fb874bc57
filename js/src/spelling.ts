// The library's JSON documents in JavaScript's spelling.

import type { Argument } from "./abi.js";
import { DICTIONARIES } from "./documents.js";
import { abi } from "./library.js";

const spellings = new Map<string, string>();

function camelCase(name: string): string {
  let spelled = spellings.get(name);
  if (spelled === undefined) {
    spelled = name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    spellings.set(name, spelled);
  }
  return spelled;
}

function respelled(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(respelled);
  const fields: { [name: string]: unknown } = {};
  for (const [name, field] of Object.entries(value)) {
    const isData = DICTIONARIES.includes(name) && !Array.isArray(field);
    fields[camelCase(name)] = isData ? field : respelled(field);
  }
  return fields;
}

/** The document that a function writes, with `last_move` as `lastMove`. */
export function documentOf<T>(name: string, ...args: Argument[]): T {
  return respelled(abi().json(name, ...args)) as T;
}
