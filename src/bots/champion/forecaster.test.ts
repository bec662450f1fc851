import { describe, expect, test } from "vitest";
import { createRandom } from "../../engine/random.ts";
import { classic, spock } from "../../engine/rules/built-in.ts";
import { recent } from "../predictors/contexts.ts";
import { CountTable } from "../predictors/count-table.ts";
import { History } from "../predictors/history.ts";
import { PayoffMatrix } from "../predictors/payoff-matrix.ts";
import { echo } from "../predictors/predictor.ts";
import { ModelAverage } from "./forecaster.ts";
import { Habits } from "./habits.ts";
import parameters from "./parameters.json";
import { Consensus, Counter, Leanings } from "./regression.ts";
import { Scores, Strategies } from "./strategies.ts";
import { Tracker } from "./tracker.ts";

const indexOfHighest = (values) => values.indexOf(Math.max(...values));

describe.each([classic, spock])("under $name", (rules) => {
  const matrix = new PayoffMatrix(rules);
  const indexes = [...rules.signs.keys()];
  const table = (history, target, stream, order) =>
    new CountTable(history, { target, context: recent(history, stream, order), retention: 1 });

  /** How often the likeliest sign is played, over the last 200 of 600 rounds in which our own signs are random. */
  function accuracy(history, observers, forecaster, opponent) {
    const random = createRandom("1");
    let hits = 0;
    for (let round = 0; round < 600; round++) {
      forecaster.predict();
      expect(forecaster.chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
      const played = opponent(round);
      if (round >= 400 && indexOfHighest(forecaster.chances) === played) hits++;
      forecaster.learn(played);
      history.add(random.below(matrix.size), played);
      for (const observer of observers) observer.update();
    }
    return hits / 200;
  }

  function tracking(history, options) {
    const echoes = [1, 2, 3].map((age) => echo(history, "own", age));
    const strategies = new Strategies(history, echoes, { ...new Scores(), instantGain: 0.5, shortGain: 0.9 });
    const fixed = {
      weights: new Scores(),
      newton: { variance: 0, curvature: 0 },
      biasRate: 0,
      biasRetention: 1,
      sharedRate: 0,
      noise: 0.16,
    };
    const all = strategies.of(echoes);
    return { all, observers: [...echoes, strategies], tracker: new Tracker(matrix, all, { ...fixed, ...options }) };
  }

  test("a tracker still gives odds when every strategy looks hopeless", () => {
    const { all, tracker } = tracking(new History(matrix), { weights: { ...new Scores(), longUse: 1 } });
    for (const strategy of all) strategy.longUse = -1800;
    all[0].play = 0;
    tracker.predict();
    expect(tracker.chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
    expect(indexOfHighest(tracker.chances)).toBe(0);
  });

  test("a tracker's odds are close to a true softmax", () => {
    const { all, tracker } = tracking(new History(matrix), { weights: { ...new Scores(), longUse: 1 }, noise: 0 });
    for (const strategy of all) Object.assign(strategy, { longUse: -1800, play: 2 });
    Object.assign(all[0], { longUse: 0, play: 0 });
    Object.assign(all[1], { longUse: -1, play: 1 });
    tracker.predict();
    expect(tracker.chances[1] / tracker.chances[0]).toBeCloseTo(Math.exp(-1));
    expect(tracker.chances[2]).toBeGreaterThan(0);
    expect(tracker.chances[2]).toBeCloseTo(0);
  });

  test("a tracker learns which score an opponent follows", () => {
    const history = new History(matrix);
    const { all, observers, tracker } = tracking(history, { newton: { variance: 1, curvature: 0.3 } });
    const leader = () => all[indexOfHighest(all.map(({ shortGain }) => shortGain))].play % matrix.size;
    expect(accuracy(history, observers, tracker, leader)).toBeGreaterThan(0.9);
  });

  test("a tracker learns which strategy an opponent has", () => {
    const history = new History(matrix);
    const { observers, tracker } = tracking(history, { biasRate: 0.5, sharedRate: 0.5 });
    expect(accuracy(history, observers, tracker, () => matrix.rotate(history.own.ago(2), 1))).toBe(1);
  });

  test("the counter finds how an opponent weighs its tables", () => {
    const history = new History(matrix);
    const tables = [1, 2].flatMap((order) => ["own", "opponent"].map((stream) => table(history, "own", stream, order)));
    const sumOfCounts = () =>
      matrix.rotate(
        indexOfHighest(indexes.map((signIndex) => tables[0].leads[signIndex] + 2.1 * tables[2].leads[signIndex])),
        1,
      );
    const counter = new Counter(matrix, { ours: tables, theirs: [] }, parameters.counter);
    expect(accuracy(history, tables, counter, sumOfCounts)).toBeGreaterThan(0.85);
  });

  test("leanings follow an opponent who adds up the shares in two tables", () => {
    const history = new History(matrix);
    const tables = [0, 1].map((order) => table(history, "own", "own", order));
    const sumOfShares = () =>
      matrix.rotate(
        indexOfHighest(indexes.map((signIndex) => tables[0].votes[signIndex] + tables[1].votes[signIndex])),
        1,
      );
    const leanings = new Leanings(matrix, { ours: tables, theirs: [] }, parameters.leanings);
    expect(accuracy(history, tables, leanings, sumOfShares)).toBeGreaterThan(0.8);
  });

  test("a consensus is surer than members who agree, and learns to pass over one that is wrong", () => {
    const member = (favourite) => ({
      chances: Float64Array.from(indexes, (signIndex) => (1 + Number(signIndex === favourite)) / (matrix.size + 1)),
    });
    const agreed = new Consensus(matrix, [member(1), member(1), member(1)], parameters.consensus);
    agreed.predict();
    expect(agreed.chances[1]).toBeGreaterThan(member(1).chances[1]);
    const outvoted = new Consensus(matrix, [member(1), member(2), member(2)], parameters.consensus);
    expect(accuracy(new History(matrix), [], outvoted, () => 1)).toBe(1);
  });

  test.each([
    ["habits move to the table", (tables) => new Habits(matrix.size, tables, parameters.habits)],
    [
      "a model average moves to the member",
      (tables) => {
        const members = tables.map((counts) => new Habits(matrix.size, [counts], parameters.habits));
        return new ModelAverage(matrix.size, members, { retention: 0.95, sharpness: 1 });
      },
    ],
  ])("%s that fits", (_name, create) => {
    const history = new History(matrix);
    const tables = [table(history, "opponent", "opponent", 1), table(history, "opponent", "own", 1)];
    const cyclesThenCopies = (round) => (round < 100 ? round % matrix.size : history.own.ago(1));
    expect(accuracy(history, tables, create(tables), cyclesThenCopies)).toBe(1);
  });
});
