import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { BadArgument, load, Match, Panic, read, Unsupported, Variant } from "parlour/manual";
import { intercepting, played, refused } from "./helpers.js";

let memory;
let frees = 0;
let mustTrap = false;

intercepting((exports) => {
  memory = exports.memory;
  return {
    ...exports,
    parlour_match_free(match) {
      frees++;
      exports.parlour_match_free(match);
    },
    // It ruins the heap, and then follows a wild pointer.
    parlour_match_play(match, move, error) {
      if (mustTrap) new Uint8Array(memory.buffer).fill(0xff);
      return exports.parlour_match_play(match, move, error);
    },
  };
});

/** Things with all that a save leaves out, and a function that shows what they hold. */
function oddities() {
  const undone = played(new Match("chess"), "e4 e5 Nf3");
  undone.undoTurn(1);
  undone.metadata.name = "kept";
  const entering = new Match(new Variant('name = "v"\nbase = "checkers"'));
  entering.act(entering.legalActions()[0]);
  const dominoes = new Match("block_dominoes");
  dominoes.playChance();
  dominoes.reseed();
  const matches = [undone, entering, dominoes.resample(0), dominoes.at(3).copy(7)];
  const drawing = undone.drawing(1, { language: { "game-over": "Over." } });
  drawing.click(4.5, 6.5);
  const redone = () => {
    const copy = undone.copy();
    copy.redo();
    return copy.history;
  };
  return () => [
    redone(),
    entering.actionEffects(0),
    drawing.svg(),
    matches.map((it) => it.toJson()),
  ];
}

function crowdOut() {
  const match = new Match("tic_tac_toe");
  for (let count = 0; count < 5000; count++) match.copy();
}

test("nothing works before it is loaded, and a bad module is refused", async () => {
  refused(() => new Match("chess"), Unsupported, "unsupported", /await load/);
  await assert.rejects(load("missing.wasm"), /cannot be loaded.*missing\.wasm/);
  await assert.rejects(
    load(new Response("<p>", { headers: { "Content-Type": "text/html" } })),
    /web page/,
  );
  await assert.rejects(
    load(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0))),
    /not the parlour/,
  );
  assert.equal(await load(), await load());
});

test("a freed match says so", () => {
  const match = new Match("chess");
  const copy = match.copy();
  match[Symbol.dispose]();
  match.free();
  for (const use of [
    () => match.turn,
    () => match.play("e4"),
    () => match.copy(),
    () => match.metadata,
  ]) {
    refused(use, BadArgument, "bad_argument", /freed/);
  }
  assert.equal(copy.moveCount, 20);
});

test("a match that is collected is freed", async () => {
  const collect = async () => {
    globalThis.gc();
    await setTimeout(10);
  };
  await collect();
  const before = frees;
  for (let count = 0; count < 100; count++) new Match("chess");
  for (let tries = 0; frees < before + 99 && tries < 100; tries++) await collect();
  assert.ok(frees >= before + 99);
});

test("a synchronous loop that frees nothing runs in bounded memory", () => {
  const start = played(new Match("chess"), "e4 e5");
  const loop = (rounds) => {
    for (let round = 0; round < rounds; round++) start.copy().play("g1f3");
    globalThis.gc();
    return memory.buffer.byteLength + process.memoryUsage().heapUsed;
  };
  const bytes = loop(10_000);
  assert.ok(loop(50_000) < bytes + (4 << 20));
});

test("so does one match that is played and taken back for ever", () => {
  const match = played(new Match("tic_tac_toe"), "b2");
  const loop = (rounds) => {
    for (let round = 0; round < rounds; round++) {
      match.play("a1");
      match.undo();
    }
    globalThis.gc();
    return process.memoryUsage().heapUsed;
  };
  const bytes = loop(1000);
  assert.ok(loop(30_000) < bytes + (1 << 20));
  crowdOut();
  match.redo();
  assert.deepEqual(match.history, ["b2", "a1"]);
});

test("what is crowded out of the library's memory comes back exactly", () => {
  const show = oddities();
  const records = read("1. e4 *\n\n".repeat(10_000));
  const [before, first] = [show(), records.next()];
  crowdOut();
  assert.deepEqual(show(), before);
  assert.deepEqual([first.done, [...records].length], [false, 9999]);
});

test("after a trap every match is as it was", () => {
  const [show, match] = [oddities(), played(new Match("chess"), "e4")];
  const before = show();
  mustTrap = true;
  refused(() => match.play("e5"), Panic, "panic");
  assert.deepEqual(show(), before);
  assert.deepEqual(played(match, "c5").history, ["e2e4", "c7c5"]);
});
