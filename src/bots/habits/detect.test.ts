import { expect, test } from "vitest";
import { slow } from "../../../test/support/slow.ts";
import { generateRules, ruleKinds } from "../../../tools/generate-rules.ts";
import { createRandom } from "../../engine/random.ts";
import { classic, spock, well } from "../../engine/rules/built-in.ts";
import { createOptimalDraw } from "../../engine/rules/mix.ts";
import { counters } from "../../engine/rules/rules.ts";
import { bots } from "../catalogue.ts";
import { HabitCounts } from "./counts.ts";
import { findHabits } from "./detect.ts";
import { leadBeyondLuck, logEvidence } from "./evidence.ts";

/** Yields the tally after each round against a random opponent. */
function* totals(rules, rounds, seed, person) {
  const random = createRandom(seed);
  const tally = new HabitCounts(rules);
  let situation = {};
  for (let round = 0; round < rounds; round++) {
    const sign = person(situation, random) ?? random.pick(rules.signs);
    situation = tally.add(situation, sign, random.pick(rules.signs));
    yield tally;
  }
}

const habitsOf = (...given) => findHabits([...totals(...given)][0]).map(({ times, of, ...habit }) => habit);

test("the evidence is a likelihood ratio: under chance its mean is 1", () => {
  const ways = [1, 5, 10, 10, 5, 1];
  const mean = ways.reduce(
    (sum, count, hits) =>
      sum +
      count *
        0.2 ** hits *
        0.8 ** (5 - hits) *
        Math.exp(
          logEvidence([
            [5, hits],
            [0, 5 - hits],
          ]),
        ),
    0,
  );
  expect(mean).toBeCloseTo(1, 10);
});

test.each([classic, well, ...ruleKinds.map((kind) => generateRules(kind, 6))])(
  "under $name, at most 1 in 20 who play the optimal mix is ever told of a habit, though each keeps looking",
  slow,
  (rules) => {
    const told = Array.from({ length: 100 }, (_, seed) => {
      let round = 0;
      for (const tally of totals(rules, 200, `${seed}`, createOptimalDraw(rules, createRandom(`mix ${seed}`)))) {
        if (++round % 20 === 0 && findHabits(tally).length > 0) return true;
      }
      return false;
    });
    expect(told.filter(Boolean).length).toBeLessThanOrEqual(5);
  },
);

test("under the well, playing rock as often as the rest is a habit, but trying it once is not", () => {
  expect(habitsOf(well, 600, "1", () => undefined)[0]).toEqual({ after: {}, next: "rock" });
  expect(habitsOf(well, 2, "1", () => "rock")).toEqual([]);
});

test("a habit is still found and counted exactly after more situations than are kept", slow, () => {
  const rules = generateRules("balanced", 128);
  let times = 0;
  const likesOne = (_situation, random) => {
    const sign = random.below(20) ? random.pick(rules.signs) : "sign-9";
    times += Number(sign === "sign-9");
    return sign;
  };
  expect(findHabits([...totals(rules, 30_000, "1", likesOne)][0])[0]).toEqual({
    after: {},
    next: "sign-9",
    times,
    of: 30_000,
  });
});

test.each([classic, spock])("a real habit is named once, without its restatements ($name)", (rules) => {
  expect(habitsOf(rules, 300, "1", () => "rock")).toEqual([{ after: {}, next: "rock" }]);
  const staysAfterWin = ({ outcome, played }, random) =>
    outcome === 1 && random.fraction() < 0.7 ? played : undefined;
  expect(habitsOf(rules, 600, "1", staysAfterWin)).toEqual([{ after: { outcome: 1 }, next: "stay" }]);
});

const anyBut = (avoided, random) => random.pick(classic.signs.filter((sign) => sign !== avoided));

test.each([
  [{ next: "stay", from: "faced" }, ({ faced }) => faced],
  [{ next: "up", from: "faced" }, ({ faced }) => faced && counters(classic, faced)[0]],
  [{ next: "stay", from: "faced", avoids: true }, ({ faced }, random) => anyBut(faced, random)],
  [{ next: "stay", avoids: true }, ({ played }, random) => anyBut(played, random)],
  [{ next: "scissors", avoids: true }, (_situation, random) => anyBut("scissors", random)],
])("the habit %j is found, without its side effects", (habit, person) => {
  expect(habitsOf(classic, 1000, "1", person)).toEqual([{ after: {}, ...habit }]);
});

/** The strongest habit of one built-in bot in a match with another. */
function habitInMatch(names, seed) {
  const [bot, opponent] = names.map((name) =>
    bots[name]({ rules: classic, rounds: 40, random: createRandom(name + seed) }),
  );
  const game = Array.from({ length: 40 }, () => {
    const signs = [bot.choose(), opponent.choose()];
    bot.observe(signs[0], signs[1]);
    opponent.observe(signs[1], signs[0]);
    return signs;
  });
  return findHabits(new HabitCounts(classic).addGame(game))[0];
}

test.each(["reader", "frequency", "cycler"])("against %s, each simple bot is always told its own rule", (opponent) => {
  for (let seed = 0; seed < 10; seed++) {
    expect(habitInMatch(["beat-last", opponent], seed)).toMatchObject({ next: "up", from: "faced" });
    expect(habitInMatch(["copier", opponent], seed)).toMatchObject({ next: "stay", from: "faced" });
    const { next, from, isAlsoCircle } = habitInMatch(["cycler", opponent], seed);
    expect(from ? isAlsoCircle : next === "up").toBe(true);
  }
});

test("where answering the opponent can't be told from going round in a circle, one habit says both", () => {
  const ties = Array.from({ length: 60 }, (_, round) => Array(2).fill(classic.signs[round % 3]));
  expect(findHabits(new HabitCounts(classic).addGame(ties))).toEqual([
    { after: {}, next: "up", from: "faced", isAlsoCircle: true, times: 59, of: 59 },
  ]);
});

test("a lead is more than luck only with enough behind it", () => {
  const isBeyondLuck = (wins, losses) => leadBeyondLuck({ 1: wins, "-1": losses });
  expect([isBeyondLuck(0, 0), isBeyondLuck(5, 0), isBeyondLuck(55, 45)]).toEqual([false, false, false]);
  expect([isBeyondLuck(12, 0), isBeyondLuck(25, 75)]).toEqual([true, true]);
});
