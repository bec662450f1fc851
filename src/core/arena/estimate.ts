import type { Totals } from "./totals.ts";

export interface Estimate {
  readonly mean: number;
  /** The 95% interval, or null when some pair has only one match. */
  readonly interval: readonly [number, number] | null;
}

/** One pair's matches, and how much their mean return counts towards an estimate. */
export interface Stratum {
  readonly totals: Pick<Totals, "matches" | "returns" | "squares">;
  readonly weight: number;
}

/** The 97.5th percentile of Student's t: tabulated for few degrees of freedom, then by Fisher's expansion. */
export function studentT(degrees: number): number {
  const z = 1.959964;
  const tabulated = [12.706, 4.303, 3.182, 2.776][Math.max(1, Math.floor(degrees + 1e-9)) - 1];
  if (tabulated) return tabulated;
  const terms = [
    z,
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
  ];
  return terms.reduce((sum, term, power) => sum + term / degrees ** power, 0);
}

/**
 * A weighted sum of pairs' mean returns. The interval is over matches, since a learner's rounds aren't independent,
 * and takes its degrees of freedom from the Welch-Satterthwaite equation.
 */
export function estimate(strata: readonly Stratum[]): Estimate {
  let mean = 0;
  let variance = 0;
  let squaredShares = 0;
  for (const { totals, weight } of strata) {
    const { matches, returns: sum, squares } = totals;
    const share =
      (weight ** 2 * Number(BigInt(matches) * squares - BigInt(sum) ** 2n)) / (matches ** 2 * (matches - 1));
    mean += (weight * sum) / matches;
    variance += share;
    squaredShares += share ** 2 / (matches - 1);
  }
  if (strata.some(({ totals }) => totals.matches < 2)) return { mean, interval: null };
  const margin = variance && studentT(variance ** 2 / squaredShares) * Math.sqrt(variance);
  return { mean, interval: [mean - margin, mean + margin] };
}
