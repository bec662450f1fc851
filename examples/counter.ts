import { type BotFactory, counters, type Sign } from "rps-console";

/** Remembers what the opponent played after each of its signs last time, and expects the same again. */
const counter: BotFactory = ({ rules, random }) => {
  const followedBy = new Map<Sign, Sign>();
  let last: Sign | undefined;
  return {
    choose() {
      const expected = last && followedBy.get(last);
      return random.pick(expected ? counters(rules, expected) : rules.signs);
    },
    observe(_own, opponent) {
      if (last) followedBy.set(last, opponent);
      last = opponent;
    },
  };
};

export default counter;
