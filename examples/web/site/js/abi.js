// The calling conventions of parlour.h, across the border of WebAssembly.

const OK = 0;
const BUFFER_TOO_SMALL = 1;
const WORD = 4;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

// C would stop at a NUL within the text, and accept what came before it.
const toCString = (text) => encoder.encode(`${text.replaceAll("\0", "\ufffd")}\0`);

/** The result types of callbacks, as WebAssembly writes them. */
const RESULTS = { bool: 0x7f, uint64: 0x7e };

/** A table takes only WebAssembly's functions, so `work` is passed through a module of its own. */
function toWasmFunction(result, work) {
  const [f, pointer] = ["f".charCodeAt(0), 0x7f];
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, 6, 1, 0x60, 1, pointer, 1, RESULTS[result]];
  const imports = [2, 7, 1, 1, f, 1, f, 0, 0];
  const exports = [7, 5, 1, 1, f, 0, 0];
  const module = new WebAssembly.Module(Uint8Array.of(...header, ...types, ...imports, ...exports));
  return new WebAssembly.Instance(module, { f: { f: work } }).exports.f;
}

/** A refusal or a fault, with the library's stable `code`. */
export class ParlourError extends Error {
  constructor(code, message) {
    super(message);
    this.name = "ParlourError";
    this.code = code;
  }
}

/** Calls the functions of parlour.h by their names without `parlour_`. */
export class Abi {
  #exports;
  #error;
  #word;
  #buffer = { address: 0, size: 0 };

  constructor(instance) {
    this.#exports = instance.exports;
    this.#error = this.value("error_new");
    this.#word = this.#allocate(WORD);
    this.#reserve(1 << 16);
  }

  /** The function's own result. Strings and byte arrays among the arguments become pointers. */
  value(name, ...args) {
    const copies = [];
    try {
      const encoded = args.map((arg) => (typeof arg === "string" ? toCString(arg) : arg));
      const lowered = encoded.map((arg) =>
        arg instanceof Uint8Array ? this.#copy(arg, copies) : arg,
      );
      return this.#exports[`parlour_${name}`](...lowered);
    } finally {
      for (const [address, size] of copies) this.#exports.parlour_memory_free(address, size);
    }
  }

  /** Calls a function that returns a status, and throws if it fails. */
  run(name, ...args) {
    this.#check(name, args);
  }

  /** The handle or index that a function writes to `out`. */
  output(name, ...args) {
    this.run(name, ...args, this.#word);
    return this.#readWord();
  }

  text(name, ...args) {
    const size = this.#fill(name, args, 1);
    return decoder.decode(new Uint8Array(this.#memory, this.#buffer.address, size - 1));
  }

  json(name, ...args) {
    return JSON.parse(this.text(name, ...args));
  }

  /** An array of `size_t`. */
  sizes(name, ...args) {
    const count = this.#fill(name, args, WORD);
    return [...new Uint32Array(this.#memory, this.#buffer.address, count)];
  }

  /** The `const char *` that a function returns. */
  constant(name, ...args) {
    const address = this.value(name, ...args) >>> 0;
    const rest = new Uint8Array(this.#memory, address);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** A C function from a context to a "bool" or a "uint64". It stays, and must not throw. */
  callback(result, work) {
    const table = this.#exports.__indirect_function_table;
    return table.grow(1, toWasmFunction(result, work));
  }

  // Any call may grow the memory, which detaches the old buffer.
  get #memory() {
    return this.#exports.memory.buffer;
  }

  #readWord() {
    return new DataView(this.#memory).getUint32(this.#word, true);
  }

  #check(name, args, tolerated = OK) {
    const status = this.value(name, ...args, this.#error);
    if (status === OK || status === tolerated) return status;
    const takesError = this.#exports[`parlour_${name}`].length > args.length;
    if (!takesError) throw new ParlourError("bad_argument", `${name} failed with status ${status}`);
    const [code, message] = ["error_code", "error_message"].map((part) =>
      this.constant(part, this.#error),
    );
    throw new ParlourError(code, message);
  }

  /** Has a function fill the buffer, and returns the number of elements. */
  #fill(name, args, elementSize) {
    for (;;) {
      const { address, size } = this.#buffer;
      const outputs = [address, Math.floor(size / elementSize), this.#word];
      if (this.#check(name, [...args, ...outputs], BUFFER_TOO_SMALL) === OK) {
        return this.#readWord();
      }
      this.#reserve(2 * this.#readWord() * elementSize);
    }
  }

  #reserve(size) {
    const old = this.#buffer;
    this.#buffer = { address: this.#allocate(size), size };
    this.value("memory_free", old.address, old.size);
  }

  #allocate(size) {
    const address = this.#exports.parlour_memory_new(size) >>> 0;
    if (address === 0) throw new ParlourError("out_of_memory", `no room for ${size} bytes`);
    return address;
  }

  #copy(bytes, copies) {
    const address = this.#allocate(bytes.length);
    copies.push([address, bytes.length]);
    new Uint8Array(this.#memory, address).set(bytes);
    return address;
  }
}
