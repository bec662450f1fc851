import { Reader } from "../bots/reader/reader.ts";
import { createRandom } from "../random.ts";
import type { Rules } from "../rules/rules.ts";
import type { PastGame } from "./game.ts";

/** Each half of the rounds that are replayed has between these many. */
export const leastReplayed = 30;
export const mostReplayed = 300;

/** Whether a player is getting harder to read. */
export interface Readability {
  /** In each of the two stretches. */
  readonly rounds: number;
  /** The share of the player's moves that the reader would have guessed. */
  readonly earlier: number;
  readonly lately: number;
  /** "unclear" within two standard errors. */
  readonly change: "harder" | "easier" | "unclear";
}

/** Each half of the latest rounds is replayed to a fresh reader, so that neither has the benefit of more to learn from. */
export function readabilityOf(rules: Rules, played: PastGame): Readability | null {
  const rounds = Math.min(mostReplayed, Math.floor(played.length / 2));
  if (rounds < leastReplayed) return null;
  function guessed(stretch: PastGame): number {
    const reader = new Reader({ rules, rounds, random: createRandom("replay") });
    let hits = 0;
    for (const [sign, faced] of stretch) {
      if (reader.likeliest === sign) hits++;
      reader.observe(faced, sign);
    }
    return hits / rounds;
  }
  const [earlier, lately] = [guessed(played.slice(-2 * rounds, -rounds)), guessed(played.slice(-rounds))];
  const mean = (earlier + lately) / 2;
  const isClear = Math.abs(lately - earlier) > 2 * Math.sqrt((2 * mean * (1 - mean)) / rounds);
  return { rounds, earlier, lately, change: isClear ? (lately < earlier ? "harder" : "easier") : "unclear" };
}
