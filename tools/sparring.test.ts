import { expect, test } from "vitest";
import { bots } from "../src/core/bots/catalogue.ts";
import { returnOf } from "./bouts.ts";
import { sparringBot, sparringNames } from "./sparring.ts";

const returns = (seed, opponent) => sparringNames(seed, 30).map((name) => returnOf(sparringBot(name), opponent, "1"));

test("a seed gives the same sparring bots each time, and another seed gives others", () => {
  expect(returns("a", bots.markov)).toEqual(returns("a", bots.markov));
  expect(returns("b", bots.markov)).not.toEqual(returns("a", bots.markov));
});

test("they range from bots that markov routs to bots that rout it", () => {
  const all = returns("a", bots.markov);
  expect(Math.min(...all)).toBeLessThan(-300);
  expect(Math.max(...all)).toBeGreaterThan(300);
  expect(new Set(all).size).toBeGreaterThan(24);
});
