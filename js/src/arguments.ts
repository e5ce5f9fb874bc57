// Checking arguments, which WebAssembly would wrap or truncate. A wrong type is a `TypeError`.

import { toBytes } from "./abi.js";
import { badArgument } from "./errors.js";

/** A whole number below 2²⁵⁶. Past 2⁵³ it must be a bigint, or decimal text. */
export type Seed = bigint | number | string;

/** A seat's number, counted from 0. Null or undefined is a spectator, who sees no secret. */
export type Viewer = number | null | undefined;

/** The value of a game's option. A list is spelled with spaces between its items. */
export type OptionArgument = boolean | number | bigint | string | readonly (number | string)[];

/** A file's content. */
export type Content = string | Uint8Array | ArrayBuffer;

export const MAX_INT = 2 ** 31 - 1;
const SPECTATOR = -1;
const KEY_SIZE = 32;

const kindOf = (value: unknown) => (value === null ? "null" : typeof value);

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${wanted}, not ${kindOf(value)}`);
}

export function text(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw wrongType(name, "a string", value);
}

export function optionalText(name: string, value: unknown): string | null {
  return value === undefined || value === null ? null : text(name, value);
}

export function list<T>(name: string, value: readonly T[]): readonly T[] {
  if (Array.isArray(value)) return value;
  throw wrongType(name, "an array", value);
}

export function whole(name: string, value: unknown, least = 0, most = MAX_INT): number {
  if (typeof value !== "number" && typeof value !== "bigint")
    throw wrongType(name, "a number", value);
  if (Number.isInteger(Number(value)) && value >= least && value <= most) return Number(value);
  const range = most === MAX_INT ? "cannot be" : `must be from ${least} to ${most}, not`;
  throw badArgument(`${name} ${range} ${String(value).slice(0, 40)}`);
}

export function finite(name: string, value: unknown, least = -Infinity): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  if (Number.isFinite(value) && value >= least) return value;
  throw badArgument(`${name} cannot be ${value}`);
}

export const seatOf = (seat: unknown) => whole("the seat", seat);

export const viewerOf = (seat: Viewer) =>
  seat === undefined || seat === null ? SPECTATOR : seatOf(seat);

/** An object whose keys are among `known`, if those are given. */
export function settings<T extends object>(name: string, value: T, known?: readonly string[]): T {
  if (kindOf(value) !== "object" || Symbol.iterator in value) {
    throw wrongType(name, "a plain object", value);
  }
  const unknown = known && Object.keys(value).find((key) => !known.includes(key));
  if (unknown === undefined) return value;
  throw new TypeError(`${name} have no '${unknown}'; they are ${known?.join(", ")}`);
}

export const named = <T extends object>(value: T, ...known: (keyof T & string)[]) =>
  settings("the settings", value, known);

export function seedOf(seed: Seed, bits: number): bigint {
  if (!["bigint", "number", "string"].includes(typeof seed)) {
    throw wrongType("the seed", "a bigint or a number", seed);
  }
  const isExact = typeof seed !== "number" || Number.isSafeInteger(seed);
  const isWhole = isExact && /^\d{1,78}$/.test(String(seed));
  if (isWhole && BigInt(seed) >> BigInt(bits) === 0n) return BigInt(seed);
  const range = `a whole number from 0 to 2^${bits} - 1, and past 2^53 a bigint`;
  throw badArgument(`the seed must be ${range}, not '${String(seed).slice(0, 40)}'`);
}

/** A seed as the bytes of a key; without one, a fresh key from the host's secure source. */
export function keyOf(seed: Seed | null | undefined): Uint8Array {
  const key = new Uint8Array(KEY_SIZE);
  if (seed === undefined || seed === null) return crypto.getRandomValues(key);
  let rest = seedOf(seed, 8 * KEY_SIZE);
  for (let place = 0; rest > 0n; rest >>= 8n) key[place++] = Number(rest & 0xffn);
  return key;
}

export const numberOf = (key: Uint8Array) =>
  key.reduceRight((number, byte) => (number << 8n) | BigInt(byte), 0n);

/** Names and values in turn, as a spec spells them. `matchLength` is `match_length`. */
export function optionsOf(options: { readonly [name: string]: unknown }): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const items: unknown[] = Array.isArray(value) ? value.slice(0, 8192) : [value];
    if (items.some((item) => !["boolean", "number", "bigint", "string"].includes(typeof item))) {
      throw wrongType(`the option ${name}`, "a boolean, a number, a string or a list", value);
    }
    return [
      name.replace(/(?<=[a-z])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
      items.join(" "),
    ];
  });
}

export function viewOf(name: string, content: unknown): Uint8Array {
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  if (!ArrayBuffer.isView(content)) throw wrongType(name, "a string or bytes", content);
  return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
}

/** The encoding that a file's byte-order mark names. */
export function markedEncoding([first, second]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return first === 0xef && second === 0xbb ? "utf-8" : undefined;
}

/** A small file as UTF-8, in a copy that its owner cannot change. */
export function utf8Of(name: string, content: Content): Uint8Array {
  if (typeof content === "string") return toBytes(content);
  const bytes = viewOf(name, content);
  const encoding = markedEncoding(bytes);
  return encoding ? toBytes(new TextDecoder(encoding).decode(bytes)) : bytes.slice();
}
