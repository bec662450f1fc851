import { Reader } from "../../bots/reader/reader.ts";
import { createRandom } from "../../engine/random.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import type { PastGame } from "../solo.ts";

/** The fewest and the most rounds in each of the two stretches that are compared. */
export const minReplayed = 30;
export const maxReplayed = 300;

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

/** Compares the two halves of the latest rounds. Each is replayed to a fresh reader, so that neither gives it more to learn from. */
export function readabilityOf(rules: Rules, played: PastGame): Readability | null {
  const rounds = Math.min(maxReplayed, Math.floor(played.length / 2));
  if (rounds < minReplayed) return null;
  function guessed(stretch: PastGame): number {
    const reader = new Reader({ rules, rounds, random: createRandom("replay") });
    let hits = 0;
    for (const [sign, faced] of stretch) {
      if (reader.likeliest === sign) hits++;
      reader.observe(faced, sign);
    }
    return hits / rounds;
  }
  const earlier = guessed(played.slice(-2 * rounds, -rounds));
  const lately = guessed(played.slice(-rounds));
  const mean = (earlier + lately) / 2;
  const standardError = Math.sqrt((2 * mean * (1 - mean)) / rounds);
  const direction = lately < earlier ? "harder" : "easier";
  const isClear = Math.abs(lately - earlier) > 2 * standardError;
  return { rounds, earlier, lately, change: isClear ? direction : "unclear" };
}
