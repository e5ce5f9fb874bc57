// A chain of jumps that is clicked hop by hop, in a game whose one action names only its end.

import type { Match } from "parlour/manual";

export class Chain {
  /** The cell that the piece was picked up from, and those that it has landed on. */
  readonly route: string[];
  /** The cells that one more hop can reach. */
  readonly onward: string[];

  /** `targets` are all the cells on which the move may end. */
  constructor(match: Match, route: string[], targets: string[]) {
    this.route = route;
    const goesOn = (cell: string) => !route.includes(cell) && match.isLegal(`${this.text}-${cell}`);
    this.onward = targets.filter(goesOn);
  }

  get end(): string {
    return this.route.at(-1) ?? "";
  }

  /** The move, by this route. */
  get text(): string {
    return this.route.join("-");
  }
}
