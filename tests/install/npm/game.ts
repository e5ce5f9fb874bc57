import { type Effect, IllegalMove, Match, type View } from "parlour";

const moveOf = (effect: Effect): string => effect.kind === "moved" ? effect.origin + effect.target : "";

export async function play(): Promise<string> {
  const start = new Match("chess", { seed: 1n });
  const match = start.copy();
  for (const move of ["f3", "e5", "g4"]) match.play(move);
  const move: string = await match.bestMove({ seconds: 3600, signal: AbortSignal.timeout(100) });
  match.play(move);
  const view: View = match.view(0);
  const count: bigint = start.perft(3);
  const stopped = await start.perft(20, { signal: AbortSignal.timeout(100) }).catch((it) => it.name);
  const { status } = start.view(0, { language: "sk" }).words;
  return [match.effects().map(moveOf).join(""), view.outcome?.reason, status, count, stopped].join(" ");
}

export function mistakes(match: Match, error: unknown): unknown[] {
  return [
    error instanceof IllegalMove && error.code,
    // @ts-expect-error: there is no such field
    match.view().last_move,
    // @ts-expect-error: with a signal it is a promise
    match.bestMove({ signal: AbortSignal.abort() }).length,
    // @ts-expect-error: there is no such setting
    match.bestMove({ levle: 1 }),
    // @ts-expect-error: it is no part of the package's interface
    match.pointer,
  ];
}
