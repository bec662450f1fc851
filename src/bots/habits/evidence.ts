// Tells a pattern from luck, by how much betting on the pattern would have won.

import { sum } from "../../engine/collections.ts";

/** Several bettors take part. Each stakes one of these shares of their funds on every round. */
const stakes = [0.08, 0.16, 0.3, 0.5, 0.75, 0.95];

/** How many rounds paid a given multiple of the stake. By chance alone, a round pays at most 1 on average. */
export type Bet = readonly [payout: number, rounds: number];

/**
 * The log of how far the bettors' funds would have grown on average, which is a likelihood ratio against chance.
 * By Ville's inequality, pure chance ever reaches a ratio of K with probability at most 1/K, however often one looks.
 */
export function logEvidence(bets: readonly Bet[]): number {
  const logGrowth = (stake: number) =>
    sum(bets.map(([payout, rounds]) => rounds * Math.log(1 - stake + stake * payout)));
  const logs = stakes.map(logGrowth);
  // Dividing by the largest keeps the exponentials from overflowing.
  const largest = Math.max(...logs);
  return largest + Math.log(sum(logs.map((log) => Math.exp(log - largest))) / logs.length);
}

/** At most one random player in this many is ever told of a habit, and likewise of a lead that is more than luck. */
export const falseAlarmOdds = 20;

/** Whether either side's lead is more than luck, given how many rounds had each gain, on a scale from -1 to 1. */
export function leadBeyondLuck(roundsByGain: Readonly<Record<string, number>>): boolean {
  const betsOn = (side: 1 | -1) =>
    Object.entries(roundsByGain).map(([gained, rounds]): Bet => [1 + side * Number(gained), rounds]);
  const evidence = Math.max(logEvidence(betsOn(1)), logEvidence(betsOn(-1)));
  return evidence >= Math.log(2 * falseAlarmOdds);
}
