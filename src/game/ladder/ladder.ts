// The ladder: seven opponents, each beaten by finding its trick. A try at a rung is one short game under the classic rules.

import type { Score } from "../../engine/match.ts";

export const rungBots = ["cycler", "copier", "beat-last", "win-stay", "frequency", "markov", "reader"] as const;

export type RungBot = (typeof rungBots)[number];

export interface Rung {
  /** From 1. */
  readonly number: number;
  readonly opponent: RungBot;
  /** To clear the rung, win `wins` rounds before losing `lives`. */
  readonly format: { readonly kind: "first-to"; readonly wins: number; readonly lives: number };
}

/** Random play clears 10 before 4 about once in 22 tries, and 6 before 2 once in 16. The reader learns too fast for a longer try. */
export const rungs: readonly Rung[] = rungBots.map((opponent, index) => ({
  number: index + 1,
  opponent,
  format: opponent === "reader" ? { kind: "first-to", wins: 6, lives: 2 } : { kind: "first-to", wins: 10, lives: 4 },
}));

/** How a try stands. Each of its saved rounds has this as its `ladder`. */
type TryState = "playing" | "cleared" | "failed";

export function tryState({ format }: Rung, { wins, losses }: Score): TryState {
  if (wins >= format.wins) return "cleared";
  return losses >= format.lives ? "failed" : "playing";
}

/** By opponent, the best end to any try. A rung with no finished try is left out. */
export type Progress = Readonly<Record<string, "cleared" | "failed" | undefined>>;

/** The progress with one more try. `state` may come from a saved round, or be undefined for a round of free play. */
export function withTry(progress: Progress, opponent: string, state: string | undefined): Progress {
  const isEnd = state === "cleared" || state === "failed";
  return isEnd && progress[opponent] !== "cleared" ? { ...progress, [opponent]: state } : progress;
}

export const rungsCleared = (progress: Progress): number =>
  rungs.filter(({ opponent }) => progress[opponent] === "cleared").length;

/** The lowest rung that is still to be cleared. Undefined once all have been. */
export const nextRung = (progress: Progress): Rung | undefined =>
  rungs.find(({ opponent }) => progress[opponent] !== "cleared");
