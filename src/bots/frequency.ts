import type { BotFactory } from "./bot.ts";
import { createReply, SignTally } from "./replies.ts";

/** Expects its opponent's commonest sign. To beat it, build up one favourite, then counter the reply to it. */
export const frequency: BotFactory = (setup) => {
  const reply = createReply(setup);
  const tally = new SignTally();
  return {
    choose: () => reply(tally.commonest),
    observe: (_own, opponent) => tally.add(opponent),
  };
};
