import { expect, test } from "vitest";
import { createRandom } from "../random.ts";
import { classic, spock } from "../rules/rules.ts";
import { findHabits } from "./detect.ts";
import { leadBeyondLuck, logEvidence } from "./evidence.ts";
import { counterTo, situationAfter } from "./habit.ts";
import { Tally } from "./tally.ts";

/** Yields the tally after each round against a random opponent. */
function* tallies(rules, rounds, seed, person) {
  const random = createRandom(seed);
  const tally = new Tally(rules);
  let situation = {};
  for (let round = 0; round < rounds; round++) {
    const sign = person(situation, random) ?? random.pick(rules.signs);
    tally.add(situation, sign);
    situation = situationAfter(rules, situation, sign, random.pick(rules.signs));
    yield tally;
  }
}

const habitsOf = (...given) => findHabits([...tallies(...given)][0]).map(({ after, next }) => ({ after, next }));

test("the evidence is a likelihood ratio: under chance its mean is 1", () => {
  const ways = [1, 5, 10, 10, 5, 1];
  const mean = ways.reduce(
    (sum, count, hits) => sum + count * 0.2 ** hits * 0.8 ** (5 - hits) * Math.exp(logEvidence(hits, 5, 0.2)),
    0,
  );
  expect(mean).toBeCloseTo(1, 10);
});

test("at most 1 random player in 20 is ever told of a habit, though each keeps looking", () => {
  const told = Array.from({ length: 200 }, (_, seed) => {
    let round = 0;
    for (const tally of tallies(classic, 200, `${seed}`, () => undefined)) {
      if (++round % 8 === 0 && findHabits(tally).length > 0) return true;
    }
    return false;
  });
  expect(told.filter(Boolean).length).toBeLessThanOrEqual(10);
});

test.each([classic, spock])("a real habit is named once, without its restatements ($name)", (rules) => {
  expect(habitsOf(rules, 300, "1", () => "rock")).toEqual([{ after: {}, next: "rock" }]);
  const staysAfterWin = ({ outcome, played }, random) =>
    outcome === 1 && random.fraction() < 0.7 ? played : undefined;
  expect(habitsOf(rules, 600, "1", staysAfterWin)).toEqual([{ after: { outcome: 1 }, next: "stay" }]);
});

test("counter-moves", () => {
  expect(["rock", "stay", "up", "down"].map((next) => counterTo(classic, next, "rock"))).toEqual([
    "paper",
    "paper",
    "scissors",
    "rock",
  ]);
  // Paper and Spock both beat rock, and only the lizard beats them both.
  expect(counterTo(spock, "up", "rock")).toBe("lizard");
});

test("a lead is more than luck only with enough behind it", () => {
  expect(
    [
      [0, 0],
      [5, 0],
      [55, 45],
      [12, 0],
      [25, 75],
    ].map((score) => leadBeyondLuck(...score)),
  ).toEqual([false, false, false, true, true]);
});
