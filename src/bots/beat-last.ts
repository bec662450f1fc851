import type { Sign } from "../rules/vocabulary.ts";
import type { BotFactory } from "./bot.ts";
import { createReply } from "./replies.ts";

/** Expects its opponent to repeat. To beat it, play a sign that your own last sign would beat. */
export const beatLast: BotFactory = (setup) => {
  const reply = createReply(setup);
  let last: Sign | undefined;
  return {
    choose: () => reply(last),
    observe(_own, opponent) {
      last = opponent;
    },
  };
};
