import { describe, expect, test } from "vitest";
import { createRandom } from "../../random.ts";
import { standardRules } from "../../rules/built-in.ts";
import { CountTable, recent } from "../predictors/count-table.ts";
import { History } from "../predictors/history.ts";
import { Echo } from "../predictors/predictor.ts";
import { Wheel } from "../predictors/wheel.ts";
import { CountSolver } from "./count-solver.ts";
import { CountForecaster, Selector } from "./forecaster.ts";
import { Tactics } from "./tactics.ts";
import { Tracker } from "./tracker.ts";

const indexOfHighest = (values) => values.indexOf(Math.max(...values));

describe.each(Object.values(standardRules))("under $name", (rules) => {
  const wheel = new Wheel(rules);
  const places = [...rules.signs.keys()];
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
      history.add(random.below(wheel.size), played);
      for (const observer of observers) observer.update();
    }
    return hits / 200;
  }

  test("a tracker learns which score an opponent follows", () => {
    const history = new History(wheel);
    const echoes = [1, 2, 3].map((age) => new Echo(history, "own", age));
    const tactics = new Tactics(history, echoes);
    const clues = [0.5, 0.9, 0.99].map((retention) => ["winnings", retention, 0]);
    const newton = { doubt: 1, settling: 0.3 };
    const tracker = new Tracker(wheel.size, tactics, { clues, newton, tacticRate: 0, predictorRate: 0 });
    const leader = () => tactics.plays[indexOfHighest(tactics.scores("winnings", 0.9))] % wheel.size;
    expect(accuracy(history, [...echoes, tactics], tracker, leader)).toBeGreaterThan(0.9);
  });

  test("a tracker learns which tactic an opponent has", () => {
    const history = new History(wheel);
    const echoes = [1, 2, 3].map((age) => new Echo(history, "own", age));
    const tactics = new Tactics(history, echoes);
    const tracker = new Tracker(wheel.size, tactics, { clues: [], tacticRate: 0.5, predictorRate: 0.5 });
    expect(accuracy(history, [...echoes, tactics], tracker, () => wheel.turn(history.own.ago(2), 1))).toBe(1);
  });

  test("the count solver finds how an opponent weighs its tables", () => {
    const history = new History(wheel);
    const tables = [1, 2].flatMap((order) => ["own", "opponent"].map((stream) => table(history, "own", stream, order)));
    const sumOfCounts = () =>
      wheel.turn(indexOfHighest(places.map((place) => tables[0].lead(place) + 2.1 * tables[2].lead(place))), 1);
    expect(accuracy(history, tables, new CountSolver(wheel, tables), sumOfCounts)).toBeGreaterThan(0.85);
  });

  test("a selector moves to the habit that fits", () => {
    const history = new History(wheel);
    const tables = [table(history, "opponent", "opponent", 1), table(history, "opponent", "own", 1)];
    const habits = tables.map((counts) => new CountForecaster(counts));
    const selector = new Selector(wheel.size, habits, { retention: 0.95, sharpness: 1 });
    const cyclesThenCopies = (round) => (round < 100 ? round % wheel.size : history.own.ago(1));
    expect(accuracy(history, tables, selector, cyclesThenCopies)).toBe(1);
  });
});
