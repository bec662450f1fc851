import { createOptimalDraw } from "../engine/rules/mix.ts";
import { bestReplies, judge, type Sign } from "../engine/rules/rules.ts";
import type { BotFactory, BotSetup } from "./bot.ts";

/** Plays the optimal mix. In the long run it loses to nobody, and gains only from signs that aren't worth playing. */
export const optimal: BotFactory = ({ rules, random }) => ({ choose: createOptimalDraw(rules, random), observe() {} });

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

/** Expects its opponent's commonest sign. To beat it, build up one favourite, then counter the reply to it. */
export const frequency: BotFactory = (setup) => {
  const reply = createReply(setup);
  const counter = new SignCounter();
  return {
    choose: () => reply(counter.commonest),
    observe: (_own, opponent) => counter.add(opponent),
  };
};

/**
 * A first-order Markov chain: expects whatever has most often followed its opponent's last sign.
 * To beat it, teach it a sequence and then break it.
 */
export const markov: BotFactory = (setup) => {
  const reply = createReply(setup);
  const followers = new Map(setup.rules.signs.map((sign) => [sign, new SignCounter()]));
  let afterLast: SignCounter | undefined;
  return {
    choose: () => reply(afterLast?.commonest),
    observe(_own, opponent) {
      afterLast?.add(opponent);
      afterLast = followers.get(opponent);
    },
  };
};

/** Gives a best reply to the expected sign, at random where there are several. With nothing expected, any sign. */
function createReply({ rules, random }: BotSetup): (expected: Sign | undefined) => Sign {
  const replies = rules.signs.map((sign) => bestReplies(rules, sign));
  return (expected) => {
    const best = expected && replies[rules.signs.indexOf(expected)];
    return random.pick(best || rules.signs);
  };
}

/** Counts signs and keeps the commonest at hand. Among equals it is the one seen last. */
class SignCounter {
  commonest: Sign | undefined;
  #highest = 0;
  readonly #counts = new Map<Sign, number>();

  add(sign: Sign): void {
    const count = (this.#counts.get(sign) ?? 0) + 1;
    this.#counts.set(sign, count);
    if (count < this.#highest) return;
    this.#highest = count;
    this.commonest = sign;
  }
}
