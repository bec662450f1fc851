// Returns and their intervals, as they are shown.

import { joinWords } from "../engine/strings.ts";
import type { Estimate } from "./estimate.ts";

interface Decimals {
  decimal(value: number): string;
}

const plusOrMinus = (value: number) => (value > 0 ? "+" : "-");

/** Such as "+12.5". */
export function signed(say: Decimals, value: number): string {
  if (Math.abs(value) < 0.05) return say.decimal(0);
  return plusOrMinus(value) + say.decimal(Math.abs(value));
}

/** Such as "+13". Halves round away from 0, so that a result and its opposite look alike. */
export function signedWhole(value: number): string {
  if (Math.abs(value) < 0.5) return "0";
  return plusOrMinus(value) + Math.round(Math.abs(value));
}

/** Such as "±3.0". Empty where there is no interval. */
export const plusMinus = (say: Decimals, { mean, interval }: Estimate): string =>
  interval ? `±${say.decimal(interval[1] - mean)}` : "";

/** Such as "+12.5 ±3.0". */
export const withInterval = (say: Decimals, estimate: Estimate): string =>
  joinWords(signed(say, estimate.mean), plusMinus(say, estimate));
