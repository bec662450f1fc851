import type { BotFactory } from "./bot.ts";

/** Predicts nothing and can't be predicted: in the long run it neither beats nor loses to anyone. */
export const randomBot: BotFactory = ({ rules, random }) => ({
  choose: () => random.pick(rules.signs),
  observe() {},
});
