import { expect, test } from "vitest";
import { createRandom } from "../random.ts";
import { SequentialTest } from "./compare.ts";

const random = createRandom("compare");
const normal = () => Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());

/** The share of 1,000 comparisons that end in one of these verdicts, each looked at after every one of 500 passes. */
function shareOf(verdicts, margin, difference) {
  const ends = Array.from({ length: 1000 }, () => {
    const test = new SequentialTest(margin);
    while (test.passes < 500 && test.comparison.verdict === "undecided") test.add(difference());
    return test.comparison.verdict;
  });
  return ends.filter((verdict) => verdicts.includes(verdict)).length / ends.length;
}

test.each([
  ["normal", () => 26 * normal()],
  ["all or nothing", () => random.pick([-1000, 1000])],
  ["with rare forfeits", () => 5 * normal() + (random.below(20) ? 0 : random.pick([-500, 500]))],
  ["skewed", () => -30 * (Math.log(1 - random.fraction()) + 1)],
])("equal bots are called different at most 1 time in 20, with returns that are %s", (_kind, difference) => {
  // With so small a margin no comparison ends as level, so each runs the whole risk.
  expect(shareOf(["better", "worse"], 0.001, difference)).toBeLessThanOrEqual(0.05);
});

test("bots that differ by the margin are called level at most 1 time in 20", () => {
  expect(shareOf(["level"], 10, () => 10 + 26 * normal())).toBeLessThanOrEqual(0.05);
});

test.each([
  ["better", 20],
  ["worse", -20],
  ["level", 0],
])("%s is found when the difference is %i", (verdict, mean) => {
  expect(shareOf([verdict], 10, () => mean + 26 * normal())).toBeGreaterThan(0.95);
});
