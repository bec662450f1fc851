import type { BotFactory } from "./bot.ts";
import { createReply, SignTally } from "./replies.ts";

/**
 * A first-order Markov chain: expects whatever has most often followed its opponent's last sign.
 * To beat it, teach it a sequence and then break it.
 */
export const markov: BotFactory = (setup) => {
  const reply = createReply(setup);
  const followers = new Map(setup.rules.signs.map((sign) => [sign, new SignTally()]));
  let afterLast: SignTally | undefined;
  return {
    choose: () => reply(afterLast?.commonest),
    observe(_own, opponent) {
      afterLast?.add(opponent);
      afterLast = followers.get(opponent);
    },
  };
};
