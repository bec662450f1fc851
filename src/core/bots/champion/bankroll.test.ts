import { expect, test } from "vitest";
import { Bankroll } from "./bankroll.ts";

/** What is won on the rounds that it stakes. `payoff` is told whether it is staking. */
function staked(bankroll, rounds, payoff) {
  let total = 0;
  for (let round = 0; round < rounds; round++) {
    const { willing } = bankroll;
    const result = payoff(willing);
    if (willing) total += result;
    bankroll.settle(result, willing);
  }
  return total;
}

const bait = (willing) => (willing ? -1 : 1);

test("it follows good advice from the first round", () => {
  expect(staked(new Bankroll(), 100, () => 1)).toBe(100);
});

test("it drops bad advice early, and takes it up again when it turns good", () => {
  const bankroll = new Bankroll();
  expect(staked(bankroll, 500, () => -1)).toBeGreaterThan(-6);
  expect(staked(bankroll, 500, () => 1)).toBeGreaterThan(450);
});

test("a perfect bait takes the balance and the allowance, and no more", () => {
  expect(staked(new Bankroll(), 1000, bait)).toBe(-29);
});

test("a long lead can't all be won back", () => {
  const bankroll = new Bankroll();
  staked(bankroll, 500, () => 1);
  expect(staked(bankroll, 1000, bait)).toBeGreaterThanOrEqual(-65);
});
