// What a build may leave out. The linker drops whatever only these functions need.

/** The functions of each part, by their names without `parlour_`. */
export const PARTS = {
  drawings: /drawing|style_|^colour_/,
  languages: /language|_in$/,
  pictures: /^match_(svg|text)/,
  records: /record|^js_parser_/,
  simulation: /^(match_simulate|summary_)/,
  solver: /^(match_solve|solution_)/,
  tensors: /^match_(observation|information_state)/,
  variants: /variant|^game_card/,
} as const;

/** The parts that a function belongs to. It is in a build that has them all. */
export function partsOf(name: string): string[] {
  return Object.entries(PARTS).flatMap(([part, names]) => (names.test(name) ? [part] : []));
}
