import { type BotFactory, counters, type Sign } from "rps-console";

/** Remembers what the opponent played after each of its signs last time, and expects the same again. */
const counter: BotFactory = ({ rules, random }) => {
  const followedBy = new Map<Sign, Sign>();
  let last: Sign | undefined;
  return {
    choose() {
      const expected = last && followedBy.get(last);
      const replies = expected ? counters(rules, expected) : [];
      return random.pick(replies.length > 0 ? replies : rules.signs);
    },
    observe(_own, opponent) {
      if (last) followedBy.set(last, opponent);
      last = opponent;
    },
  };
};

export default counter;
