// The calling conventions of parlour.h, across the border of WebAssembly.

import { type CallbackKind, suspension, toWasmFunction } from "./callbacks.js";
import { BY_STATUS, LimitExceeded, Panic, ParlourError, unsupported } from "./errors.js";
// What a build may leave out: each part with the pattern of its functions' names.
import PARTS from "./parts.json" with { type: "json" };

/** Text, bytes and lists of texts become pointers, which last for the call. */
export type Argument = number | bigint | boolean | null | string | Uint8Array | readonly string[];

type Exported = (...args: unknown[]) => number;

interface Elements<T> {
  new (buffer: ArrayBuffer, address: number, length: number): { slice(): T };
  readonly BYTES_PER_ELEMENT: number;
}

const OK = 0;
const BUFFER_TOO_SMALL = 1;

/** Past the longest input, a save. The library refuses what is cut here, by its own limit. */
const MAX_INPUT = 33 << 20;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export const toBytes = (text: string) => encoder.encode(text.slice(0, MAX_INPUT));

// C would stop at a NUL within the text, and accept what came before it.
const toCString = (text: string) =>
  encoder.encode(`${text.slice(0, MAX_INPUT).replaceAll("\0", "\ufffd")}\0`);

/** One instance of the library. It calls functions by their names without `parlour_`. */
export class Abi {
  /** A trap leaves the heap and the stack in no known state, so nothing is called after one. */
  hasTrapped = false;
  readonly #functions = new Map<string, Exported>();
  readonly #memory: WebAssembly.Memory;
  readonly #table: WebAssembly.Table;
  readonly #callbacks = new Map<unknown, number>();
  readonly #error: number;
  readonly #out: number;
  #buffer = { address: 0, size: 0 };

  constructor({ exports }: WebAssembly.Instance) {
    for (const [name, exported] of Object.entries(exports)) {
      this.#functions.set(name.replace("parlour_", ""), exported as Exported);
    }
    if (!this.#functions.has("js_set_clock")) {
      throw unsupported("this is not the parlour.wasm of this package");
    }
    this.#memory = exports.memory as WebAssembly.Memory;
    this.#table = exports.__indirect_function_table as WebAssembly.Table;
    this.#error = this.value("error_new");
    this.#out = this.#allocate(16);
    this.#reserve(1 << 16);
    const clock = this.callback("clock", () => performance.now());
    this.value("js_set_clock", clock);
  }

  /** Any call may grow the memory, which detaches the old buffer. */
  get heap(): ArrayBuffer {
    return this.#memory.buffer;
  }

  /** The function's own result. */
  value<T = number>(name: string, ...args: Argument[]): T {
    const copies: [number, number][] = [];
    try {
      return this.#enter(name, ...args.map((arg) => this.#lower(arg, copies))) as T;
    } finally {
      if (!this.hasTrapped) for (const copy of copies) this.#enter("memory_free", ...copy);
    }
  }

  /** Calls a function that returns a status, and throws if it fails. */
  run(name: string, ...args: Argument[]): void {
    this.#check(name, args.length, this.value(name, ...args, this.#error));
  }

  /** What a function writes to `out`, until the next call. */
  written(name: string, ...args: Argument[]): DataView {
    this.run(name, ...args, this.#out);
    return new DataView(this.heap, this.#out);
  }

  /** The handle or index that a function writes to `out`. */
  output(name: string, ...args: Argument[]): number {
    return this.written(name, ...args).getUint32(0, true);
  }

  /** The same, for a function whose callback may wait for a promise. */
  async outputLater(name: string, ...args: number[]): Promise<number> {
    const call = suspension.promising(this.#function(name));
    const status = await call(...args, this.#out, this.#error).catch((cause) => this.#trap(cause));
    this.#check(name, args.length + 1, status);
    return this.#word;
  }

  /** The text that a function writes into a buffer, or that one of the package's own points to. */
  text(name: string, ...args: Argument[]): string {
    if (name.startsWith("js_")) return this.string(this.output(name, ...args));
    const size = this.#fill(name, args, 1);
    return decoder.decode(new Uint8Array(this.heap, this.#buffer.address, size - 1));
  }

  json<T>(name: string, ...args: Argument[]): T {
    return JSON.parse(this.text(name, ...args));
  }

  array<T>(type: Elements<T>, name: string, ...args: Argument[]): T {
    const length = this.#fill(name, args, type.BYTES_PER_ELEMENT);
    return new type(this.heap, this.#buffer.address, length).slice();
  }

  /** An array of `size_t`, or of other numbers that are not negative. */
  numbers(name: string, ...args: Argument[]): number[] {
    return [...this.array<Uint32Array>(Uint32Array, name, ...args)];
  }

  /** The text at a `const char *`. */
  string(address: number): string {
    const rest = new Uint8Array(this.heap, address >>> 0);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** A pointer to a function. It stays for good, and the function must not throw. */
  callback(kind: CallbackKind, work: unknown): number {
    const pointer = this.#callbacks.get(work) ?? this.#table.grow(1, toWasmFunction(kind, work));
    this.#callbacks.set(work, pointer);
    return pointer;
  }

  get #word(): number {
    return new DataView(this.heap).getUint32(this.#out, true);
  }

  #function(name: string): Exported {
    const exported = this.#functions.get(name);
    if (exported) return exported;
    const parts = Object.entries(PARTS).flatMap(([part, names]) => (name.match(names) ? part : []));
    throw unsupported(`this build of parlour lacks that; it needs PARLOUR_PARTS=${parts}`);
  }

  #enter(name: string, ...args: unknown[]): number {
    const exported = this.#function(name);
    if (this.hasTrapped) this.#trap("a call within this one failed");
    try {
      return exported(...args);
    } catch (cause) {
      return this.#trap(cause);
    }
  }

  #trap(cause: unknown): never {
    this.hasTrapped = true;
    const message = `parlour hit a bug or ran out of memory (${cause}); no match has changed`;
    throw Object.assign(new Panic(message, "panic"), { cause });
  }

  #check(name: string, given: number, status: number): void {
    if (status === OK) return;
    const Class = BY_STATUS[status] ?? ParlourError;
    const read = (part: string) => this.string(this.value(part, this.#error));
    if (this.#function(name).length === given) {
      const code = new Class().name.replace(/\B[A-Z]/g, "_$&").toLowerCase();
      throw new Class(this.string(this.value("status_text", status)), code);
    }
    const [message, code, key] = [read("error_message"), read("error_code"), read("error_key")];
    throw new Class(message, code, key || null, key ? this.json("error_params", this.#error) : {});
  }

  /** Has a function fill the buffer, and returns the number of elements. */
  #fill(name: string, args: Argument[], elementSize: number): number {
    for (;;) {
      const { address, size } = this.#buffer;
      const all = [...args, address, Math.floor(size / elementSize), this.#out];
      const status = this.value(name, ...all, this.#error);
      if (status !== BUFFER_TOO_SMALL) {
        this.#check(name, all.length, status);
        return this.#word;
      }
      this.#reserve(2 * this.#word * elementSize);
    }
  }

  #reserve(size: number): void {
    const old = this.#buffer;
    this.#buffer = { address: this.#allocate(size), size };
    this.#enter("memory_free", old.address, old.size);
  }

  #allocate(size: number): number {
    const address = this.#enter("memory_new", size) >>> 0;
    if (address) return address;
    throw new LimitExceeded(`there is no memory for ${size} bytes`, "limit_exceeded");
  }

  #lower(arg: Argument, copies: [number, number][]): unknown {
    if (typeof arg === "string") return this.#lower(toCString(arg), copies);
    if (typeof arg !== "object" || arg === null) return arg;
    if (Array.isArray(arg)) {
      const pointers = Uint32Array.from([...arg, null], (text) =>
        Number(this.#lower(text, copies)),
      );
      return this.#lower(new Uint8Array(pointers.buffer), copies);
    }
    const bytes = (arg as Uint8Array).subarray(0, 3 * MAX_INPUT + 1);
    const size = Math.max(bytes.length, 1);
    const address = this.#allocate(size);
    copies.push([address, size]);
    new Uint8Array(this.heap, address).set(bytes);
    return address;
  }
}
