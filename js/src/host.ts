// Node's own modules are asked for at run time, so that no bundler meets them.

/** Node's process, or that of a runtime like it; undefined in a browser. */
export const node =
  typeof globalThis.process?.getBuiltinModule === "function" ? process : undefined;
