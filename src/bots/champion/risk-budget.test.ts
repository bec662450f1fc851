import { expect, test } from "vitest";
import { RiskBudget } from "./risk-budget.ts";

/** What is won on the rounds that it stakes. `payoff` is told whether it is staking. */
function staked(budget, rounds, payoff) {
  let total = 0;
  for (let round = 0; round < rounds; round++) {
    const { allowsAdvice } = budget;
    const result = payoff(allowsAdvice);
    if (allowsAdvice) total += result;
    budget.settle(result, allowsAdvice);
  }
  return total;
}

const bait = (allowsAdvice) => (allowsAdvice ? -1 : 1);

test("it follows good advice from the first round", () => {
  expect(staked(new RiskBudget(), 100, () => 1)).toBe(100);
});

test("it drops bad advice early, and takes it up again when it turns good", () => {
  const budget = new RiskBudget();
  expect(staked(budget, 500, () => -1)).toBe(-4);
  expect(staked(budget, 500, () => 1)).toBeGreaterThan(400);
});

test("at the opening balance, four losses in a row make it wait until the advice has won again", () => {
  const budget = new RiskBudget();
  staked(budget, 3, () => -1);
  expect(budget.allowsAdvice).toBe(true);
  staked(budget, 1, () => -1);
  expect(budget.allowsAdvice).toBe(false);
  staked(budget, 20, () => 1);
  expect(budget.allowsAdvice).toBe(true);
  staked(budget, 4, () => -1);
  expect(budget.allowsAdvice, "the next streak must be longer").toBe(true);
});

test("a perfect bait takes the balance and the allowance, and no more", () => {
  expect(staked(new RiskBudget(), 1000, bait)).toBe(-29);
});

test("a long lead can't all be won back", () => {
  const budget = new RiskBudget();
  staked(budget, 500, () => 1);
  expect(staked(budget, 1000, bait)).toBeGreaterThanOrEqual(-65);
});
