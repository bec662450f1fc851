import type { BotFactory } from "./bot.ts";

/** Plays its opponent's last sign. To beat it, counter your own last sign. */
export const copier: BotFactory = ({ rules, random }) => {
  let next = random.pick(rules.signs);
  return {
    choose: () => next,
    observe(_own, opponent) {
      next = opponent;
    },
  };
};
