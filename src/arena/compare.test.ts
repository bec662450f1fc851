import { expect, test } from "vitest";
import { slow } from "../../test/support/slow.ts";
import { createRandom } from "../engine/random.ts";
import { SequentialTest } from "./compare.ts";

const random = createRandom("compare");
const normal = () => Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
const usual = { margin: 10, highestReturn: 1000, opponents: 14 };

function compared(settings, difference, mostPasses) {
  const test = new SequentialTest({ ...usual, ...settings });
  while (test.passes < mostPasses && test.comparison.verdict === "undecided") test.add(difference());
  return test;
}

/** The share of 500 comparisons that end in one of these verdicts, each looked at after every one of 1,000 passes. */
function shareOf(verdicts, settings, difference) {
  const ends = Array.from({ length: 500 }, () => compared(settings, difference, 1000).comparison.verdict);
  return ends.filter((verdict) => verdicts.includes(verdict)).length / ends.length;
}

/** A pass in which each match of the new bot may crash, at a cost that is `mean` a match on average. */
const crashing = (mean, cost, opponents) => () => {
  const crashes = Array.from({ length: opponents }).filter(() => random.fraction() < mean / cost);
  return normal() - (cost * crashes.length) / opponents;
};

test.each([
  ["normal", () => 26 * normal()],
  ["all or nothing", () => random.pick([-1000, 1000])],
  ["with rare forfeits", () => 5 * normal() + (random.below(20) ? 0 : random.pick([-500, 500]))],
  ["skewed", () => -30 * (Math.log(1 - random.fraction()) + 1)],
])("equal bots are called different at most 1 time in 20, with returns that are %s", slow, (_kind, difference) => {
  // With so small a margin no comparison ends as level, so each runs the whole risk.
  expect(shareOf(["better", "worse"], { margin: 0.001 }, difference)).toBeLessThanOrEqual(0.05);
});

test("bots that differ by the margin are called level at most 1 time in 20", slow, () => {
  expect(shareOf(["level"], {}, () => 10 + 26 * normal())).toBeLessThanOrEqual(0.05);
});

test.each([
  [10, 2000, 1],
  [10, 2000, 14],
  [10, 1000, 1],
  [60, 2000, 1],
])(
  "a bot whose rare crashes cost %i a match, at %i each, against %i, is seldom called level",
  slow,
  (mean, cost, opponents) => {
    expect(shareOf(["level", "better"], { opponents }, crashing(mean, cost, opponents))).toBeLessThanOrEqual(0.05);
  },
);

test.each([1, 14])("a gain that rare crashes cancel is seldom called better, against %i", slow, (opponents) => {
  const crashes = crashing(30, 2000, opponents);
  expect(shareOf(["better", "worse"], { opponents }, () => 30 + crashes())).toBeLessThanOrEqual(0.05);
});

test.each([
  ["better", 20],
  ["worse", -20],
  ["level", 0],
])("%s is found when the difference is %i", (verdict, mean) => {
  expect(shareOf([verdict], {}, () => mean + 26 * normal())).toBeGreaterThan(0.95);
});

test.each([
  [1, 701],
  [14, 51],
])("identical bots are level after about 700 matches each, against %i", (opponents, passes) => {
  expect(compared({ opponents }, () => 0, 1000).passes).toBe(passes);
  const { passesNeeded } = compared({ opponents }, () => 0, 20);
  expect(passesNeeded).toBeGreaterThanOrEqual(passes);
  expect(passesNeeded).toBeLessThan(1.1 * passes);
});
