import type { BotFactory } from "./bot.ts";
import { Bankroll } from "./champion/bankroll.ts";
import { Council } from "./champion/council.ts";
import { Wheel } from "./predictors/wheel.ts";

/**
 * Predicts other bots by modelling how they predict it, and plays the best reply to its forecast. When that stops
 * paying it plays at random, so nothing beats it by much. docs/champion.md has the method and credits the ideas.
 */
export const champion: BotFactory = ({ rules, random }) => {
  const wheel = new Wheel(rules);
  const council = new Council(wheel);
  const bankroll = new Bankroll();
  let advice = random.below(wheel.size);
  return {
    choose: () => (bankroll.willing ? wheel.signAt(advice) : random.pick(rules.signs)),
    observe(ownSign, opponentSign) {
      const own = wheel.placeOf(ownSign);
      const opponent = wheel.placeOf(opponentSign);
      bankroll.settle(wheel.payoff(advice, opponent), bankroll.willing && own === advice);
      council.observe(own, opponent);
      advice = wheel.bestReply(council.chances);
    },
  };
};
