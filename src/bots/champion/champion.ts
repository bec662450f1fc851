import { createOptimalDraw } from "../../engine/rules/mix.ts";
import { payoffsOf, type Rules } from "../../engine/rules/rules.ts";
import type { BotFactory } from "../bot.ts";
import { AdviceGuard } from "../predictors/advice-guard.ts";
import { PayoffMatrix } from "../predictors/payoff-matrix.ts";
import { createForecast, type Parameters, type Part } from "./forecast.ts";
import tuned from "./parameters.json" with { type: "json" };
import { RiskBudget } from "./risk-budget.ts";

/**
 * Up to this share of the smallest win is added at random to each reply's expected payoff. Every match would otherwise
 * open alike, and moves recorded in one would win the next. It falls to a quarter in `jitterRounds` rounds, and fades on.
 */
const openingJitter = 0.5;
const jitterRounds = 15;

/** The smallest win as a share of the largest, since the matrix's payoffs are in that unit. */
function smallestWin(rules: Rules): number {
  const { rows, highest } = payoffsOf(rules);
  const wins = rows.flatMap((row) => [...row].filter((points) => points > 0));
  return Math.min(highest, ...wins) / highest;
}

/**
 * Predicts other bots by modelling how they predict it. In each round:
 *
 * 1. Each predictor votes for a sign. A strategy plays that, or what beats it, or what beats that.
 * 2. Each forecaster turns the votes into odds on the opponent's next sign, and the odds are averaged.
 * 3. The best reply to that average is the advice.
 * 4. A risk budget decides whether to follow the advice or to play the optimal mix, so nothing beats it by much.
 *
 * History matching and second-guessing are from Dan Egnor's Iocaine Powder, and scoring over several horizons is from
 * Andrzej Nagorko's Greenberg. The budget is Ganzfried and Sandholm's safe exploitation.
 * It fakes no habit, so it may only break even with a bot that plays at random until it sees one.
 */
export function createChampion(parameters: Parameters = tuned, without?: Part): BotFactory {
  return ({ rules, random }) => {
    const matrix = new PayoffMatrix(rules);
    const forecast = createForecast(matrix, parameters, without);
    const budget = new RiskBudget();
    const guard = new AdviceGuard(matrix);
    const widestJitter = openingJitter * smallestWin(rules);
    let round = 0;
    const jitter = () => (widestJitter * random.fraction()) / (1 + round / jitterRounds) ** 2;

    const drawOptimal = createOptimalDraw(rules, random);
    const followsAdvice = () => budget.allowsAdvice && guard.trustsAdvice;
    let advice = matrix.indexOf(drawOptimal());
    return {
      choose: () => (followsAdvice() ? matrix.signAt(advice) : drawOptimal()),
      observe(ownSign, opponentSign) {
        const own = matrix.indexOf(ownSign);
        const opponent = matrix.indexOf(opponentSign);
        budget.settle(matrix.payoff(advice, opponent), followsAdvice() && own === advice);
        guard.observe(advice, opponent);
        forecast.observe(own, opponent);
        round++;
        advice = matrix.bestReply(guard.discountUnseen(forecast.chances), jitter);
      },
    };
  };
}

export const champion = createChampion();
