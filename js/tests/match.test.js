import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BadArgument,
  BadOption,
  BadPosition,
  BadRecord,
  CHANCE,
  families,
  games,
  IllegalMove,
  info,
  LimitExceeded,
  Match,
  simulate,
  UnknownGame,
  Unsupported,
  version,
} from "parlour";
import manifest from "../package.json" with { type: "json" };
import { played, refused } from "./helpers.js";

test("the catalogue is listed and described", () => {
  assert.equal(version(), manifest.version);
  assert.deepEqual(
    families()
      .flatMap((family) => games(family))
      .sort(),
    games().sort(),
  );
  assert.equal(info("ludo(players=3)").options.players.value, 3);
  assert.match(info("ludo").rules, /^# Ludo/);
  assert.equal(info("towers").card, null);
  refused(() => games("chesss"), UnknownGame, "unknown_game", /chesss/);
});

test("a game is played, taken back and saved", () => {
  const match = played(new Match("chess", { seed: 1 }), "f3 e5 g4");
  assert.equal(match.san("d8h4"), "Qh4#");
  assert.deepEqual([match.isLegal("Qh4"), match.isLegal("Qh5"), match.turn], [true, false, 1]);
  match.play("Qh4", 1);
  assert.deepEqual(match.outcome, {
    ranks: [2, 1],
    scores: [0, 0],
    winners: [1],
    reason: "checkmate",
    byAddedLimit: false,
  });
  assert.deepEqual([match.isOver, match.turn, match.legalMoves()], [true, null, []]);
  match.undoTurn(0);
  match.redo();
  assert.deepEqual(match.history, ["f2f3", "e7e5", "g2g4"]);
  assert.deepEqual(match.at(1).history, ["f2f3"]);
  const save = match.toJson();
  for (const file of [save, Buffer.from(save), Buffer.from(`\ufeff${save}`, "utf16le")]) {
    assert.equal(Match.fromJson(file).toJson(), save);
  }
});

test("options and positions are settings", () => {
  assert.equal(new Match("backgammon", { matchLength: 7 }).spec, "backgammon(match_length=7)");
  assert.equal(new Match("ludo(pieces=2)", { players: 3 }).seats, 3);
  const position = "7k/P7/8/8/8/8/8/K7 w - - 0 1";
  assert.equal(played(new Match("chess", { position }), "a8=Q").startPosition, position);
  assert.equal(new Match("chess").startPosition, null);
  refused(() => new Match("ludo", { players: "3,pieces=2" }), BadOption, "bad_option", /players/);
  refused(() => new Match("ludo", { sead: 1 }), BadOption, "bad_option", /sead/);
  refused(() => new Match("chess", { position: "" }), BadPosition, "bad_position");
});

test("chance is listed, and played from the seed", () => {
  const match = new Match("backgammon", { seed: 1 });
  assert.deepEqual([match.turn, match.chances().length], [CHANCE, match.moveCount]);
  const twin = match.copy();
  assert.deepEqual(match.playChance(), [twin.playRandom()]);
  assert.deepEqual(match.chances(), []);
});

test("seeds and counts lose no digit", () => {
  for (const seed of [0n, 2n ** 53n + 1n, 2n ** 64n - 1n, 2n ** 64n, 2n ** 256n - 1n]) {
    assert.equal(Match.fromJson(new Match("pig", { seed }).toJson()).seed, seed);
    assert.equal(new Match("pig", { seed: String(seed) }).seed, seed);
  }
  for (const seed of [-1, 0.5, 2 ** 53, Number.NaN, 2n ** 256n, "", "0x1"]) {
    refused(() => new Match("pig", { seed }), BadArgument, "bad_argument", /seed/);
  }
  const match = new Match("snakes_and_ladders");
  const count = match.perft(21, { hashMb: 16 });
  assert.notEqual(BigInt(Number(count)), count);
  assert.equal(
    Object.values(match.divide(21, { hashMb: 16 })).reduce((sum, it) => sum + it),
    count,
  );
  assert.equal(simulate("pig", { games: 1, seed: 2n ** 64n - 1n }).seed, 2n ** 64n - 1n);
});

test("without a seed, a match, a new seed and a resample each get a key of their own", () => {
  const match = new Match("block_dominoes");
  const seeds = [match.seed, new Match("block_dominoes").seed, match.resample(0).seed];
  assert.deepEqual(
    new Match("block_dominoes", { seed: match.seed }).playChance(),
    match.playChance(),
  );
  match.reseed();
  assert.equal(new Set([...seeds, match.seed].filter((seed) => seed > 2n ** 128n)).size, 4);
  const other = match.resample(0, 5);
  assert.deepEqual(other.view(0), match.view(0));
  assert.notDeepEqual(other.history, match.history);
});

test("a match ends off the board", () => {
  const ludo = new Match("ludo", { players: 4 });
  ludo.withdraw(2);
  assert.deepEqual([ludo.withdrawn, ludo.eventEffects().at(0).kind], [[2], "left"]);
  ludo.agreeDraw();
  assert.deepEqual(
    [ludo.outcome.ranks, ludo.events[0]],
    [[1, 1, 2, 1], { ply: 0, kind: "withdrawal", seat: 2 }],
  );
  const chess = played(new Match("chess"), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  assert.deepEqual(chess.claimMoves(chess.claims()[0]), ["f6g8"]);
  const endings = [
    [(it) => it.claim("threefold_repetition", "Ng8"), "threefold_repetition", [1, 1]],
    [(it) => it.resign(0), "resignation", [2, 1]],
    [(it) => it.forfeit(1), "timeout", [1, 2]],
    [(it) => it.end("adjourned", [2, 1]), "adjourned", [2, 1]],
  ];
  for (const [end, reason, ranks] of endings) {
    const copy = chess.copy();
    end(copy);
    assert.deepEqual([copy.outcome.reason, copy.outcome.ranks], [reason, ranks]);
  }
  const backgammon = new Match("backgammon", { seed: 1 });
  backgammon.playChance();
  backgammon.resign(0, backgammon.stakes[1]);
  assert.deepEqual([backgammon.events[0].stake, chess.canWin(0)], ["gammon", true]);
});

test("actions enter a move", () => {
  const match = new Match("amazons");
  const [move] = match.legalMoves();
  const [first, ...rest] = match.actionsOf(move);
  assert.deepEqual([match.act(first), match.pending], [null, [first]]);
  match.cancel();
  assert.equal([first, ...rest].map((id) => match.act(id)).at(-1), move);
  assert.ok(match.actionEffects().length > 0 && match.action(first).label);
});

test("metadata is changed in place, and goes to saves and copies but no resample", () => {
  const match = new Match("chess");
  match.metadata.white_name = "Ján\0";
  const copy = match.copy();
  copy.metadata.white_name = "Eva";
  assert.deepEqual(Match.fromJson(match.at(0).toJson()).metadata, { white_name: "Ján\0" });
  assert.deepEqual(match.resample(0).metadata, {});
  const huge = () => Object.assign(match, { metadata: { text: "x".repeat(1 << 20) } });
  refused(huge, LimitExceeded, "limit_exceeded");
  assert.deepEqual(match.metadata, { white_name: "Ján\0" });
});

test("bad input is refused with its cause, and changes nothing", () => {
  const match = played(new Match("chess"), "e4");
  const save = match.toJson();
  refused(() => match.play("e5\0"), IllegalMove, "unreadable");
  refused(() => match.play("e".repeat(1 << 26)), IllegalMove, "unreadable");
  refused(() => match.play("e5", 0), IllegalMove, "not_your_turn");
  refused(() => match.position("gnubg"), Unsupported, "unsupported", /gnubg/);
  refused(() => Match.fromJson(save.slice(9)), BadRecord, "bad_record");
  refused(() => new Match("chess\0"), UnknownGame, "unknown_game");
  // WebAssembly would take each of these for a small number.
  for (const number of [2 ** 32, 2 ** 32 + 1, 0.5, Number.NaN, Infinity, -(2 ** 32)]) {
    for (const call of [
      "view",
      "resign",
      "undoTurn",
      "at",
      "act",
      "effects",
      "perft",
      "resample",
    ]) {
      refused(() => match[call](number), BadArgument, "bad_argument");
    }
    refused(() => match.bestMove({ level: number }), BadArgument, "bad_argument", /level/);
  }
  for (const seat of [-1, 2]) refused(() => match.view(seat), BadArgument, "bad_argument", /seat/);
  const mistakes = [
    () => new Match(),
    () => new Match("chess", 1),
    () => new Match("ludo", { players: {} }),
    () => match.play(3),
    () => match.view("0"),
    () => match.view(0, { langauge: "sk" }),
    () => match.bestMove(100),
    () => match.bestMove({ stop: true }),
    () => match.end("aborted", 1),
    () => Match.fromJson(JSON.parse(save)),
  ];
  for (const mistake of mistakes)
    assert.throws(mistake, { name: "TypeError", message: /must be|have no/ });
  assert.equal(match.toJson(), save);
});

test("an engine's author gets hashes, statistics and perft's tree", () => {
  assert.equal(new Match("chess").positionHash("polyglot"), 0x463b96181691fc9cn);
  const [one, other] = ["Nf3 Nf6 Nc3", "Nc3 Nf6 Nf3"].map((it) => played(new Match("chess"), it));
  assert.equal(one.positionHash(), other.positionHash());
  const position = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
  const kiwipete = new Match("chess", { position });
  const { nodes, captures, enPassant, castles, checks, mates } = kiwipete.perftStats(3);
  assert.deepEqual(
    [nodes, captures, enPassant, castles, checks, mates],
    [97862n, 17102n, 45n, 3162n, 993n, 1n],
  );
  assert.deepEqual(kiwipete.divideStats(2).e5f7, kiwipete.perftChild("e5f7").perftStats(1));
  assert.deepEqual(kiwipete.moveInfo("Nxf7").captured, [{ piece: "black_pawn", cell: "f7" }]);
  const dead = new Match("chess", { position: "7k/8/8/8/8/8/8/K7 w - - 0 1" });
  assert.deepEqual([dead.legalMoves(), dead.perftMoves().length], [[], 3]);
  assert.deepEqual(Object.keys(dead.divide(1)), dead.perftMoves());
});
