// Moves and throws that are typed.

import { CHANCE, type Match } from "parlour/manual";
import { succeeds, withCopy } from "../flow/foresight.ts";
import type { Session } from "../flow/session.ts";
import { byId, enable } from "../widgets/dom.ts";
import { language, words } from "../words/language.ts";

/** The decision to throw, where a seat could also do something else. */
const ROLL = "roll";

export function offerTyping(
  { match, game, phase, hold, viewer }: Session,
  wasViewer: boolean,
): void {
  const field = byId("typed", HTMLInputElement);
  // A refused move may name a secret.
  if (viewer === null && wasViewer) field.value = "";
  // The results of a chance turn may be the cards of another's hand.
  const isThrow = match.turn === CHANCE;
  const isOpen = phase === "input" && hold === null && !(isThrow && game.pack);
  const example = isOpen ? match.legalMoves()[0] : undefined;
  enable("play-typed", isOpen);
  field.placeholder = example
    ? (isThrow ? words.typeAThrow : words.typeSuchAs)(example)
    : words.typeAMove;
}

/** Whoever types what fell has decided to roll. */
export function playTyped(match: Match, text: string): void {
  const rollsFirst = (copy: Match) =>
    succeeds(() => copy.play(ROLL)) && copy.turn === CHANCE && copy.isLegal(text);
  if (!match.isLegal(text, { language }) && withCopy(match, rollsFirst)) match.play(ROLL);
  match.play(text, null, { language });
}
