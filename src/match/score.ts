import type { Outcome, Seat } from "../rules/vocabulary.ts";

/** Counts of rounds, from the first player's side. Only the first player can foul. */
export interface Score {
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
  readonly fouls: number;
}

export const noScore: Score = { wins: 0, losses: 0, ties: 0, fouls: 0 };

export function addRound(score: Score, outcome: Outcome | "foul"): Score {
  return {
    wins: score.wins + (outcome === 1 ? 1 : 0),
    losses: score.losses + (outcome === -1 ? 1 : 0),
    ties: score.ties + (outcome === 0 ? 1 : 0),
    fouls: score.fouls + (outcome === "foul" ? 1 : 0),
  };
}

/** Ties and fouls count. */
export function roundsPlayed(score: Score): number {
  return score.wins + score.losses + score.ties + score.fouls;
}

/** The first player's wins, less one for each foul. */
export function points(score: Score): number {
  return score.wins - score.fouls;
}

export function leader(score: Score): Seat | "tie" {
  if (points(score) === score.losses) return "tie";
  return points(score) > score.losses ? 0 : 1;
}
