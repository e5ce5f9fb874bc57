import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BadArgument,
  BadOption,
  BadRecord,
  info,
  Match,
  Record,
  read,
  simulate,
  Variant,
  write,
} from "parlour";
import { played, refused } from "./helpers.js";

const SMALL = 'name = "small"\nbase = "international_draughts"\n[rules]\nrows = 3\n';

test("a variant goes wherever a spec goes", async () => {
  const variant = new Variant(SMALL);
  assert.deepEqual(
    [variant.name, variant.base, variant.changes],
    ["small", "international_draughts", { rows: 3 }],
  );
  assert.equal(String(new Variant(Buffer.from(variant.card))), String(variant));
  assert.equal(info(variant).rules, variant.rules);
  const match = Match.fromJson(new Match(variant).toJson());
  assert.deepEqual([match.view().pieces.length, match.variant.changes], [30, { rows: 3 }]);
  assert.equal(await match.perft(2, { signal: new AbortController().signal }), match.perft(2));
  assert.equal(simulate(variant, { games: 2 }).games, 2);
  assert.equal(new Match("chess").variant, null);
  const ini = Variant.fromIni("[bare:chess]\ncastling = false\n");
  assert.deepEqual([ini.name, new Match(ini).perft(2)], ["bare", 400n]);
  refused(() => new Variant(`${SMALL}rowz = 1`), BadOption, "bad_option", /rowz/);
});

test("records are read one by one, and a bad one throws nothing", () => {
  const game = write(played(new Match("chess"), "e4 e5"), { White: "Ján", Round: 3 });
  const records = [...read(`${game.repeat(1000)}1. e4 Ke4 *`)];
  assert.equal(records.length, 1001);
  const [{ format, tags, match, error }, bad] = records.slice(-2);
  assert.deepEqual(
    [format, tags.White, tags.Round, match.history, error],
    ["pgn", "Ján", "3", ["e2e4", "e7e5"], null],
  );
  assert.ok(bad.error instanceof BadRecord && bad.error.message.includes("Ke4"));
  assert.deepEqual(
    [...read("1. 11-15 *", "checkers")].map((it) => it.match.history),
    [["11-15"]],
  );
});

test("a file's bytes are decoded", () => {
  const text = '[White "Ján"]\n\n1. e4 *';
  const files = [
    [Buffer.from(text)],
    [Buffer.from(`\ufeff${text}`, "utf16le"), "cp1250"],
    [Buffer.from(text, "latin1"), "cp1250"],
  ];
  for (const [bytes, encoding] of files)
    assert.equal([...read(bytes, null, { encoding })][0].tags.White, "Ján");
  refused(
    () => read(Buffer.from(text), null, { encoding: "runes" }),
    BadArgument,
    "bad_argument",
    /runes/,
  );
});

test("a record is annotated, and its edits are checked", () => {
  const record = Record.fromMatch(played(new Match("chess"), "e4 e5"));
  const [first] = record.mainLine;
  first.glyphs.push(1);
  first.clock = 295;
  first.addVariation("d4", "d5");
  record.tags.Black = "Eva";
  const [again] = read(record.write());
  assert.deepEqual(
    [...again.mainLine.walk()].map((node) => node.move),
    ["e2e4", "d2d4", "d7d5", "e7e5"],
  );
  assert.deepEqual(
    [again.tags.Black, again.mainLine.moves[0].clock, again.mainLine.moves[0].glyphs],
    ["Eva", 295, [1]],
  );
  first.addVariation("Ke4");
  assert.throws(() => record.write(), /Ke4/);
});
