import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { BadArgument, IllegalMove, LimitExceeded, Match, simulate } from "parlour";
import { played, printedBy } from "./helpers.js";

const HOUR = 3600;
const never = () => new AbortController().signal;

test("a worker gives the answers of this thread", async () => {
  const [match, signal] = [played(new Match("tic_tac_toe"), "b2"), never()];
  const search = { level: 2, seed: 2n ** 200n };
  assert.equal(await match.bestMove({ ...search, signal }), match.bestMove(search));
  assert.deepEqual(await match.analyse({ ...search, signal }), match.analyse(search));
  assert.deepEqual(await match.divide(3, { signal }), match.divide(3));
  assert.deepEqual(await match.solve({ signal }), match.solve());
  const games = { games: 20, seed: 1, players: 3 };
  assert.deepEqual(await simulate("pig", { ...games, signal }), simulate("pig", games));
  assert.equal(getEventListeners(signal, "abort").length, 0);
});

test("a signal makes the bot answer with its best so far", async () => {
  const match = played(new Match("chess"), "e4 e5 Nf3 Qg5");
  const [signal, { plies }] = [AbortSignal.timeout(300), match];
  const thoughts = [
    match.bestMove({ seconds: HOUR, signal }),
    match.analyse({ seconds: HOUR, signal }),
  ];
  match.undo();
  const [move, values] = await Promise.all(thoughts);
  assert.ok(signal.aborted && match.plies === plies - 1);
  assert.deepEqual([move, values[0].move], ["f3g5", "f3g5"]);
});

test("a signal that has fired still gets a move, and nothing else", async () => {
  const [match, signal] = [new Match("chess"), AbortSignal.abort("enough")];
  assert.ok(match.isLegal(await match.bestMove({ seconds: HOUR, signal })));
  await assert.rejects(match.perft(1, { signal }), (reason) => reason === "enough");
});

test("a signal rejects the other jobs, more of them than there are workers", async () => {
  const [match, signal] = [new Match("chess"), AbortSignal.timeout(100)];
  const jobs = [
    match.solve({ signal }),
    match.divide(20, { signal }),
    simulate("chess", { games: 1e12, signal }),
  ];
  jobs.push(...Array.from({ length: 7 }, () => match.perft(20, { signal })));
  const ends = await Promise.allSettled(jobs);
  assert.ok(ends.every(({ reason }) => reason === signal.reason));
  const counts = Array.from({ length: 10 }, (_, index) =>
    match.perft(index % 2, { signal: never() }),
  );
  assert.equal(
    (await Promise.all(counts)).reduce((sum, count) => sum + count),
    105n,
  );
});

test("with a signal, errors are rejections of the same classes", async () => {
  const signal = never();
  await assert.rejects(new Match("chess").bestMove({ level: 9, signal }), BadArgument);
  await assert.rejects(new Match("chess").solve({ maxStates: 10, signal }), LimitExceeded);
  await assert.rejects(new Match("chess").perft(1, { signal: true }), TypeError);
  const notYet = (error) => error instanceof IllegalMove && error.text("sk") !== error.message;
  await assert.rejects(new Match("pig").bestMove({ signal }), notYet);
});

test("a process waits for a worker's answer, and not for the worker", () => {
  const code = `import { Match } from "parlour";
    new Match("chess").perft(3, { signal: new AbortController().signal }).then(console.log);
    process.on("beforeExit", () => console.log(process.getActiveResourcesInfo().includes("MessagePort")));`;
  assert.equal(printedBy(code), "8902n\nfalse");
});

test("the host's clock ends a search, also an agent's", () => {
  const match = new Match("chess");
  assert.ok(match.isLegal(match.bestMove({ seconds: 0.05 })));
  const agents = ["bot(seconds=0.001)", "mcts(seconds=0.001)"];
  assert.equal(simulate("tic_tac_toe", { games: 1, agents }).games, 1);
});

test("a stop ends a search in this thread, and its exception is passed on", () => {
  const match = new Match("chess");
  let looks = 0;
  assert.equal(match.analyse({ seconds: HOUR, stop: () => ++looks >= 3 }).length, 20);
  assert.ok(match.isLegal(match.bestMove({ seconds: HOUR, stop: Int32Array.of(1) })));
  assert.throws(() => match.bestMove({ seconds: HOUR, stop: () => match.play("e9") }), IllegalMove);
  const freeing = () => match.free() ?? true;
  assert.ok(new Match("chess").isLegal(match.bestMove({ seconds: HOUR, stop: freeing })));
});
