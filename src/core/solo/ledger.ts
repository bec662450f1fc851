import { leadBeyondLuck } from "../habits/evidence.ts";
import { addRound, emptyScoreboard, roundsPlayed, type Score, type Scoreboard } from "../match.ts";
import { ruleLimits } from "../rules/check.ts";
import { payoffsOf } from "../rules/rules.ts";
import type { PastRound } from "./entries.ts";

/** Rounds added up, under any rules, as plain data. */
export interface Ledger extends Scoreboard {
  /** How many rounds had each gain, as a share of the most that their rules allow. */
  readonly gains: Readonly<Record<string, number>>;
}

export const emptyLedger: Ledger = { ...emptyScoreboard, gains: {} };

export function enterRound(ledger: Ledger, { gained, under: { rules } }: PastRound): Ledger {
  const { score, points } = addRound(ledger, gained);
  if (gained === "foul" || gained === 0) return { score, points, gains: ledger.gains };
  const share = gained / (rules ? payoffsOf(rules).highest : ruleLimits.points);
  return { score, points, gains: { ...ledger.gains, [share]: (ledger.gains[share] ?? 0) + 1 } };
}

export interface Results extends Score {
  readonly rounds: number;
  /** Won and lost. Left out when every win was worth one point. */
  readonly points?: Scoreboard["points"];
  /** Whether the gap in points is more than luck. */
  readonly beyondLuck: boolean;
}

export function resultsOf({ score, points, gains }: Ledger): Results {
  const vary = points[0] + points[1] > score.wins + score.losses;
  const beyondLuck = leadBeyondLuck(new Map(Object.entries(gains).map(([share, rounds]) => [Number(share), rounds])));
  return { rounds: roundsPlayed(score), ...score, ...(vary && { points }), beyondLuck };
}

/** The player's lead in points, which is less than 0 when they are behind. */
export const leadOf = ({ wins, losses, points = [wins, losses] }: Results): number => points[0] - points[1];
