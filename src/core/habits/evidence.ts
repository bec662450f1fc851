/** The share of its funds that each rival theory stakes on a round. */
const stakes = [0.08, 0.16, 0.3, 0.5, 0.75, 0.95];

/** How many rounds paid each multiple of the stake. By chance alone, a round pays at most 1 on average. */
export type Bets = Iterable<readonly [payout: number, rounds: number]>;

/**
 * The log of what betting against chance would have multiplied one's funds by, which is a likelihood ratio.
 * By Ville's inequality, pure chance ever reaches a ratio of K with probability at most 1/K, however often one looks.
 */
export function logEvidence(bets: Bets): number {
  const rounds = [...bets];
  const logs = stakes.map((stake) =>
    rounds.reduce((sum, [payout, times]) => sum + times * Math.log(1 - stake + stake * payout), 0),
  );
  const largest = Math.max(...logs);
  return largest + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - largest), 0) / logs.length);
}

/** At most one random player in this many is ever told of a habit, and likewise of a lead that is more than luck. */
export const falseAlarmOdds = 20;

/** Whether either side's lead is more than luck, given how many rounds had each gain, on a scale from -1 to 1. */
export function leadBeyondLuck(gains: ReadonlyMap<number, number>): boolean {
  return [1, -1].some(
    (side) =>
      logEvidence([...gains].map(([gained, rounds]) => [1 + side * gained, rounds])) >= Math.log(2 * falseAlarmOdds),
  );
}
