// The ladder: seven characters, each beaten by finding its trick. A try at a rung is one short game under the classic rules.

import type { Score } from "../../engine/match.ts";

/** The names under which tries are saved, from the lowest rung up. The first three are built-in bots. */
const characterIds = ["cycler", "copier", "beat-last", "lucky", "nutmeg", "memo", "sly"] as const;

export type CharacterId = (typeof characterIds)[number];

/** Version 0.3.0 had these bots on the upper rungs. Someone who beat one there has still cleared its rung. */
const formerBots: Partial<Record<CharacterId, string>> = {
  lucky: "win-stay",
  nutmeg: "frequency",
  memo: "markov",
  sly: "reader",
};

export interface Rung {
  /** From 1. */
  readonly number: number;
  readonly opponent: CharacterId;
  readonly formerBot?: string;
}

export const rungs: readonly Rung[] = characterIds.map((opponent, index) => ({
  number: index + 1,
  opponent,
  formerBot: formerBots[opponent],
}));

/** To clear a rung, win 10 rounds before losing 4. Random play does that about once in 22 tries. */
export const tryFormat = { kind: "first-to", wins: 10, lives: 4 } as const;

/** How a try stands. Each of its saved rounds has this as its `ladder`. */
type TryState = "playing" | "cleared" | "failed";

export function tryState({ wins, losses }: Score): TryState {
  if (wins >= tryFormat.wins) return "cleared";
  return losses >= tryFormat.lives ? "failed" : "playing";
}

/** For each opponent, the best result of any try. One with no finished try is left out. */
export type Progress = Readonly<Record<string, "cleared" | "failed" | undefined>>;

/** The progress with one more try. `state` may come from a saved round, or be undefined for a round of free play. */
export function withTry(progress: Progress, opponent: string, state: string | undefined): Progress {
  const isEnd = state === "cleared" || state === "failed";
  return isEnd && progress[opponent] !== "cleared" ? { ...progress, [opponent]: state } : progress;
}

export const isCleared = (progress: Progress, { opponent, formerBot = opponent }: Rung): boolean =>
  progress[opponent] === "cleared" || progress[formerBot] === "cleared";

/** Whether the rung that this opponent is on, or was on, has been cleared. */
export const isRungClearedOf = (progress: Progress, opponent: string): boolean =>
  rungs.some((rung) => (rung.opponent === opponent || rung.formerBot === opponent) && isCleared(progress, rung));

/** The lowest rung that is still to be cleared. Undefined once all have been. */
export const nextRung = (progress: Progress): Rung | undefined => rungs.find((rung) => !isCleared(progress, rung));

/** The nearest rung above this one that is still to be cleared. */
export const rungAbove = (rung: Rung, progress: Progress): Rung | undefined =>
  rungs.slice(rung.number).find((above) => !isCleared(progress, above));
