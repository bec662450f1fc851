import { expect, test } from "vitest";
import { classic } from "../rules/built-in.ts";
import { pairsOf } from "./plan.ts";
import { playBatch } from "./referee.ts";
import { reportOf } from "./report.ts";

test("among equal bots, about 95% of intervals hold 0 and about 95% of pairs can't be told apart", async () => {
  const entrants = ["a", "b", "c"].map((name) => ({ name, builtIn: "random" }));
  const standings = [];
  for (let seed = 0; seed < 600; seed++) {
    const plan = { entrants, ranked: 3, rules: classic, rounds: 50, matches: 8, seed: `${seed}` };
    const played = pairsOf(plan).map(async (pair) => ({
      pair,
      totals: await playBatch(plan, { pair, first: 0, count: 8 }),
    }));
    standings.push(...reportOf(plan, await Promise.all(played)).standings);
  }
  const covered = standings.filter(({ interval: [low, high] }) => low <= 0 && high >= 0).length / standings.length;
  const level = standings.flatMap(({ levelWith }) => levelWith).length / (2 * standings.length);
  expect(Math.abs(covered - 0.95)).toBeLessThan(0.02);
  expect(Math.abs(level - 0.95)).toBeLessThan(0.02);
});
