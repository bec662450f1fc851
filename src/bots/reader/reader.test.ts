import { describe, expect, test } from "vitest";
import { slow } from "../../../test/support/slow.ts";
import { createRandom } from "../../engine/random.ts";
import { classic, spock } from "../../engine/rules/built-in.ts";
import { counters, judge } from "../../engine/rules/rules.ts";
import { History } from "../predictors/history.ts";
import { PayoffMatrix } from "../predictors/payoff-matrix.ts";
import { createReaderPredictors } from "./predictors.ts";
import { Reader } from "./reader.ts";
import weights from "./weights.json" with { type: "json" };

/** Each round with the reader's reading of it. `person` is given the rounds so far and a source of chance. */
function play(rules, length, person, seed = "1") {
  const reader = new Reader({ rules, rounds: 0, random: createRandom(seed) });
  const random = createRandom(`person ${seed}`);
  const rounds = [];
  while (rounds.length < length) {
    const faced = reader.choose();
    const played = person(rounds, random);
    rounds.push({
      played,
      faced,
      outcome: judge(rules, played, faced),
      before: rounds.at(-1)?.played,
      shift: rounds.length
        ? { 0: "stay", 1: "up", [-1]: "down" }[judge(rules, played, rounds.at(-1).played)]
        : undefined,
      reading: reader.explain(faced),
    });
    reader.observe(faced, played);
  }
  return rounds;
}

const readerLead = (rounds) => -rounds.reduce((sum, { outcome }) => sum + outcome, 0);

test("there is a fitted row for every predictor", () => {
  const panel = createReaderPredictors(new History(new PayoffMatrix(classic)));
  expect([weights.general.length, weights.all.length]).toEqual([panel.general.length, panel.all.length]);
});

describe.each([classic, spock])("under $name", (rules) => {
  const shiftsAfterLosing = (rounds, random) =>
    rounds.at(-1)?.outcome === -1 && random.fraction() < 0.9
      ? counters(rules, rounds.at(-1).played)[0]
      : random.pick(rules.signs);
  const likesPaper = (_rounds, random) => (random.fraction() < 0.5 ? "paper" : random.pick(rules.signs));
  const doubles = (rounds) => rules.signs[Math.floor(rounds.length / 2) % rules.signs.length];

  test("it keeps up with a player who changes", () => {
    const rounds = play(rules, 260, (past) =>
      past.length < 200 ? "rock" : rules.signs[past.length % rules.signs.length],
    );
    expect(readerLead(rounds.slice(5, 200))).toBeGreaterThan(190);
    expect(readerLead(rounds.slice(230))).toBeGreaterThan(25);
  });

  test.each([[shiftsAfterLosing], [likesPaper], [doubles]])(
    "every line about player %# is true and points to the expected sign",
    (person) => {
      const rounds = play(rules, 300, person);
      const does = (next, last, sign) =>
        next === sign ? true : last && { stay: 0, up: 1, down: -1 }[next] === judge(rules, sign, last);
      let cited = 0;
      for (const [now, { reading, faced }] of rounds.entries()) {
        expect(judge(rules, faced, reading.expected)).toBe(1);
        const habit = reading.habit ?? reading.hunch;
        if (!habit) continue;
        const { after, next, from = "played", avoids = false, times, of } = habit;
        const applies = (at) =>
          Object.entries(after).every(([field, value]) => rounds[at - 1]?.[field] === value) &&
          (at > 0 || rules.signs.includes(next));
        const occasions = [...Array(now).keys()].filter(applies);
        expect([times, of]).toEqual([
          occasions.filter((at) => does(next, rounds[at - 1]?.[from], rounds[at].played)).length,
          occasions.length,
        ]);
        expect([applies(now), does(next, rounds[now - 1][from], reading.expected)]).toEqual([true, !avoids]);
        cited++;
      }
      expect(cited).toBeGreaterThan(40);
    },
  );
});

test("it seldom tells a random player of a habit, and wins nothing from one", slow, () => {
  const games = Array.from({ length: 100 }, (_, seed) =>
    play(classic, 150, (_past, random) => random.pick(classic.signs), `${seed}`),
  );
  expect(games.filter((rounds) => rounds.some(({ reading }) => reading.basis === "habit")).length).toBeLessThanOrEqual(
    5,
  );
  expect(new Set(games.flat().map(({ reading }) => reading.basis))).toContain("people");
  // Three standard deviations of 15,000 random rounds.
  expect(Math.abs(readerLead(games.flat()))).toBeLessThan(300);
});

test("it doesn't link one remembered game's end to the next one's start", () => {
  const reader = new Reader({ rules: classic, rounds: 0, random: createRandom("1") });
  for (let game = 0; game < 30; game++) reader.recall([["scissors", "paper"]]);
  reader.observe("paper", "scissors");
  expect(reader.explain(reader.choose())).toEqual({
    expected: "scissors",
    basis: "habit",
    habit: { after: {}, next: "scissors", times: 31, of: 31 },
  });
});
