import type { BotFactory } from "./bot.ts";

/** Walks round the menu from a random start. To beat it, counter the sign that follows its last one. */
export const cycler: BotFactory = ({ rules, random }) => {
  let next = random.pick(rules.signs);
  return {
    choose: () => next,
    observe(own) {
      next = rules.signs[rules.signs.indexOf(own) + 1] ?? rules.signs[0];
    },
  };
};
