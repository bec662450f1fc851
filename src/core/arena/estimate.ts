export interface Estimate {
  readonly mean: number;
  /** The 95% interval, or null when some pair has only one match. */
  readonly interval: readonly [number, number] | null;
}

/** Sums over one pair's matches of its two returns, and of their products. They are whole numbers, and so exact. */
export const noMoments = () => ({ matches: 0, a: 0n, b: 0n, aa: 0n, ab: 0n, bb: 0n });

export type Moments = ReturnType<typeof noMoments>;

export function addReturns(moments: Moments, first: number, second: number): void {
  const [a, b] = [BigInt(first), BigInt(second)];
  moments.matches++;
  moments.a += a;
  moments.b += b;
  moments.aa += a * a;
  moments.ab += a * b;
  moments.bb += b * b;
}

/** A weighted sum of independent pairs' mean returns. Its variance is NaN when some pair has only one match. */
export interface Sum {
  readonly mean: number;
  readonly variance: number;
  /** The denominator of the Welch-Satterthwaite equation. */
  readonly squaredShares: number;
}

/** One pair's part in a sum, with a weight for each side's mean return. */
export function termOf({ matches, a, b, aa, ab, bb }: Moments, weightA: number, weightB: number): Sum {
  const scatter = (product: bigint, x: bigint, y: bigint) => Number(BigInt(matches) * product - x * y);
  const weighted =
    weightA ** 2 * scatter(aa, a, a) + 2 * weightA * weightB * scatter(ab, a, b) + weightB ** 2 * scatter(bb, b, b);
  const variance = weighted / (matches ** 2 * (matches - 1));
  const mean = (weightA * Number(a) + weightB * Number(b)) / matches;
  return { mean, variance, squaredShares: variance ** 2 / (matches - 1) };
}

export const sumOf = (terms: readonly Sum[]): Sum =>
  terms.reduce((sum, term) => ({
    mean: sum.mean + term.mean,
    variance: sum.variance + term.variance,
    squaredShares: sum.squaredShares + term.squaredShares,
  }));

/** Added to a sum, this takes one of its terms out again. */
export const without = ({ mean, variance, squaredShares }: Sum): Sum => ({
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
  return terms.reduce((sum, term, power) => sum + term / degrees ** power, 0);
}

/** The interval is over matches, since a learner's rounds aren't independent. */
export function estimate({ mean, variance, squaredShares }: Sum): Estimate {
  if (Number.isNaN(variance)) return { mean, interval: null };
  const margin = variance > 0 ? studentT(variance ** 2 / squaredShares) * Math.sqrt(variance) : 0;
  return { mean, interval: [mean - margin, mean + margin] };
}

export const tidy = (value: number): number => Number(value.toFixed(3)) + 0;

/** To three decimals, as a report gives it. */
export const tidied = ({ mean, interval }: Estimate): Estimate => ({
  mean: tidy(mean),
  interval: interval && [tidy(interval[0]), tidy(interval[1])],
});

interface Numbers {
  decimal(value: number): string;
}

export function signed(say: Numbers, value: number): string {
  if (Math.abs(value) < 0.05) return say.decimal(0);
  return (value > 0 ? "+" : "-") + say.decimal(Math.abs(value));
}

/** Halves round away from 0, so that a result and its opposite look alike. */
export const signedWhole = (value: number): string =>
  Math.abs(value) < 0.5 ? "0" : (value > 0 ? "+" : "-") + Math.round(Math.abs(value));

export const margin = (say: Numbers, { mean, interval }: Estimate): string =>
  interval ? `±${say.decimal(interval[1] - mean)}` : "";
