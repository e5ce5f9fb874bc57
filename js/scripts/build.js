// Writes dist/. docs/javascript.md describes the variables.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import "./documents.js";
import { buildWasm } from "./wasm.js";

const { PARLOUR_FAMILIES, PARLOUR_WASM, INIT_CWD = "." } = process.env;
const ready = PARLOUR_WASM && resolve(INIT_CWD, PARLOUR_WASM);
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

try {
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  if (ready) copyFileSync(ready, "dist/parlour.wasm");
  else
    buildWasm(resolve("dist/parlour.wasm"), {
      families: (PARLOUR_FAMILIES || "all-families").split(","),
    });
  execFileSync("node_modules/.bin/tsc", { stdio: "inherit" });
} catch (error) {
  // A program that has failed has said why.
  if (!error.status) console.error(`error: ${error.message}`);
  process.exit(error.status || 1);
}

const common = { outdir: "dist", format: "esm", target: "es2022", logLevel: "warning" };
buildSync({ ...common, entryPoints: ["src/manual.ts", "src/parlour-worker.ts"], bundle: true });
buildSync({ ...common, entryPoints: ["src/index.ts"] });
for (const name of ["APACHE", "MIT", "THIRD-PARTY"])
  copyFileSync(`../LICENSE-${name}`, `LICENSE-${name}`);
