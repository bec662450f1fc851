import { type BotFactory, randomBot } from "./bot.ts";
import { champion } from "./champion/champion.ts";
import { bandit } from "./learners/bandit.ts";
import { matcher } from "./learners/matcher.ts";
import { mixer } from "./learners/mixer.ts";
import { proportional } from "./learners/proportional.ts";
import { secondGuesser } from "./learners/second-guesser.ts";
import { Reader } from "./reader/reader.ts";
import { beatLast, copier, cycler, frequency, markov, optimal, winStay } from "./simple.ts";

/** The built-in bots, from the simplest to the strongest. Each plays any rules. */
export const bots = {
  random: randomBot,
  optimal,
  cycler,
  copier,
  "beat-last": beatLast,
  "win-stay": winStay,
  frequency,
  markov,
  matcher,
  proportional,
  bandit,
  mixer,
  "second-guesser": secondGuesser,
  reader: (setup) => new Reader(setup),
  champion,
} satisfies Record<string, BotFactory>;

export type BotName = keyof typeof bots;

export const botNames = Object.keys(bots) as BotName[];

export function isBotName(name: string): name is BotName {
  return Object.hasOwn(bots, name);
}
