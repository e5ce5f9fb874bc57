// Builds parlour.wasm. Cargo compiles every function, and the linker keeps those that are wanted.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET = "wasm32-unknown-unknown";
const STACK_BYTES = 1 << 20;

const PARTS = JSON.parse(readFileSync(join(ROOT, "js/src/parts.json"), "utf8"));

function run(program, args, env) {
  const stdio = ["ignore", "pipe", "inherit"];
  return execFileSync(program, args, { cwd: ROOT, env, encoding: "utf8", stdio }).trim();
}

/** The names in a variable, which must all be `known`. */
function chosen(variable, known, shorthands) {
  const given = process.env[variable] || "all";
  const names = given.split(",").flatMap((name) => shorthands[name.trim()] ?? name.trim());
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return names;
  const choices = [...Object.keys(shorthands), ...known].join(", ");
  throw new Error(`${variable} has '${unknown}'; choose among ${choices}`);
}

function chosenFamilies() {
  const folders = readdirSync(join(ROOT, "core/src/games"), { withFileTypes: true });
  const families = folders.filter((it) => it.isDirectory()).map((it) => it.name);
  const known = [...families, "orthodox-chess", "all-families"];
  return chosen("PARLOUR_FAMILIES", known, { all: "all-families" });
}

function wordsIn(folder, pattern) {
  const files = readdirSync(join(ROOT, folder), { recursive: true });
  const read = (file) => readFileSync(join(ROOT, folder, file), "utf8");
  const source = files
    .filter((file) => /\.[rt]s$/.test(file))
    .map(read)
    .join("\n");
  return [...source.matchAll(pattern)].map(([, word]) => word);
}

/** With every part it is all of parlour.h, and otherwise only what the package calls. */
function functionsFor(parts) {
  const defined = wordsIn("ffi/library/src", /fn parlour_(\w+)/g);
  const unwanted = Object.keys(PARTS).filter((part) => !parts.includes(part));
  if (unwanted.length === 0) return defined;
  const named = new Set(wordsIn("js/src", /"(\w+)"/g));
  const isCalled = (name) => named.has(name) || named.has(name.replace(/_in$/, ""));
  return defined.filter((it) => isCalled(it) && !unwanted.some((part) => it.match(PARTS[part])));
}

/** Returns the linker's inputs. Only the languages need Rust's `std`, and the rest is smaller without. */
function compile(families, parts, env) {
  const isSmall = !parts.includes("languages");
  const ours = [
    ...families,
    isSmall ? "smallest" : "compact",
    ...parts.filter((it) => it === "rules"),
  ];
  if (families.join() === "orthodox-chess") ours.push("no-cards");
  const features = [...ours.map((name) => `parlour/${name}`), ...(isSmall ? [] : ["std"])];
  const profile = isSmall ? "wasm-small" : "wasm";
  const folder = resolve(ROOT, env.CARGO_TARGET_DIR ?? "target", TARGET, profile);
  // The engines force inlining for the sake of instruction sets that WebAssembly lacks.
  const flags = `target.${TARGET}.rustflags = ['-Cllvm-args=-force-remove-attribute=alwaysinline']`;
  const args = ["rustc", "-q", "--locked", "-p", "parlour-wasm", "--crate-type", "staticlib"];
  args.push("--target", TARGET, "--profile", profile, "--config", flags);
  run("cargo", [...args, "--no-default-features", "--features", features.join()], env);
  return join(folder, "libparlour_wasm.a");
}

function link(archive, functions, file, env) {
  const linker = join(run("rustc", ["--print", "target-libdir"], env), "../bin/rust-lld");
  const args = ["-flavor", "wasm", "--no-entry", archive, "-o", file];
  args.push(...functions.map((name) => `--export-if-defined=parlour_${name}`));
  // A stack that overflows then traps, and overwrites nothing.
  args.push("--stack-first", "-z", `stack-size=${STACK_BYTES}`);
  // JavaScript adds its callbacks to the table of functions, so the module needs no imports.
  args.push("--export-table", "--growable-table");
  run(linker, [...args, "--gc-sections", "-O2", "--strip-all", "--compress-relocations"], env);
}

export function buildWasm(file) {
  const families = chosenFamilies();
  const parts = chosen("PARLOUR_PARTS", Object.keys(PARTS), { all: Object.keys(PARTS), none: [] });
  const env = { ...process.env, PATH: run("tests/rust-for", [TARGET]) };
  link(compile(families, parts, env), functionsFor(parts), file, env);
}
