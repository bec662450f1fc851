import { leadBeyondLuck } from "../../bots/habits/evidence.ts";
import { addRound, emptyScoreboard, roundsPlayed, type Score, type Scoreboard } from "../../engine/match.ts";
import { ruleLimits } from "../../engine/rules/rule-value.ts";
import { payoffsOf } from "../../engine/rules/rules.ts";
import type { PastRound } from "../saved/entries.ts";

/** The sum of any number of rounds, under any rules. The page stores one for each opponent. */
export interface Totals extends Scoreboard {
  /** Counts of the decided rounds, by what each gained as a share of its rules' highest win: "1", "-0.5" and so on. */
  readonly gains: Readonly<Record<string, number>>;
}

export const noTotals: Totals = { ...emptyScoreboard, gains: {} };

export function addToTotals(totals: Totals, { gained, under: { rules } }: PastRound): Totals {
  const { score, points } = addRound(totals, gained);
  if (gained === "foul" || gained === 0) return { score, points, gains: totals.gains };
  const share = gained / (rules ? payoffsOf(rules).highest : ruleLimits.points);
  return { score, points, gains: { ...totals.gains, [share]: (totals.gains[share] ?? 0) + 1 } };
}

/** Totals as they are shown, and as JSON gives them. */
export interface Results extends Score {
  readonly rounds: number;
  /** Points won and lost. Left out when every win was worth one point. */
  readonly points?: Scoreboard["points"];
  /** Whether the gap in points is more than luck. */
  readonly beyondLuck: boolean;
}

export function resultsOf({ score, points, gains }: Totals): Results {
  const hasWeightedWins = points[0] + points[1] > score.wins + score.losses;
  return {
    rounds: roundsPlayed(score),
    ...score,
    ...(hasWeightedWins && { points }),
    beyondLuck: leadBeyondLuck(gains),
  };
}

/** The player's lead in points, which is less than 0 when they are behind. */
export const leadOf = ({ wins, losses, points = [wins, losses] }: Results): number => points[0] - points[1];
