import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const NOT_IN_C = "the C interface lacks it";
const FOR_NOTEBOOKS = "it is for pandas or matplotlib";

/** Python's names that JavaScript lacks, with their members. */
const LEFT_OUT = {
  Batch: NOT_IN_C,
  tournament: NOT_IN_C,
  Tournament: NOT_IN_C,
  TournamentGame: NOT_IN_C,
  Symmetry: NOT_IN_C,
  "Match.canonical_actions": NOT_IN_C,
  "Match.symmetries": NOT_IN_C,
  "Match.observation_names": NOT_IN_C,
  Triangles: "a canvas fills shapes by itself, and the module is smaller without a tessellator",
  "Drawing.triangles": "as for Triangles",
  "Simulation.to_dict": FOR_NOTEBOOKS,
  "Simulation.plot": FOR_NOTEBOOKS,
  "Variant.load": "a browser has no paths; the constructor takes a file's bytes",
  schemas: "the types are made from them",
  gymnasium: "it adapts a Python library",
  openspiel: "it adapts a Python library",
  pettingzoo: "it adapts a Python library",
};

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

function pythonNames() {
  const lines = readFileSync(here("../../tests/api/python.txt"), "utf8");
  const names = [...lines.matchAll(/^parlour\.([\w.]+)/gm)].map(([, name]) => name);
  return [...new Set(names.map((name) => name.replace("__version__", "version")))].filter(
    (name) => !name.includes("__"),
  );
}

/** A line that compiles only if the declarations have this name. */
function useOf(name, index) {
  const [owner, member] = name.split(".").map(camelCase);
  if (!member) return `import type { ${owner} as _${index} } from "parlour";`;
  return `"${member}" satisfies keyof parlour.${owner} | Statics<"${owner}">;`;
}

test("the package has Python's names, but for those that are listed with a reason", () => {
  const names = pythonNames().filter(
    (name) => !name.includes(".") || !(name.split(".")[0] in LEFT_OUT),
  );
  const ending = [
    'import type * as parlour from "parlour";',
    "type Statics<Name> = Name extends keyof typeof parlour ? keyof (typeof parlour)[Name] : never;",
  ];
  mkdirSync(here("../.cache"), { recursive: true });
  writeFileSync(here("../.cache/names.ts"), [...names.map(useOf), ...ending].join("\n"));
  const args = [
    "--ignoreConfig",
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    here("../.cache/names.ts"),
  ];
  const { stdout } = spawnSync(here("../node_modules/.bin/tsc"), args, { encoding: "utf8" });
  const missing = [...stdout.matchAll(/names\.ts\((\d+),/g)].map(([, line]) => names[line - 1]);
  assert.ok(names.length > 200);
  assert.deepEqual(
    missing,
    names.filter((name) => name in LEFT_OUT),
  );
});
