/// <reference lib="esnext.disposable" preserve="true" />
// A game in progress.

import type { Argument } from "./abi.js";
import {
  type Content,
  keyOf,
  list,
  MAX_INT,
  named,
  numberOf,
  type OptionArgument,
  optionalText,
  optionsOf,
  settings as plainObject,
  type Seed,
  seatOf,
  text,
  utf8Of,
  type Viewer,
  viewerOf,
  whole,
} from "./arguments.js";
import { inBackground } from "./background.js";
import { byName } from "./catalogue.js";
import type {
  Action,
  Entry,
  Event,
  Layout,
  MoveInfo,
  MoveValue,
  Option,
  Outcome,
  Scene,
  Solution,
  View,
} from "./documents.js";
import { Drawing, type DrawingSettings, type PictureSettings, styleOf } from "./drawing.js";
import { LimitExceeded } from "./errors.js";
import { Handle, type Recipe, recipe } from "./handle.js";
import { type Job, perform, type Result } from "./jobs.js";
import { catalogue, type InLanguage, type Language } from "./languages.js";
import { abi, borrowing } from "./library.js";
import {
  type Abortable,
  type Blocking,
  type BlockingSearch,
  type MaybeAbortable,
  type PerftSettings,
  perftJob,
  type SearchSettings,
  type SolveSettings,
  searchJob,
  solveJob,
  statsJob,
  stopOf,
} from "./requests.js";
import { documentOf } from "./spelling.js";
import {
  type ByMove,
  CHANCE,
  type Effect,
  type Options,
  type PerftStats,
  type Turn,
  type WordedView,
} from "./types.js";
import { type Game, gameOf, Variant } from "./variant.js";

export interface MatchSettings {
  /** It decides every random move and throw. By default it is a fresh key, which nobody can guess. */
  seed?: Seed | null | undefined;
  /** Where to start: FEN, PDN FEN, XGID, or what `position()` gave. */
  position?: string | null | undefined;
  /** The game's own options, such as `players`. `match_length` may be spelled `matchLength`. */
  [option: string]: OptionArgument | null | undefined;
}

export interface TextSettings extends InLanguage {
  /** The seat that the table is turned towards; by default the viewer. */
  facing?: number | null | undefined;
  /** Whether to keep to ASCII. */
  plain?: boolean | undefined;
}

export type Metadata = { [key: string]: unknown };

const C_CHANCE = -1;
/** A recipe may have so many more steps than twice the plies, before a save takes its place. */
const SPARE_STEPS = 1024;

const handleOf = (made: Recipe, pointer?: number) =>
  new Handle("match", "match_free", made, pointer);
const loading = (save: Uint8Array) =>
  recipe(() => abi().output("match_load", save, save.length, null));
const moveOf = (move: unknown) => text("the move", move);
const reasonOf = (reason: unknown) => text("the reason", reason);

/** The catalogue that the settings name, if any. */
function languageOf(settings: InLanguage): Handle | null {
  const { language } = named(settings, "language");
  return language === undefined ? null : catalogue(language);
}

/** A call, or with a language its twin, which takes that last. */
function worded(
  name: string,
  language: Handle | null,
  ...args: Argument[]
): [string, ...Argument[]] {
  return language ? [`${name}_in`, ...args, language.pointer] : [name, ...args];
}

/** A game in progress. It frees itself, and a call that throws changes nothing. */
export class Match {
  readonly #handle: Handle;
  #metadata: Metadata | undefined;

  /** Opens a game, such as "chess" or "ludo(players=4)". */
  constructor(game: Game, settings?: MatchSettings);
  /** @internal */
  constructor(handle: Handle);
  constructor(game: Game | Handle, settings: MatchSettings = {}) {
    if (game instanceof Handle) {
      this.#handle = game;
      return;
    }
    const { seed, position, ...options } = plainObject("the settings", settings);
    const start = [optionsOf(options), optionalText("the position", position), keyOf(seed)];
    this.#handle = handleOf(recipe(() => abi().output("js_match_new", ...gameOf(game), ...start)));
  }

  /** Loads what `toJson` wrote, in any language's parlour, from a string or a file's bytes. */
  static fromJson(save: Content): Match {
    return new Match(handleOf(loading(utf8Of("a save", save))));
  }

  /** The whole match as JSON, secrets and seed included. */
  toJson(): string {
    if (this.#metadata)
      abi().run("match_set_metadata", this.pointer, JSON.stringify(this.#metadata));
    return abi().text("match_to_json", this.pointer);
  }

  /** An exact copy, the dice to come included, unless it is given a seed for those. */
  copy(seed?: Seed | null): Match {
    const copy = this.#heir(this.#handle.recipe, abi().output("match_copy", this.pointer));
    if (seed !== undefined && seed !== null) copy.reseed(seed);
    return copy;
  }

  /** Frees it now, and not when it is collected. Any later use is a `BadArgument`. */
  free(): void {
    this.#handle.free();
  }

  [Symbol.dispose](): void {
    this.free();
  }

  /** @internal */
  get pointer(): number {
    return this.#handle.pointer;
  }

  // Where it stands

  /** The game, with the options that differ from their defaults. */
  get spec(): string {
    return abi().text("match_spec", this.pointer);
  }

  /** The variant that is played; null for a game of the catalogue. */
  get variant(): Variant | null {
    return Variant.of(this.pointer);
  }

  /** The seed or key, with which a new match would throw the same dice. */
  get seed(): bigint {
    return numberOf(abi().array<Uint8Array>(Uint8Array, "match_key", this.pointer));
  }

  get seats(): number {
    return abi().value("match_seats", this.pointer);
  }

  /** A number for each seat; seats with the same number are partners. */
  get teams(): number[] {
    return abi().numbers("match_teams", this.pointer);
  }

  /** The seat to move, `CHANCE`, or null when the game is over. */
  get turn(): Turn {
    const turn = abi().value("match_turn", this.pointer);
    if (turn === C_CHANCE) return CHANCE;
    return turn < 0 ? null : turn;
  }

  /** The seat to move, or whose throw or draw it is, if any. */
  get actingSeat(): number | null {
    const seat = abi().value("match_acting_seat", this.pointer);
    return seat < 0 ? null : seat;
  }

  get isOver(): boolean {
    return this.turn === null;
  }

  /** Null while the game goes on. */
  get outcome(): Outcome | null {
    return documentOf("match_outcome", this.pointer);
  }

  /** How many moves and chance results have been played. */
  get plies(): number {
    return abi().value("match_plies", this.pointer);
  }

  /** Every move and chance result played, secrets included. */
  get history(): string[] {
    return abi().json("match_history", this.pointer);
  }

  /** Where it began; null for the game's usual start. */
  get startPosition(): string | null {
    return abi().json("js_match_start_position", this.pointer);
  }

  /** The position as FEN, PDN FEN, XGID or named fields, or in another notation, such as "gnubg". */
  position(notation?: string | null): string {
    const other = optionalText("the notation", notation);
    if (other === null) return abi().text("match_position", this.pointer);
    return abi().text("match_position_as", this.pointer, other);
  }

  /** The game's options, with their values in this match. */
  options(settings: InLanguage = {}): Options {
    return byName(
      documentOf<Option[]>(...worded("match_options", languageOf(settings), this.pointer)),
    );
  }

  /**
   * Your own data, such as names and clocks, to change in place or to replace. Saves and copies
   * carry it as JSON of at most 1 MiB. No view or resample gets it.
   */
  get metadata(): Metadata {
    const { pointer } = this;
    this.#metadata ??= abi().json<Metadata>("match_metadata", pointer);
    return this.#metadata;
  }

  set metadata(value: Metadata) {
    abi().run("match_set_metadata", this.pointer, JSON.stringify(plainObject("metadata", value)));
    this.#metadata = value;
  }

  // Moves

  /** The legal moves, or at a chance turn its results; none when the game is over. */
  legalMoves(): string[] {
    return abi().json("js_match_legal_moves", this.pointer);
  }

  /** How many they are. */
  get moveCount(): number {
    return abi().value("match_move_count", this.pointer);
  }

  /** At a chance turn, each result with its weight; otherwise nothing. */
  chances(): [result: string, weight: number][] {
    const weights = abi().numbers("match_weights", this.pointer);
    const results = weights.length > 0 ? this.legalMoves() : [];
    return results.map((result, index) => [result, weights[index] ?? 0]);
  }

  /** Whether `play` would accept the move. */
  isLegal(move: string, settings: InLanguage = {}): boolean {
    return (
      abi().value(...worded("match_is_legal", languageOf(settings), this.pointer, moveOf(move))) !==
      0
    );
  }

  /** A legal move in standard algebraic notation, in the chess family. */
  san(move: string, settings: InLanguage = {}): string {
    return abi().text(...worded("match_san", languageOf(settings), this.pointer, moveOf(move)));
  }

  /**
   * Plays a move or a chance result. With a seat, any other's turn is refused as "not_your_turn".
   * A language gives the letters of the chessmen, and the words of a refusal.
   */
  play(move: string, seat?: number | null, settings: InLanguage = {}): void {
    const isAnyones = seat === undefined || seat === null;
    const name = isAnyones ? "match_play" : "match_play_as";
    const args = isAnyones ? [moveOf(move)] : [seatOf(seat), moveOf(move)];
    const language = languageOf(settings);
    this.#advance((it) => abi().run(...worded(name, language, it, ...args)));
  }

  /** Plays what the seed selects, and returns it: by weight at a chance turn, otherwise uniformly. */
  playRandom(): string {
    return this.#advance((it) => abi().text("js_match_play_random", it));
  }

  /** Plays seeded chance results until a seat must move or the game ends, and returns them. */
  playChance(): string[] {
    return this.#advance((it) => abi().json("js_match_play_chance", it));
  }

  /** Changes the random moves and throws to come; by default to those of a fresh key. */
  reseed(seed?: Seed | null): void {
    this.#change("match_rekey", keyOf(seed));
  }

  // Going back

  /** Takes back the pending actions, or else the last event or ply. The same dice will fall again. */
  undo(): void {
    this.#change("match_undo");
  }

  /** Undoes everything back to the last move that the seat chose, and that move too. */
  undoTurn(seat: number): void {
    this.#change("match_undo_turn", seatOf(seat));
  }

  /** Puts back the event or ply that was last undone. */
  redo(): void {
    this.#change("match_redo");
  }

  /** A new match that stands where this one did after so many plies. */
  at(ply: number): Match {
    const plies = whole("the ply", ply);
    return this.#heir(...this.#derive((it) => abi().output("match_at", it, plies)));
  }

  // Endings

  /** The endings that may be claimed now, such as "threefold_repetition". */
  claims(): string[] {
    return abi().json("match_claims", this.pointer);
  }

  /** The moves with whose announcement `reason` may be claimed. */
  claimMoves(reason: string): string[] {
    return abi().json("match_claim_moves", this.pointer, reasonOf(reason));
  }

  /** Ends the game by a claim. If that needs a move and none is given, the first that serves is played. */
  claim(reason: string, move?: string | null): void {
    if (move === undefined || move === null) this.#change("match_claim", reasonOf(reason));
    else this.#change("match_claim_with", reasonOf(reason), moveOf(move));
  }

  /** Whether some series of legal moves might still give the seat the win. */
  canWin(seat: number): boolean {
    return abi().written("match_can_win", this.pointer, seatOf(seat)).getUint8(0) !== 0;
  }

  /** What a seat may resign, least first; none where there is no choice. */
  get stakes(): string[] {
    return abi().json("match_stakes", this.pointer);
  }

  /** The seat gives up the present game, by default for the least stake. */
  resign(seat: number, stake?: string | null): void {
    if (stake === undefined || stake === null) this.#change("match_resign", seatOf(seat));
    else this.#change("match_resign_for", seatOf(seat), text("the stake", stake));
  }

  /** Ends the whole match against the seat. It is a draw if no opponent can win. */
  forfeit(seat: number, reason = "timeout"): void {
    this.#change("match_forfeit", seatOf(seat), reasonOf(reason));
  }

  /** Ends the match in a draw, to which all who still play have agreed. */
  agreeDraw(): void {
    this.#change("match_agree_draw");
  }

  /** Ends the match as an arbiter does, with a rank for each seat. An aborted game ranks all 1. */
  end(reason: string, ranks: readonly number[]): void {
    const checked = Int32Array.from(list("the ranks", ranks), (rank) => whole("a rank", rank));
    this.#change("match_end", reasonOf(reason), new Uint8Array(checked.buffer), checked.length);
  }

  /** The seat leaves, and the others play on. */
  withdraw(seat: number): void {
    this.#change("match_withdraw", seatOf(seat));
  }

  /** The seats that have left, the earliest first. */
  get withdrawn(): number[] {
    return abi().numbers("match_withdrawn", this.pointer);
  }

  /** What has happened without a move. */
  get events(): Event[] {
    return documentOf("match_events", this.pointer);
  }

  // For a seat. Without one it is for a spectator.

  /** What the seat may know. With a language it also has `words`. */
  view(seat: Viewer, settings: { language: Language }): WordedView;
  view(seat?: Viewer, settings?: InLanguage): View;
  view(seat?: Viewer, settings: InLanguage = {}): View {
    return documentOf(...worded("match_view", languageOf(settings), this.pointer, viewerOf(seat)));
  }

  /** The part of a view that never changes. Its pieces are the kinds of piece. */
  layout(): Layout {
    return documentOf("match_layout", this.pointer);
  }

  /** The rest of a view. */
  scene(seat?: Viewer): Scene {
    return documentOf("match_scene", this.pointer, viewerOf(seat));
  }

  /** A text for each ply as the seat saw it, with "?" for what was hidden. */
  log(seat?: Viewer): string[] {
    return abi().json("match_log", this.pointer, viewerOf(seat));
  }

  /** The move list as the seat saw it. */
  entries(seat?: Viewer, settings: InLanguage = {}): Entry[] {
    return documentOf(
      ...worded("match_entries", languageOf(settings), this.pointer, viewerOf(seat)),
    );
  }

  /** What the seat saw happen in a ply, of which -1 is the last. */
  effects(ply = -1, seat?: Viewer): Effect[] {
    return documentOf(
      "match_effects",
      this.pointer,
      whole("the ply", ply, -MAX_INT),
      viewerOf(seat),
    );
  }

  /** What the seat saw the latest `act` do. */
  actionEffects(seat?: Viewer): Effect[] {
    return documentOf("match_action_effects", this.pointer, viewerOf(seat));
  }

  /** What the seat saw happen in an event, of which -1 is the last. */
  eventEffects(event = -1, seat?: Viewer): Effect[] {
    const index = whole("the event", event, -MAX_INT);
    return documentOf("match_event_effects", this.pointer, index, viewerOf(seat));
  }

  /** The seat's view as SVG. */
  svg(seat?: Viewer, settings: PictureSettings = {}): string {
    const { facing, language, ...style } = named(
      settings,
      "facing",
      "language",
      "palette",
      "outlines",
    );
    const seats = [viewerOf(seat), viewerOf(facing ?? seat)] as const;
    if (!style.palette && !style.outlines) {
      return abi().text(...worded("match_svg", languageOf({ language }), this.pointer, ...seats));
    }
    return styleOf(settings)((it) => abi().text("js_style_svg", this.pointer, ...seats, it));
  }

  /** The seat's view as text, for a terminal. */
  text(seat?: Viewer, settings: TextSettings = {}): string {
    const { facing, plain, language } = named(settings, "facing", "plain", "language");
    const args = [viewerOf(seat), viewerOf(facing ?? seat), Boolean(plain)];
    return abi().text(...worded("match_text", languageOf({ language }), this.pointer, ...args));
  }

  /** What the seat sees and may click, as shapes. */
  drawing(seat?: Viewer, settings: DrawingSettings = {}): Drawing {
    named(settings, "facing", "language", "palette", "outlines", "buttons");
    const [seats, style] = [[viewerOf(seat), viewerOf(settings.facing ?? seat)], styleOf(settings)];
    const draw = (match: number) =>
      style((it) => abi().output("match_drawing", match, ...seats, it));
    return new Drawing(new Handle("drawing", "drawing_free", ...this.#derive(draw)));
  }

  /** The seat's view as numbers, in row-major order. */
  observation(seat?: Viewer): Float32Array {
    return abi().array<Float32Array>(
      Float32Array,
      "match_observation",
      this.pointer,
      viewerOf(seat),
    );
  }

  /** Planes, ranks and files on a grid; otherwise one length. */
  get observationShape(): number[] {
    return abi().numbers("match_observation_shape", this.pointer);
  }

  /** All that the seat has seen and done, as numbers, in a game with secrets. */
  informationState(seat: number): Float32Array {
    return abi().array<Float32Array>(
      Float32Array,
      "match_information_state",
      this.pointer,
      seatOf(seat),
    );
  }

  /** One length; null if the game has no information states. */
  get informationStateShape(): number[] | null {
    const shape = abi().numbers("match_information_state_shape", this.pointer);
    return shape.length > 0 ? shape : null;
  }

  /** A match that the seat cannot tell from this one, built from its log alone, with a new seed. */
  resample(seat: number, seed?: Seed | null): Match {
    const pointer = abi().output("js_match_resample", this.pointer, seatOf(seat), keyOf(seed));
    // From its own save, so that it holds on to nothing of the true match.
    const save = utf8Of("a save", abi().text("match_to_json", pointer));
    return new Match(handleOf(loading(save), pointer));
  }

  // Actions

  /** The size of the game's fixed action table. */
  get actionCount(): number {
    return abi().value("match_action_count", this.pointer);
  }

  /** A row of the action table. */
  action(id: number, settings: InLanguage = {}): Action {
    return documentOf(
      ...worded("match_action", languageOf(settings), this.pointer, whole("the action", id)),
    );
  }

  /** The actions that may come next, in ascending order; none unless a seat is to move. */
  legalActions(): number[] {
    return abi().numbers("match_legal_actions", this.pointer);
  }

  /** Takes an action. If that completes a move, the move is played and returned. */
  act(id: number): string | null {
    const action = whole("the action", id);
    return this.#advance((it) => abi().json("js_match_act", it, action));
  }

  /** Actions that enter a legal move from its beginning. */
  actionsOf(move: string): number[] {
    return abi().numbers("match_actions_of", this.pointer, moveOf(move));
  }

  /** The actions of the unfinished move. */
  get pending(): number[] {
    return abi().numbers("match_pending", this.pointer);
  }

  /** Discards the unfinished move. */
  cancel(): void {
    this.#change("match_cancel");
  }

  // Analysis

  /** The outcome of one random game from here. The match is unchanged. */
  playout(seed?: Seed | null): Outcome {
    return documentOf("js_match_playout", this.pointer, keyOf(seed));
  }

  /**
   * The bot's move for the seat on turn, from no more than that seat knows. With a `signal` it
   * thinks in a worker, and answers with its best so far when the signal fires.
   */
  bestMove(settings: SearchSettings & Abortable): Promise<string>;
  bestMove(settings?: BlockingSearch): string;
  bestMove(settings: MaybeAbortable<BlockingSearch> = {}) {
    return this.perform(() => searchJob("bestMove", settings), settings);
  }

  /** Every legal move with its value, best first. The settings are those of `bestMove`. */
  analyse(settings: SearchSettings & Abortable): Promise<MoveValue[]>;
  analyse(settings?: BlockingSearch): MoveValue[];
  analyse(settings: MaybeAbortable<BlockingSearch> = {}) {
    return this.perform(() => searchJob("analyse", settings), settings);
  }

  /**
   * How many sequences of exactly `depth` plies there are from here. With a `signal` it counts in a
   * worker, and is rejected with the signal's reason when that fires.
   */
  perft(depth: number, settings: PerftSettings & Abortable): Promise<bigint>;
  perft(depth: number, settings?: PerftSettings & Blocking): bigint;
  perft(depth: number, settings: MaybeAbortable<PerftSettings> = {}) {
    return this.perform(() => perftJob("perft", depth, settings), settings);
  }

  /** The count of `perft` that begins with each move. */
  divide(depth: number, settings: PerftSettings & Abortable): Promise<ByMove<bigint>>;
  divide(depth: number, settings?: PerftSettings & Blocking): ByMove<bigint>;
  divide(depth: number, settings: MaybeAbortable<PerftSettings> = {}) {
    return this.perform(() => perftJob("divide", depth, settings), settings);
  }

  /** The count of `perft` by what the last move does. */
  perftStats(depth: number, settings: Abortable): Promise<PerftStats>;
  perftStats(depth: number, settings?: Blocking): PerftStats;
  perftStats(depth: number, settings: MaybeAbortable<object> = {}) {
    return this.perform(() => statsJob("perftStats", depth, settings), settings);
  }

  /** The same for each first move. */
  divideStats(depth: number, settings: Abortable): Promise<ByMove<PerftStats>>;
  divideStats(depth: number, settings?: Blocking): ByMove<PerftStats>;
  divideStats(depth: number, settings: MaybeAbortable<object> = {}) {
    return this.perform(() => statsJob("divideStats", depth, settings), settings);
  }

  /** The moves that perft counts: the legal ones, but also where the referee has ended the game. */
  perftMoves(): string[] {
    return abi().json("js_match_perft_moves", this.pointer);
  }

  /** A new match, with no history, that begins after one of those. */
  perftChild(move: string): Match {
    const played = moveOf(move);
    return new Match(
      handleOf(...this.#derive((it) => abi().output("match_perft_child", it, played))),
    );
  }

  /** What one of those would do. Where there are secrets, it is for the referee. */
  moveInfo(move: string): MoveInfo {
    return documentOf("match_move_info", this.pointer, moveOf(move));
  }

  /** A hash that is the same everywhere, and covers secrets; or that of a scheme, such as "polyglot". */
  positionHash(scheme?: string | null): bigint {
    const other = optionalText("the scheme", scheme);
    const hash =
      other === null
        ? abi().written("match_position_hash", this.pointer)
        : abi().written("match_position_hash_as", this.pointer, other);
    return hash.getBigUint64(0, true);
  }

  /** What the position is worth under best play, and how that goes. A `signal` is as in `perft`. */
  solve(settings: SolveSettings & Abortable): Promise<Solution>;
  solve(settings?: SolveSettings & Blocking): Solution;
  solve(settings: MaybeAbortable<SolveSettings> = {}) {
    return this.perform(() => solveJob(settings), settings);
  }

  /** @internal */
  perform<Asked extends Job>(
    jobOf: () => Asked,
    settings: MaybeAbortable<Pick<BlockingSearch, "stop">>,
  ): Result<Asked> | Promise<Result<Asked>> {
    const signal = settings?.signal;
    if (signal !== undefined && signal !== null) {
      return (async () =>
        inBackground(abi().text("match_to_json", this.pointer), jobOf(), signal))();
    }
    const [job, stop] = [jobOf(), stopOf(settings.stop)];
    // On a copy, so that a stop may use the match meanwhile.
    return borrowing(abi().output("match_copy", this.pointer), "match_free", (it) =>
      perform(it, job, stop),
    );
  }

  #change(name: string, ...args: Argument[]): void {
    this.#handle.change((it) => abi().run(name, it, ...args));
  }

  /** A change that may play a ply. That leaves nothing to redo, so a save can shorten the recipe. */
  #advance<T>(call: (match: number) => T): T {
    const { length } = this.#handle.recipe;
    const plies = length > SPARE_STEPS ? this.plies : Infinity;
    const save = length > SPARE_STEPS + 2 * plies ? this.#saveIfItFits() : null;
    const result = this.#handle.change(call);
    if (save && this.plies > plies)
      this.#handle.recipe = recipe(this.#handle.recipe.step, loading(save));
    return result;
  }

  #saveIfItFits(): Uint8Array | null {
    try {
      return utf8Of("a save", abi().text("match_to_json", this.pointer));
    } catch (error) {
      if (error instanceof LimitExceeded) return null;
      throw error;
    }
  }

  /** What `derive` makes of the match, and the recipe for that. */
  #derive(derive: (match: number) => number): [Recipe, number] {
    const step = (from: number) => borrowing(from, "match_free", derive);
    return [recipe(step, this.#handle.recipe), derive(this.pointer)];
  }

  #heir(made: Recipe, pointer: number): Match {
    const heir = new Match(handleOf(made, pointer));
    heir.#metadata = this.#metadata && JSON.parse(JSON.stringify(this.#metadata));
    return heir;
  }
}
