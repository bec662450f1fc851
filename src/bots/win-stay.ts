import { judge } from "../rules/judge.ts";
import type { BotFactory } from "./bot.ts";
import { createReply } from "./replies.ts";

/**
 * Win-stay, lose-shift: repeats a winning sign, and otherwise moves to one that beats its opponent's last.
 * Its last result gives its next sign away.
 */
export const winStay: BotFactory = (setup) => {
  const reply = createReply(setup);
  let next = reply(undefined);
  return {
    choose: () => next,
    observe(own, opponent) {
      next = judge(setup.rules, own, opponent) === 1 ? own : reply(opponent);
    },
  };
};
