// A table takes only WebAssembly's functions, so a callback is passed through a module of its own.

const [I32, F64] = [0x7f, 0x7c];

/** The parameters and results of each kind of callback, as a module writes them. */
const SIGNATURES = { stop: [1, I32, 1, I32], clock: [0, 1, F64] };

export type CallbackKind = keyof typeof SIGNATURES;

/** `work` is a function, or one that may suspend its caller. */
export function toWasmFunction(kind: CallbackKind, work: unknown): unknown {
  const f = "f".charCodeAt(0);
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, 2 + SIGNATURES[kind].length, 1, 0x60, ...SIGNATURES[kind]];
  const imports = [2, 7, 1, 1, f, 1, f, 0, 0];
  const exports = [7, 5, 1, 1, f, 0, 0];
  const module = new WebAssembly.Module(Uint8Array.of(...header, ...types, ...imports, ...exports));
  return new WebAssembly.Instance(module, { f: { f: work as () => number } }).exports.f;
}

/** JavaScript Promise Integration, by which WebAssembly waits for a promise. */
export const suspension = WebAssembly as unknown as {
  Suspending?: new (work: () => unknown) => unknown;
  promising(exported: unknown): (...args: unknown[]) => Promise<number>;
};
