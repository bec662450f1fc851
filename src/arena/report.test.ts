import { describe, expect, test } from "vitest";
import { crash, playStandIns, standIns } from "../../test/arena/support/stand-ins.ts";
import { classic } from "../engine/rules/built-in.ts";
import { builtInEntrant } from "./entrant.ts";
import { batchesOf, botsAtOnce } from "./plan.ts";
import { referee, startPair } from "./referee.ts";
import { reportOf } from "./report.ts";
import { TournamentTotals } from "./totals.ts";

test("among equal bots, about 95% of intervals hold 0 and about 95% of pairs can't be told apart", async () => {
  const entrants = ["a", "a", "a"].map((name) => builtInEntrant("random", name));
  const standings = [];
  for (let seed = 0; seed < 600; seed++) {
    const plan = { entrants, ranked: 3, rules: classic, rounds: 50, matches: 8, seed: `${seed}` };
    const totals = new TournamentTotals(plan);
    for (const { pair, numbers } of batchesOf(plan, 8))
      for (const number of numbers) totals.add(pair, await referee(plan, number, startPair(plan, pair, number)));
    standings.push(...reportOf({ plan, totals }).standings);
  }
  const covered = standings.filter(({ interval: [low, high] }) => low <= 0 && high >= 0).length / standings.length;
  const level = standings.flatMap(({ levelWith }) => levelWith).length / (2 * standings.length);
  expect(Math.abs(covered - 0.95)).toBeLessThan(0.02);
  expect(Math.abs(level - 0.95)).toBeLessThan(0.02);
});

test.each([
  [30, 30],
  [7, 7],
  [12, 4],
  [12, 9],
])("of %i entrants, %i ranked, every ranked bot has about as many matches at every point", (count, ranked) => {
  const played = Array(count).fill(0);
  for (const { pair } of batchesOf({ entrants: played.map(() => ({})), ranked, matches: 2 }, 1)) {
    for (const place of pair) played[place]++;
    const shares = played.slice(0, ranked);
    expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(
      ranked > count - ranked && ranked < count ? count - ranked : 2,
    );
  }
  expect(played[0]).toBe(2 * (ranked === count ? count - 1 : count - ranked));
});

test.each([30, 41, 100, 300])("of %i programs, each pair plays once, and a bot is seldom started again", (count) => {
  const entrants = Array(count).fill({ program: {} });
  const pairs = new Set();
  /** Least recently used first. */
  const running = new Set();
  let starts = 0;
  for (const { pair } of batchesOf({ entrants, ranked: count, matches: 1 }, 1)) {
    pairs.add(pair.join());
    for (const bot of pair) {
      if (!running.delete(bot)) starts++;
      running.add(bot);
    }
    while (running.size > botsAtOnce) running.delete(running.values().next().value);
  }
  expect(pairs.size).toBe((count * (count - 1)) / 2);
  expect(starts / pairs.size).toBeLessThan(0.14);
});

describe("forfeits", () => {
  const always = (sign) => () => sign;
  const crashingOn =
    (sign, own) =>
    ({ theirs }) =>
      theirs.at(-1) === sign ? crash : own;
  const signs = { paper: always("paper"), rock: always("rock"), scissors: always("scissors") };
  // It crashes only against paper, which would otherwise have won the most from it.
  const fragile = crashingOn("paper", "rock");

  test("a bot's own count, even against another that forfeits", async () => {
    const bots = { a: crashingOn("scissors", "paper"), b: crashingOn("rock", "scissors"), rock: signs.rock };
    expect((await playStandIns(standIns(bots))).means).toMatchObject({ a: 0, b: -4.5 });
  });

  test("a bot with any counts in nobody else's mean, in any of its matches", async () => {
    const { means, report } = await playStandIns(standIns({ ...signs, fragile }), [], { matches: 2 });
    expect([means, report.passedOver]).toEqual([{ paper: 0, rock: 0, scissors: 0, fragile: 0 }, ["fragile"]]);
    const others = report.standings.filter(({ bot }) => bot !== "fragile");
    expect(others).toMatchObject(Array(3).fill({ matches: 4, touchedByForfeit: false }));
  });

  test("it does count for a bot that has no other opponent", async () => {
    const { means, report } = await playStandIns(standIns({ paper: signs.paper, fragile }));
    expect([means, report.passedOver]).toEqual([{ paper: 1, fragile: -10 }, []]);
  });
});
