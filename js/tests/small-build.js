// The smallest build of chess. It is compiled here, so tests/js/run calls this file by name.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import * as whole from "parlour";
import { played, refused } from "./helpers.js";

const MAX_BYTES = 250_000;

const BUILD = fileURLToPath(new URL("../scripts/build.js", import.meta.url));
const OUT = fileURLToPath(new URL("../.cache/small", import.meta.url));
const settings = (families, parts) => ({
  env: { ...process.env, PARLOUR_WASM: "", PARLOUR_FAMILIES: families, PARLOUR_PARTS: parts },
  encoding: "utf8",
});

execFileSync(process.execPath, [BUILD, "--out", OUT], settings("orthodox-chess", "none"));
const small = await import(pathToFileURL(join(OUT, "index.js")));

test("all that a browser loads is at most 250 KB under gzip", (context) => {
  const files = readdirSync(OUT).filter((name) => /\.(js|wasm)$/.test(name));
  const sizes = files.map((name) => gzipSync(readFileSync(join(OUT, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(
    `${total} bytes: ${files.map((name, index) => `${name} ${sizes[index]}`).join(", ")}`,
  );
  assert.ok(files.includes("parlour.wasm") && total <= MAX_BYTES, `${total} bytes`);
});

test("it plays, shows, saves and thinks as the whole build does", async () => {
  const story = async ({ Match }) => {
    const match = new Match("chess", { seed: 2n ** 100n });
    const told = [];
    while (match.plies < 60 && !match.isOver) {
      match.playRandom();
      told.push(match.view(0), match.effects(), match.legalActions());
    }
    const signal = new AbortController().signal;
    told.push(
      await match.bestMove({ level: 3, seed: 1, signal }),
      match.analyse({ level: 2, seed: 1 }),
    );
    told.push(match.bestMove({ iterations: 20, seed: 1 }), match.playout(1), match.entries());
    match.resign(0);
    return [...told, match.view(1), Match.fromJson(match.toJson()).toJson()];
  };
  assert.deepEqual(await story(small), await story(whole));
  const { federation_draws } = whole.info("chess").options;
  assert.deepEqual(small.info("chess").options, { federation_draws });
  refused(() => played(new small.Match("chess"), "Ke3"), small.IllegalMove, "out_of_reach", /king/);
});

test("it says what it lacks", () => {
  const match = new small.Match("chess");
  const uses = {
    drawings: () => match.drawing(),
    languages: () => match.view(0, { language: "sk" }),
    perft: () => match.perft(1),
    pictures: () => match.svg(),
    polyglot: () => match.positionHash("polyglot"),
    records: () => small.write(match),
    rules: () => small.info("chess").rules,
    simulation: () => small.simulate("chess"),
    solver: () => match.solve(),
    tensors: () => match.observation(),
    variants: () => new small.Variant(""),
  };
  for (const [part, use] of Object.entries(uses))
    refused(use, small.Unsupported, "unsupported", RegExp(`PARLOUR_PARTS=.*${part}`));
  assert.deepEqual([small.games(), match.variant], [["chess"], null]);
  refused(() => new small.Match("ludo"), small.UnknownGame, "unknown_game");
});

test("a family or a part that does not exist is refused", () => {
  for (const wrong of [settings("chesss", "all"), settings("chess", "chesss")]) {
    const { status, stderr } = spawnSync(process.execPath, [BUILD, "--out", OUT], wrong);
    assert.deepEqual([status, /has 'chesss'; choose among/.test(stderr)], [1, true]);
  }
});
