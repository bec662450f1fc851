import { createOptimalDraw } from "../../rules/mix.ts";
import type { BotFactory } from "../bot.ts";
import { AdviceGuard } from "../predictors/advice-guard.ts";
import { History } from "../predictors/history.ts";
import { Wheel } from "../predictors/wheel.ts";
import { CountForecaster, type Forecaster, ModelAverage } from "./forecaster.ts";
import { Leading } from "./leading.ts";
import tuned from "./parameters.json" with { type: "json" };
import { createPredictors } from "./predictors.ts";
import { CountLeader, Follower } from "./regression.ts";
import { RiskBudget } from "./risk-budget.ts";
import { Strategies } from "./strategies.ts";
import { Tracker } from "./tracker.ts";

/** Every number that was tuned. `npm run tune` refits them. */
export type Parameters = typeof tuned;

/** The parts that can be left out: the forecasters, each named for the kind of opponent that it models, and leading. */
export const parts = ["anyEnsemble", "matchEnsemble", "habits", "counter", "follower", "leading"] as const;

export type Part = (typeof parts)[number];

/**
 * Predicts other bots by modelling how they predict it, and plays the best reply to its forecast. When that stops
 * paying it plays the optimal mix, so nothing beats it by much. docs/champion.md has the method and credits the ideas.
 * Leaving a part out shows what it earns.
 */
export function createChampion(parameters: Parameters = tuned, without?: Part): BotFactory {
  return ({ rules, random }) => {
    const wheel = new Wheel(rules);
    const history = new History(wheel);
    const predictors = createPredictors(history, parameters.countRetention);
    const strategies = new Strategies(history, predictors.consulted, parameters.scoreRetention);
    const habits = predictors.theirCounts.map((table) => new CountForecaster(table));
    const follower = new Follower(wheel, predictors.ourShares, parameters.follower);
    const forecasters: Record<Exclude<Part, "leading">, Forecaster> = {
      anyEnsemble: new Tracker(wheel, strategies.of(predictors.consulted), parameters.anyEnsemble),
      matchEnsemble: new Tracker(wheel, strategies.of(predictors.longMatches), parameters.matchEnsemble),
      habits: new ModelAverage(wheel.size, habits, parameters.habits),
      counter: new CountLeader(wheel, predictors.ourCounts, predictors.theirEvened, parameters.counter),
      follower,
    };
    const members = Object.entries(forecasters).flatMap(([part, forecaster]) => (part === without ? [] : forecaster));
    const forecast = new ModelAverage(wheel.size, members, parameters.average);
    const leading = without === "leading" ? undefined : new Leading(predictors.ourRecent, parameters.leading);
    const budget = new RiskBudget(parameters.budget);
    const guard = new AdviceGuard(wheel);

    const drawOptimal = createOptimalDraw(rules, random);
    const followsAdvice = () => budget.allowsAdvice && guard.trustsAdvice;
    let advice = wheel.placeOf(drawOptimal());
    return {
      choose: () => (followsAdvice() ? wheel.signAt(advice) : drawOptimal()),
      observe(ownSign, opponentSign) {
        const own = wheel.placeOf(ownSign);
        const opponent = wheel.placeOf(opponentSign);
        budget.settle(wheel.payoff(advice, opponent), followsAdvice() && own === advice);
        leading?.settle(wheel.payoff(advice, opponent), follower.logOddsOfAnswering(predictors.ourRecent));
        guard.observe(advice, opponent);
        forecast.learn(opponent);

        history.add(own, opponent);
        for (const predictor of predictors.all) predictor.update();
        strategies.update();
        forecast.predict();
        advice = wheel.bestReply(guard.discountUnseen(forecast.chances), leading?.bonus);
      },
    };
  };
}

export const champion = createChampion();
