// Builds parlour.wasm. Cargo makes an archive, and the linker takes from it what the parts need.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET = "wasm32-unknown-unknown";
const STACK_BYTES = 1 << 20;

const output = (program, args, env) =>
  execFileSync(program, args, {
    cwd: ROOT,
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();

function matchesIn(folder, pattern) {
  const files = readdirSync(join(ROOT, folder), { recursive: true }).filter((it) =>
    /\.[rt]s$/.test(it),
  );
  const source = files.map((file) => readFileSync(join(ROOT, folder, file), "utf8")).join("\n");
  return [...source.matchAll(pattern)].map(([, name]) => name);
}

function compile(families, env) {
  const features = ["compact", ...families].map((it) => `parlour/${it}`).join();
  // The engines force inlining for the sake of instruction sets that WebAssembly lacks.
  const small = `target.${TARGET}.rustflags = ['-Cllvm-args=-force-remove-attribute=alwaysinline']`;
  const args = `rustc -q --locked -p parlour-ffi --crate-type staticlib --target ${TARGET} --profile wasm`;
  output(
    "cargo",
    [...args.split(" "), "--no-default-features", "--features", features, "--config", small],
    env,
  );
  return resolve(ROOT, env.CARGO_TARGET_DIR ?? "target", TARGET, "wasm/libparlour.a");
}

function link(archive, names, file, env) {
  const linker = join(output("rustc", ["--print", "target-libdir"], env), "../bin/rust-lld");
  const exports = names.map((name) => `--export-if-defined=parlour_${name}`);
  const stack = ["--stack-first", "-z", `stack-size=${STACK_BYTES}`];
  // JavaScript adds its callbacks to the table of functions, so the module needs no imports.
  const table = ["--export-table", "--growable-table"];
  const size = ["--gc-sections", "-O2", "--strip-all", "--compress-relocations"];
  output(
    linker,
    ["-flavor", "wasm", "--no-entry", ...exports, ...stack, ...table, ...size, archive, "-o", file],
    env,
  );
}

export function buildWasm(file, { families }) {
  const env = { ...process.env, PATH: output("tests/rust-for", [TARGET]) };
  const names = matchesIn("ffi/library/src", /fn parlour_(\w+)/g);
  link(compile(families, env), names, file, env);
}
