import { expect, test } from "vitest";
import { createRandom } from "../engine/random.ts";
import { addReturns, estimate, noMoments, studentT, sumOf, termOf } from "./estimate.ts";
import { signedWhole } from "./numbers.ts";

function termFor(returns, weight) {
  const moments = noMoments();
  for (const value of returns) addReturns(moments, value, -value);
  return termOf(moments, weight, 0);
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
  const { mean, interval } = estimate(termFor([1, 2, 3, 4, 5], 1));
  expect(mean).toBe(3);
  expect(interval[1]).toBeCloseTo(3 + 2.776 * Math.sqrt(0.5), 3);
});

test("one match gives no interval, and matches that all agree give a point", () => {
  expect(estimate(termFor([4], 1))).toEqual({ mean: 4, interval: null });
  expect(estimate(termFor([4, 4], -1))).toEqual({ mean: -4, interval: [-4, -4] });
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
    const strata = opponents.map(([mean, spread]) =>
      termFor(
        Array.from({ length: matches }, () => Math.round(mean + spread * normal())),
        1 / opponents.length,
      ),
    );
    const [low, high] = estimate(sumOf(strata)).interval;
    return low <= truth && truth <= high;
  });
  expect(Math.abs(covered.filter(Boolean).length / 3000 - 0.95)).toBeLessThan(0.015);
});

test("a result and its opposite round alike", () => {
  expect([2.5, -2.5, 0.4, -0.4].map(signedWhole)).toEqual(["+3", "-3", "0", "0"]);
});
