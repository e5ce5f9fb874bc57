import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Asserts that `work` throws this class with this code, and with `words` in its message. */
export function refused(work, Class, code, words = /./) {
  assert.throws(work, (error) => {
    assert.ok(error instanceof Class, String(error));
    assert.equal(error.code, code);
    assert.match(error.message, words);
    return true;
  });
}

export function played(match, moves) {
  for (const move of moves.split(" ")) match.play(move);
  return match;
}

/** What a module prints in a process of its own, which must end by itself. */
export function printedBy(code) {
  const options = {
    cwd: fileURLToPath(new URL("..", import.meta.url)),
    encoding: "utf8",
    timeout: 300_000,
  };
  return execFileSync(process.execPath, ["--input-type=module", "-e", code], options).trim();
}

/** Has `change` alter the exports of every instance of parlour.wasm that `load` makes from now on. */
export function intercepting(change) {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    // Node's own modules have imports.
    const made = await instantiate(module, imports);
    return imports ? made : { exports: change(made.exports) };
  };
}
