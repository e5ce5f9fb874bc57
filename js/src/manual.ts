// All of parlour, for use after `await load()`.

export type { Content, OptionArgument, Seed, Viewer } from "./arguments.js";
export { families, games, info, version } from "./catalogue.js";
export type {
  Action,
  Bounds,
  Cell,
  CellLine,
  Colour,
  Counter,
  CounterKind,
  Die,
  Entry,
  Event,
  Grid,
  Layout,
  MoveInfo,
  MoveValue,
  Note,
  Option as OptionInfo,
  OptionValue,
  Outcome,
  Param,
  Params,
  Piece,
  PieceKind,
  PlacedPiece,
  Scene,
  Seat,
  Shape,
  Solution,
  View,
  Words,
} from "./documents.js";
export {
  Drawing,
  type DrawingSettings,
  type Layer,
  type Palette,
  type PictureSettings,
  palette,
} from "./drawing.js";
export {
  BadArgument,
  BadOption,
  BadPosition,
  BadRecord,
  IllegalMove,
  LimitExceeded,
  Panic,
  ParlourError,
  ParlourError as Error,
  UnknownGame,
  Unsupported,
} from "./errors.js";
export { type InLanguage, type Language, messages, say } from "./languages.js";
export { type CompiledModule, load, type Source } from "./loading.js";
export { Match, type MatchSettings, type Metadata, type TextSettings } from "./match.js";
export {
  GameRecord as Record,
  type GivenTags,
  type ReadSettings,
  read,
  type Tags,
  write,
} from "./records.js";
export {
  type Abortable,
  type BlockingSearch,
  MAX_LEVEL,
  type PerftSettings,
  type SearchSettings,
  type SolveSettings,
} from "./requests.js";
export { type SimulationSettings, simulate } from "./simulation.js";
export { Line, MoveNode as Node } from "./tree.js";
export {
  type ByMove,
  type Captured,
  CHANCE,
  type Effect,
  type GameInfo,
  type Options,
  type PerftStats,
  type Simulation,
  type Turn,
  type WordedView,
} from "./types.js";
export { type Game, Variant } from "./variant.js";
