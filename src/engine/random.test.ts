import { expect, test } from "vitest";
import { createRandom } from "./random.ts";

const draws = (random, count, limit) => Array.from({ length: count }, () => random.below(limit));

function chiSquare(values, cells) {
  const counts = Array(cells).fill(0);
  for (const value of values) counts[value]++;
  const expected = values.length / cells;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test("a seed gives the same numbers everywhere", () => {
  expect(draws(createRandom("0"), 12, 10).join("")).toMatchInlineSnapshot(`"746078609572"`);
});

test("without a seed, no two runs agree", () => {
  expect(draws(createRandom(), 4, 2 ** 32)).not.toEqual(draws(createRandom(), 4, 2 ** 32));
});

// 26.1 is the 99.9th percentile of chi-square with 8 degrees of freedom.
test("successive draws are uniform and independent", () => {
  const random = createRandom("pairs");
  expect(
    chiSquare(
      Array.from({ length: 90_000 }, () => 3 * random.below(3) + random.below(3)),
      9,
    ),
  ).toBeLessThan(26.1);
});

test("the first draws of neighbouring seeds are unrelated", () => {
  const first = (seed) => createRandom(String(seed)).below(3);
  expect(
    chiSquare(
      Array.from({ length: 4500 }, (_, n) => 3 * first(2 * n) + first(2 * n + 1)),
      9,
    ),
  ).toBeLessThan(26.1);
});
