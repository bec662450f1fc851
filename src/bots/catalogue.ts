import { beatLast } from "./beat-last.ts";
import type { BotFactory } from "./bot.ts";
import { champion } from "./champion.ts";
import { copier } from "./copier.ts";
import { cycler } from "./cycler.ts";
import { frequency } from "./frequency.ts";
import { markov } from "./markov.ts";
import { randomBot } from "./random.ts";
import { Reader } from "./reader.ts";
import { winStay } from "./win-stay.ts";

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
