/** How far each rival theory goes from chance towards certainty. */
const leanings = [0.08, 0.16, 0.3, 0.5, 0.75, 0.95];

/**
 * The log of the likelihood ratio of `hits` in `tries`, between a true rate above `chance` and `chance` itself.
 * By Ville's inequality, pure chance ever reaches a ratio of K with probability at most 1/K, however often one looks.
 */
export function logEvidence(hits: number, tries: number, chance: number): number {
  const logs = leanings.map((leaning) => {
    const rate = chance + leaning * (1 - chance);
    return hits * Math.log(rate / chance) + (tries - hits) * Math.log(1 - leaning);
  });
  const largest = Math.max(...logs);
  return largest + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - largest), 0) / logs.length);
}

/** At most one random player in this many is ever told of a habit, and likewise of a lead that is more than luck. */
export const falseAlarmOdds = 20;

/** Whether either side's lead is more than luck. Ties say nothing about it. */
export function leadBeyondLuck(wins: number, losses: number): boolean {
  return logEvidence(Math.max(wins, losses), wins + losses, 1 / 2) >= Math.log(2 * falseAlarmOdds);
}
