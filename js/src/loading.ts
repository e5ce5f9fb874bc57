// Finding and compiling parlour.wasm.

import { unsupported } from "./errors.js";
import { node } from "./host.js";
import { start } from "./library.js";

/** A `WebAssembly.Module`. It has no members by which a type could tell it. */
export type CompiledModule = object;

/** parlour.wasm: its URL, in Node also its path, a response, its bytes, or the compiled module. */
export type Source = string | URL | Response | ArrayBuffer | ArrayBufferView | CompiledModule;

let latest: Promise<WebAssembly.Module> | undefined;

async function compileResponse(response: Response): Promise<WebAssembly.Module> {
  if (!response.ok) throw new Error(`${response.url} answers with ${response.status}`);
  const type = response.headers.get("Content-Type");
  if (type === "application/wasm") return WebAssembly.compileStreaming(response);
  if (type?.startsWith("text/html")) throw new Error(`${response.url} is a web page`);
  return WebAssembly.compile(await response.arrayBuffer());
}

async function compile(source: Source): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  const given: unknown = source;
  if (typeof given === "string" || given instanceof URL) {
    const address = String(given);
    if (!node || /^(https?|data|blob):/.test(address)) return compileResponse(await fetch(address));
    const path = address.startsWith("file:") ? new URL(address) : address;
    return WebAssembly.compile(await node.getBuiltinModule("node:fs/promises").readFile(path));
  }
  if (given instanceof Response) return compileResponse(given);
  return WebAssembly.compile(given as ArrayBuffer);
}

async function loadFrom(source: Source | Promise<Source>): Promise<WebAssembly.Module> {
  try {
    const module = await compile(await source);
    await start(module);
    return module;
  } catch (cause) {
    latest = undefined;
    const reason = cause instanceof Error ? cause.message : cause;
    throw Object.assign(unsupported(`parlour.wasm cannot be loaded: ${reason}`), { cause });
  }
}

/**
 * Loads the library: by default once, from the file beside this one. Importing "parlour" does that,
 * and "parlour/manual" does not. The module that it gives can be posted to a worker and loaded there.
 */
export function load(source?: Source | Promise<Source>): Promise<CompiledModule> {
  if (source !== undefined) latest = loadFrom(source);
  latest ??= loadFrom(new URL("./parlour.wasm", import.meta.url));
  return latest;
}
