import type { BotFactory } from "./bot.ts";
import { champion } from "./champion/champion.ts";
import { Reader } from "./reader/reader.ts";
import { beatLast, copier, cycler, frequency, markov, randomBot, winStay } from "./simple.ts";

/** The built-in bots, from the simplest to the strongest. */
export const bots = {
  random: randomBot,
  cycler,
  copier,
  "beat-last": beatLast,
  "win-stay": winStay,
  frequency,
  markov,
  reader: (setup) => new Reader(setup),
  champion,
} as const satisfies Record<string, BotFactory>;

export type BotName = keyof typeof bots;

export function isBotName(name: string): name is BotName {
  return Object.hasOwn(bots, name);
}
