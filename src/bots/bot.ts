import type { Random } from "../engine/random.ts";
import type { Rules, Sign } from "../engine/rules/rules.ts";

/** A player that answers at once. It chooses a sign, then is told what both sides played, and sees nothing else. */
export interface Bot {
  choose(): Sign;
  /** Tells it what was played. `own` may differ from what the bot chose, as when a recorded game is replayed to it. */
  observe(own: Sign, opponent: Sign): void;
}

export interface BotSetup {
  readonly rules: Rules;
  /** The length of the match, or 0 when it isn't known. */
  readonly rounds: number;
  /** The bot's only source of chance, so that a seed repeats its play. */
  readonly random: Random;
}

export const seedLimit = 2 ** 32;

/** A setup as plain data, for a bot that may be in another process. */
export interface MatchStart {
  readonly rules: Rules;
  /** 0 when unknown. */
  readonly rounds: number;
  /** A whole number below `seedLimit`. */
  readonly seed: number;
}

/** Makes a fresh bot for one match. */
export type BotFactory = (setup: BotSetup) => Bot;

/** Every sign equally often. It is here, apart from the other built-ins, so that the bare game needn't load them. */
export const randomBot: BotFactory = ({ rules, random }) => ({ choose: () => random.pick(rules.signs), observe() {} });
