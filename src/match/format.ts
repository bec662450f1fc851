import { roundsPlayed, type Score } from "./score.ts";

export type Format =
  /** Goes on until a player quits. */
  | { readonly kind: "open" }
  /** Exactly this many rounds, ties and fouls counted. */
  | { readonly kind: "rounds"; readonly rounds: number }
  /** Until one side has this many wins; ties are replayed. */
  | { readonly kind: "first-to"; readonly wins: number };

/** The most rounds or wins that a set match may ask for. */
export const roundLimit = 1_000_000_000;

export function isComplete(format: Format, score: Score): boolean {
  switch (format.kind) {
    case "open":
      return false;
    case "rounds":
      return roundsPlayed(score) >= format.rounds;
    case "first-to":
      return Math.max(score.wins, score.losses) >= format.wins;
  }
}
