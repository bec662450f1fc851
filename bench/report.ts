import { sum } from "../src/engine/collections.ts";

/** With TINY set, a benchmark does next to no work, just to show that it runs. Its figures then mean nothing. */
const isTiny = Boolean(process.env.TINY);

/** The amount of some work: as it is measured, or under TINY. */
export const size = (full: number, tiny: number): number => (isTiny ? tiny : full);

/** Prints a figure beside its target. A miss makes the benchmark exit with 1, except under TINY. */
export function report(
  what: string,
  figure: number,
  target: { atMost: number } | { atLeast: number },
  detail = "",
): void {
  if (isTiny) {
    console.log(`ran  ${what}`);
    return;
  }
  const met = "atMost" in target ? figure <= target.atMost : figure >= target.atLeast;
  const wanted = "atMost" in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`;
  console.log(`${met ? "ok  " : "MISS"} ${what}: ${figure.toFixed(2)} (${wanted})${detail && `; ${detail}`}`);
  if (!met) process.exitCode = 1;
}

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}
