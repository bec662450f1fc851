import { expect, test } from "vitest";
import { createRandom } from "../random.ts";
import { estimate, studentT } from "./estimate.ts";

function totalsOf(returns) {
  const sum = returns.reduce((total, value) => total + value, 0);
  return {
    matches: returns.length,
    returns: sum,
    squares: BigInt(returns.reduce((total, value) => total + value ** 2, 0)),
  };
}

test.each([
  [1, 12.706],
  [4, 2.776],
  [5, 2.571],
  [19, 2.093],
  [1000, 1.962],
])("Student's t with %i degrees of freedom", (degrees, tabulated) => {
  expect(studentT(degrees)).toBeCloseTo(tabulated, 2);
});

test("a worked example", () => {
  const { mean, interval } = estimate([{ totals: totalsOf([1, 2, 3, 4, 5]), weight: 1 }]);
  expect(mean).toBe(3);
  expect(interval[1]).toBeCloseTo(3 + 2.776 * Math.sqrt(0.5), 6);
});

test("one match gives no interval, and matches that all agree give a point", () => {
  expect(estimate([{ totals: totalsOf([4]), weight: 1 }])).toEqual({ mean: 4, interval: null });
  expect(estimate([{ totals: totalsOf([4, 4]), weight: -1 }])).toEqual({ mean: -4, interval: [-4, -4] });
});

test.each([
  [3, [[0, 26]]],
  [20, [[0, 26]]],
  [
    5,
    [
      [900, 5],
      [-300, 80],
      [0, 26],
    ],
  ],
  [
    20,
    [
      [900, 5],
      [-300, 80],
      [0, 26],
      [1000, 0],
    ],
  ],
])("with %i matches against opponents %j, about 95%% of intervals hold the true mean", (matches, opponents) => {
  const random = createRandom("coverage");
  const normal = () => Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
  const truth = opponents.reduce((sum, [mean]) => sum + mean, 0) / opponents.length;
  const covered = Array.from({ length: 3000 }, () => {
    const strata = opponents.map(([mean, spread]) => ({
      totals: totalsOf(Array.from({ length: matches }, () => Math.round(mean + spread * normal()))),
      weight: 1 / opponents.length,
    }));
    const [low, high] = estimate(strata).interval;
    return low <= truth && truth <= high;
  });
  expect(Math.abs(covered.filter(Boolean).length / 3000 - 0.95)).toBeLessThan(0.015);
});
