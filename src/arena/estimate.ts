// Mean returns with their 95% intervals, from sums that take the same room however many matches they hold.
// An interval is stratified by opponent, with Student's t and Welch-Satterthwaite degrees of freedom.

import { sum } from "../engine/collections.ts";

export interface Estimate {
  readonly mean: number;
  /** The 95% interval, or null when some pair has only one match. */
  readonly interval: readonly [number, number] | null;
}

/** Sums, over one pair's matches, of its returns `a` and `b` and of their products. As whole numbers they are exact in any order. */
export const noMoments = () => ({ matches: 0, a: 0n, b: 0n, aa: 0n, ab: 0n, bb: 0n });

type Moments = ReturnType<typeof noMoments>;

export function addReturns(moments: Moments, first: number, second: number): void {
  const a = BigInt(first);
  const b = BigInt(second);
  moments.matches++;
  moments.a += a;
  moments.b += b;
  moments.aa += a * a;
  moments.ab += a * b;
  moments.bb += b * b;
}

/** A weighted sum of independent pairs' mean returns. Its variance is NaN when some pair has only one match. */
export interface WeightedSum {
  readonly mean: number;
  readonly variance: number;
  /** The denominator of the Welch-Satterthwaite equation. */
  readonly squaredShares: number;
}

/** One pair's term in a sum: `weightA` times its first bot's mean return, plus `weightB` times its second's. */
export function termOf({ matches, a, b, aa, ab, bb }: Moments, weightA: number, weightB: number): WeightedSum {
  const scatter = (product: bigint, x: bigint, y: bigint) => Number(BigInt(matches) * product - x * y);
  const weighted =
    weightA ** 2 * scatter(aa, a, a) + 2 * weightA * weightB * scatter(ab, a, b) + weightB ** 2 * scatter(bb, b, b);
  const variance = weighted / (matches ** 2 * (matches - 1));
  const mean = (weightA * Number(a) + weightB * Number(b)) / matches;
  return { mean, variance, squaredShares: variance ** 2 / (matches - 1) };
}

export const sumOf = (terms: readonly WeightedSum[]): WeightedSum => ({
  mean: sum(terms.map(({ mean }) => mean)),
  variance: sum(terms.map(({ variance }) => variance)),
  squaredShares: sum(terms.map(({ squaredShares }) => squaredShares)),
});

/** The term that cancels this one, when it is added to a sum that holds it. */
export const cancelling = ({ mean, variance, squaredShares }: WeightedSum): WeightedSum => ({
  mean: -mean,
  variance: -variance,
  squaredShares: -squaredShares,
});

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
  return sum(terms.map((term, power) => term / degrees ** power));
}

/** To three decimals. The interval is over matches, since a learner's rounds aren't independent. */
export function estimate({ mean, variance, squaredShares }: WeightedSum): Estimate {
  if (Number.isNaN(variance)) return roundedEstimate({ mean, interval: null });
  const margin = variance > 0 ? studentT(variance ** 2 / squaredShares) * Math.sqrt(variance) : 0;
  return roundedEstimate({ mean, interval: [mean - margin, mean + margin] });
}

/** Adding 0 turns -0 into 0. */
export const roundToThousandths = (value: number): number => Number(value.toFixed(3)) + 0;

export const roundedEstimate = ({ mean, interval }: Estimate): Estimate => ({
  mean: roundToThousandths(mean),
  interval: interval && [roundToThousandths(interval[0]), roundToThousandths(interval[1])],
});
