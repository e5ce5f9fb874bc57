// Writes dist/, or the folder after --out. docs/javascript.md describes the variables.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import "./documents.js";
import { buildWasm } from "./wasm.js";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const { PARLOUR_WASM, INIT_CWD = "." } = process.env;

/** Its output goes to standard error, since `npm pack` prints the name of its file. */
const run = (program, ...args) => execFileSync(program, args, { cwd: PACKAGE, stdio: [0, 2, 2] });

async function buildScripts(outdir) {
  if (!existsSync(join(PACKAGE, "node_modules/esbuild")))
    run("npm", "ci", "--include=dev", "--no-dry-run");
  run("node_modules/.bin/tsc", "--outDir", outdir);
  const { buildSync } = await import("esbuild");
  const common = { absWorkingDir: PACKAGE, outdir, format: "esm", target: "es2022" };
  // Names stay, so that errors and stack traces can be read.
  const compact = { minifyWhitespace: true, minifySyntax: true, lineLimit: 200, sourcemap: true };
  const entryPoints = ["src/manual.ts", "src/parlour-worker.ts"];
  buildSync({ ...common, ...compact, entryPoints, bundle: true });
  buildSync({ ...common, entryPoints: ["src/index.ts"] });
}

async function build() {
  const { values } = parseArgs({ options: { out: { type: "string" } } });
  const out = values.out ? resolve(INIT_CWD, values.out) : join(PACKAGE, "dist");
  // Otherwise packing always builds: what lies in dist may be old, or have fewer games.
  if (process.env.PARLOUR_JS_BUILT && process.env.npm_lifecycle_event === "prepack") return;

  const ready = PARLOUR_WASM && readFileSync(resolve(INIT_CWD, PARLOUR_WASM));
  if (!values.out) rmSync(out, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  if (ready) writeFileSync(join(out, "parlour.wasm"), ready);
  else buildWasm(join(out, "parlour.wasm"));
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT", "LICENSE-THIRD-PARTY"]) {
    copyFileSync(join(PACKAGE, "..", name), join(PACKAGE, name));
  }
  await buildScripts(out);
}

await build().catch((error) => {
  // A program that has failed has said why.
  if (!error.status) console.error(`error: ${error.message}`);
  process.exit(error.status || 1);
});
