import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BadArgument, games, info, Match, messages, palette, say } from "parlour";
import { played, refused } from "./helpers.js";

/** The fields that the type `Effect` promises for each kind. */
function promisedFields() {
  const source = readFileSync(new URL("../src/types.ts", import.meta.url), "utf8");
  const words = (text) => text.match(/(?<=")\w+(?=")/g) ?? [];
  const rows = [...source.matchAll(/\| EffectOf<(.*), (.*)>/g)];
  return new Map(
    rows.flatMap(([, kinds, fields]) => words(kinds).map((it) => [it, words(fields)])),
  );
}

test("the effects of every game have the fields that their type promises", () => {
  const [promised, met] = [promisedFields(), new Set()];
  const check = (game, effects) => {
    for (const effect of effects) {
      met.add(effect.kind);
      for (const field of promised.get(effect.kind))
        assert.notEqual(effect[field] ?? null, null, `${game}: ${effect.kind}.${field}`);
    }
  };
  for (const game of games()) {
    const match = new Match(game, { seed: 1 });
    while (!match.isOver && match.plies < 30) {
      match.playRandom();
      check(game, match.effects(-1, 0));
    }
    if (match.isOver) continue;
    match.resign(0);
    check(game, match.eventEffects());
  }
  assert.ok(met.size >= 11, [...met].join());
});

test("fields are spelled in camel case, and names that are data are not", () => {
  const view = played(new Match("chess"), "e4").view(0, { language: "sk" });
  assert.deepEqual([view.lastMove, view.seats[1].turnBy, view.actingSeat], [["e2", "e4"], 180, 1]);
  assert.equal(view.words.pieces.white_pawn, "biely pešiak");
  assert.ok("match_length" in info("backgammon").options);
});

test("a match speaks Slovak", () => {
  const [match, language] = [new Match("chess"), "sk"];
  match.play("Jf3", null, { language });
  assert.equal(match.entries(null, { language })[0].notation, "Jf3");
  assert.equal(match.san("g8f6", { language }), "Jf6");
  assert.ok(match.isLegal("Jf6", { language }) && !match.isLegal("Jf6"));
  assert.equal(info("chess", { language }).name, "Šachy");
  for (const picture of ["svg", "text"]) assert.match(match[picture](0, { language }), /Na ťahu/);
  assert.ok(match.drawing(0, { language }).shapes.some(({ text }) => /Na ťahu/.test(text)));
  match.agreeDraw();
  assert.throws(() => match.play("Jf6", 1, { language }), { message: "Hra sa skončila." });
  assert.throws(
    () => match.play("Nf6"),
    (error) => error.text("sk") === say(error.key, error.params, "sk"),
  );
  refused(() => match.view(0, { language: "tlh" }), BadArgument, "bad_argument", /tlh/);
});

test("a catalogue of one's own is read anew when it changes", () => {
  const german = { "language-tag": "de", "piece-letters": "KDTLSB" };
  assert.equal(new Match("chess").san("g1f3", { language: german }), "Sf3");
  german["game-over"] = "Das Spiel ist aus.";
  assert.equal(say("game-over", {}, german), "Das Spiel ist aus.");
  assert.equal(say("game-over", {}, messages("sk")), "Hra sa skončila.");
  refused(() => say("no-such-key"), BadArgument, "bad_argument", /no-such-key/);
});

test("clicks on a drawing make a move, also after its match is freed", () => {
  const match = new Match("chess");
  const [drawing, [action]] = [
    match.drawing(0, { palette: { dark_cell: "#010203" } }),
    match.actionsOf("e4"),
  ];
  assert.match(match.svg(0, { palette: { dark_cell: "#010203" } }), /#010203/);
  match.free();
  const middleOf = (cell) => {
    const { x, y, width, height } = drawing.place(cell);
    return [x + width / 2, y + height / 2];
  };
  assert.ok(drawing.hit(...middleOf("e2")).includes(action));
  assert.deepEqual([drawing.click(...middleOf("e2")), drawing.spots.length > 1], [null, true]);
  assert.equal(drawing.click(...middleOf("e4")), action);
  assert.deepEqual(drawing.palette, { ...palette(), dark_cell: "#010203" });
  refused(() => drawing.place("z9"), BadArgument, "bad_argument", /z9/);
  refused(() => drawing.layer("top"), BadArgument, "bad_argument", /top/);
});

test("tensors have their shapes", () => {
  const [chess, poker] = [new Match("chess"), new Match("kuhn_poker")];
  assert.equal(
    chess.observation(0).length,
    chess.observationShape.reduce((all, it) => all * it),
  );
  assert.deepEqual([poker.informationState(0).length], poker.informationStateShape);
  assert.equal(chess.informationStateShape, null);
});
