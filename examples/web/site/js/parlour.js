// parlour for JavaScript. It needs no DOM, so it serves a page and a worker alike.

import { Abi, ParlourError } from "./abi.js";

export { ParlourError };

/** Only Fairy-Stockfish's files have sections that are not about `rules`, and no `base`. */
const isIni = (text) => /^\[(?!\s*rules\b)[^\]\n]+\]/m.test(text) && !/^\s*base\s*=/m.test(text);

/** The `turn` when dice are to be thrown or a tile is to be drawn. */
export const CHANCE = "chance";

/** The bot's strongest level. The weakest is 1. */
export const MAX_LEVEL = 5;
const MAX_ITERATIONS = 1e12;

const SPECTATOR = -1;
const C_CHANCE = -1;

const KEY_SIZE = 32;

const badArgument = (message) => new ParlourError("bad_argument", message);

/** The number below 2 ** `bits` that a BigInt, a safe integer or decimal text stands for. */
function toSeed(seed, bits) {
  const isExact = typeof seed !== "number" || Number.isSafeInteger(seed);
  if (isExact && /^\d{1,78}$/.test(seed) && BigInt(seed) >> bits === 0n) return BigInt(seed);
  const given = String(seed).slice(0, 40);
  const message = `a seed is a whole number from 0 to 2^${bits} - 1, not '${given}'`;
  throw badArgument(message);
}

/** A seed as the bytes of a key; without one, a fresh key. */
function toKey(seed) {
  const key = new Uint8Array(KEY_SIZE);
  if (seed === null || seed === undefined) return crypto.getRandomValues(key);
  const number = toSeed(seed, 256n);
  return key.map((_, place) => Number((number >> BigInt(8 * place)) & 0xffn));
}

function randomSeed() {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}

/** WebAssembly would wrap a number that is out of range, and to C a 0 means none. */
function toCount(name, count, most) {
  if (count === null) return 0;
  const isWhole = typeof count === "bigint" || Number.isInteger(count);
  if (isWhole && count >= 1 && count <= most) return Number(count);
  const given = typeof count === "string" ? "a string" : String(count).slice(0, 40);
  throw badArgument(`${name} must be a whole number from 1 to ${most}, not ${given}`);
}

function toMilliseconds(seconds) {
  if (seconds === null) return 0;
  if (!Number.isFinite(seconds) || seconds < 0) {
    throw badArgument("seconds must be a finite number that is not negative");
  }
  return Math.min(Math.max(Math.round(1000 * seconds), 1), 2 ** 32 - 1);
}

function toQuestion(stop) {
  if (stop instanceof Int32Array) return () => Atomics.load(stop, 0) !== 0;
  if (stop === null || typeof stop === "function") return stop ?? (() => false);
  throw badArgument("stop must be a function or an Int32Array");
}

/** Makes the searches of one instance, and lends them a clock. */
class Searcher {
  #abi;
  #callbacks;
  /** The stop of each search under way; a stop may itself search. */
  #stops = [];

  constructor(abi) {
    this.#abi = abi;
  }

  /** Calls `work` with the handle of a search. */
  run({ level = null, seconds = null, iterations = null, seed, stop = null, ...rest }, work) {
    const [unknown] = Object.keys(rest);
    if (unknown) throw badArgument(`a search has no setting '${unknown}'`);
    this.#callbacks ??= {
      clock: this.#abi.callback("uint64", () => BigInt(Math.floor(performance.now()))),
      stop: this.#abi.callback("bool", () => this.#stops.at(-1)()),
    };
    const settings = {
      level: [toCount("level", level, MAX_LEVEL)],
      iterations: [BigInt(toCount("iterations", iterations, MAX_ITERATIONS))],
      time: [toMilliseconds(seconds)],
      seed: [toSeed(seed ?? randomSeed(), 64n)],
      clock: [this.#callbacks.clock, 0],
      stop_callback: [this.#callbacks.stop, 0],
    };
    const [mustAnswer, faults] = [toQuestion(stop), []];
    // No exception may pass through the library, so it ends the search and is thrown afterwards.
    this.#stops.push(() => {
      try {
        return faults.length > 0 || Boolean(mustAnswer());
      } catch (error) {
        faults.push(error);
        return true;
      }
    });
    const search = this.#abi.value("search_new");
    try {
      for (const [name, values] of Object.entries(settings)) {
        this.#abi.run(`search_set_${name}`, search, ...values);
      }
      const answer = work(search);
      if (faults.length > 0) throw faults[0];
      return answer;
    } finally {
      this.#stops.pop();
      this.#abi.value("search_free", search);
    }
  }
}

/** The `Searcher` of each `Abi` that has searched. */
const searchers = new WeakMap();

/** One instance of the library. */
export class Parlour {
  #abi;

  /** `module` is parlour.wasm, compiled. */
  static async start(module) {
    return new Parlour(await WebAssembly.instantiate(module));
  }

  constructor(instance) {
    this.#abi = new Abi(instance);
  }

  games() {
    const length = this.#abi.value("game_count");
    return Array.from({ length }, (_, index) => this.#abi.constant("game_id", index));
  }

  info(spec) {
    return this.#abi.json("game_info", spec);
  }

  /** As Markdown. */
  rules(spec) {
    return this.#abi.text("game_rules", spec);
  }

  /** Without a `seed`, chance comes from a fresh key, and nobody can foresee it. */
  open(spec, { seed, position } = {}) {
    const handle = this.#abi.output("match_new_with_key", spec, position || null, toKey(seed));
    return new Match(this.#abi, handle);
  }

  /** A game's whole card as the text of a variant, or null. */
  card(spec) {
    try {
      return this.#abi.text("game_card", spec);
    } catch (error) {
      if (error.code === "bad_option") return null;
      throw error;
    }
  }

  /** As `open`, for a variant in TOML or a variants.ini. `options` are like "players=3". */
  openVariant(text, { options, seed, position } = {}) {
    const [bytes, key] = [new TextEncoder().encode(`${text}\n`), toKey(seed)];
    const variant = isIni(text)
      ? this.#abi.output("variant_from_ini", bytes, bytes.length, null)
      : this.#abi.output("variant_new", bytes, bytes.length);
    try {
      const start = [options || null, position || null, 0n];
      const handle = this.#abi.output("match_from_variant", variant, ...start);
      this.#abi.run("match_rekey", handle, key);
      return new Match(this.#abi, handle);
    } finally {
      this.#abi.value("variant_free", variant);
    }
  }

  /** Loads what `Match.save` wrote. */
  load(json) {
    return new Match(this.#abi, this.#abi.output("match_from_json", json));
  }
}

/** A game in progress, which must be freed. A `seat` of null is a spectator. */
class Match {
  #abi;
  #handle;

  constructor(abi, handle) {
    this.#abi = abi;
    this.#handle = handle;
  }

  #call(kind, name, ...args) {
    return this.#abi[kind](`match_${name}`, this.#handle, ...args);
  }

  free() {
    this.#call("value", "free");
    this.#handle = 0;
  }

  copy() {
    return new Match(this.#abi, this.#call("output", "copy"));
  }

  save() {
    return this.#call("text", "to_json");
  }

  get spec() {
    return this.#call("text", "spec");
  }

  /** The `{info, rules, card}` of the variant that is played; null for a game of the catalogue. */
  get variant() {
    const variant = this.#call("output", "variant");
    if (variant === 0) return null;
    const [info, rules, card] = ["info", "rules", "card"].map((part) =>
      this.#abi.text(`variant_${part}`, variant),
    );
    this.#abi.value("variant_free", variant);
    return { info: JSON.parse(info), rules, card };
  }

  get seats() {
    return this.#call("value", "seats");
  }

  get plies() {
    return this.#call("value", "plies");
  }

  /** A seat, `CHANCE`, or null when the game is over. */
  get turn() {
    const turn = this.#call("value", "turn");
    if (turn === C_CHANCE) return CHANCE;
    return turn < 0 ? null : turn;
  }

  /** The seat to move, or whose throw or draw it is, or null. */
  get actingSeat() {
    const seat = this.#call("value", "acting_seat");
    return seat < 0 ? null : seat;
  }

  get moveCount() {
    return this.#call("value", "move_count");
  }

  moveText(index) {
    return this.#call("text", "move_text", index);
  }

  /** The index of a legal move; for any other text it throws the reason. */
  moveIndex(move) {
    return this.#call("output", "move_index", move);
  }

  play(move) {
    this.#call("run", "play", move);
  }

  /** Plays what the seed selects: by weight at a chance turn, otherwise uniformly. */
  playRandom() {
    this.#call("run", "play_random");
  }

  undo() {
    this.#call("run", "undo");
  }

  /** Changes the throws to come, as after a takeback; by default to those of a fresh key. */
  reseed(seed) {
    this.#call("run", "rekey", toKey(seed));
  }

  claims() {
    return this.#call("json", "claims");
  }

  claim(reason) {
    this.#call("run", "claim", reason);
  }

  resign(seat) {
    this.#call("run", "resign", seat);
  }

  get actionCount() {
    return this.#call("value", "action_count");
  }

  action(id) {
    return { id, ...this.#call("json", "action", id) };
  }

  legalActions() {
    return this.#call("sizes", "legal_actions");
  }

  act(id) {
    this.#call("run", "act", id, null);
  }

  actionsOf(move) {
    return this.#call("sizes", "actions_of", move);
  }

  get pending() {
    return this.#call("sizes", "pending");
  }

  cancel() {
    this.#call("run", "cancel");
  }

  layout() {
    return this.#call("json", "layout");
  }

  view(seat) {
    return this.#call("json", "view", seat ?? SPECTATOR);
  }

  svg(seat, facing = seat) {
    return this.#call("text", "svg", seat ?? SPECTATOR, facing ?? SPECTATOR);
  }

  log(seat) {
    return this.#call("json", "log", seat ?? SPECTATOR);
  }

  entries(seat) {
    return this.#call("json", "entries", seat ?? SPECTATOR);
  }

  effects(ply, seat) {
    return this.#call("json", "effects", ply, seat ?? SPECTATOR);
  }

  actionEffects(seat) {
    return this.#call("json", "action_effects", seat ?? SPECTATOR);
  }

  eventEffects(event, seat) {
    return this.#call("json", "event_effects", event, seat ?? SPECTATOR);
  }

  /**
   * The bot's move for the seat on turn. `search` has any of `{level, seconds, iterations, seed,
   * stop}`, or is the number of iterations. The bot answers with its best so far once `stop` holds:
   * a function, or the first number of an Int32Array that another thread shares.
   */
  bestMove(search = {}, seed = undefined) {
    const settings = { seed, ...(typeof search === "object" ? search : { iterations: search }) };
    return this.#ask(settings, (match, by) =>
      match.moveText(match.#call("output", "best_move_by", by)),
    );
  }

  /** Every legal move as `{move, value, line, ends_in}`, best first, by such a `search`. */
  analyse(search = {}) {
    if (typeof search !== "object") throw badArgument("a search is an object, such as {level: 3}");
    return this.#ask(search ?? {}, (match, by) => {
      const analysis = match.#call("output", "analyse", by);
      try {
        return this.#abi.json("analysis_json", analysis);
      } finally {
        this.#abi.value("analysis_free", analysis);
      }
    });
  }

  /** On a copy, so that a stop may use the match meanwhile. */
  #ask(search, question) {
    if (!searchers.has(this.#abi)) searchers.set(this.#abi, new Searcher(this.#abi));
    const copy = this.copy();
    try {
      return searchers.get(this.#abi).run(search, (handle) => question(copy, handle));
    } finally {
      copy.free();
    }
  }
}
