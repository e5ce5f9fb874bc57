// A question that waits for its answer.

import { words } from "../words/language.ts";
import { byId, html } from "./dom.ts";

export interface Answer<T> {
  label: string;
  value: T;
}

let answerPresent: (() => void) | undefined;

/** Closes the open question, if there is one, as if it had been declined. */
export function dropQuestion(): void {
  answerPresent?.();
}

/** The value of the chosen answer, or null if the question is declined. */
export function ask<T>(
  question: string,
  answers: Answer<T>[],
  refusal = words.cancel,
): Promise<T | null> {
  dropQuestion();
  const dialog = byId("question", HTMLDialogElement);
  return new Promise((resolve) => {
    const answer = (value: T | null) => {
      answerPresent = undefined;
      dialog.close();
      resolve(value);
    };
    const decline = () => answer(null);
    const button = ({ label, value }: Answer<T>) =>
      html("button", { class: "primary", click: () => answer(value) }, label);
    answerPresent = dialog.oncancel = decline;
    byId("question-text").textContent = question;
    // The harmless answer has the focus, so that a second Enter loses nothing.
    const harmless = html("button", { click: decline, autofocus: true }, refusal);
    byId("answers").replaceChildren(harmless, ...answers.map(button));
    dialog.showModal();
  });
}

export async function confirm(question: string, yes: string, no?: string): Promise<boolean> {
  return (await ask(question, [{ label: yes, value: true }], no)) ?? false;
}
