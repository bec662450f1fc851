import type { Random } from "../random.ts";
import type { Rules, Sign } from "../rules/rules.ts";

/** A player that answers at once. It chooses a sign, then is told what both sides played, and sees nothing else. */
export interface Bot<S extends Sign = Sign> {
  choose(): S;
  /** This is the record: `own` may differ from what the bot chose, as when a recorded game is replayed to it. */
  observe(own: S, opponent: S): void;
}

export interface BotSetup<S extends Sign = Sign> {
  readonly rules: Rules<S>;
  /** The length of the match, or 0 when it isn't known. */
  readonly rounds: number;
  /** The bot's only source of chance, so that a seed repeats its play. */
  readonly random: Random;
}

export const seedLimit = 2 ** 32;

/** A setup as plain data, for a bot that may be in another process. */
export interface Start {
  readonly rules: Rules;
  /** 0 when unknown. */
  readonly rounds: number;
  /** A whole number below `seedLimit`. */
  readonly seed: number;
}

/** Makes a fresh bot for one match. */
export type BotFactory<S extends Sign = Sign> = (setup: BotSetup<S>) => Bot<S>;

/** Every sign equally often. It is here, apart from the other built-ins, so that the bare game needn't load them. */
export const randomBot: BotFactory = ({ rules, random }) => ({ choose: () => random.pick(rules.signs), observe() {} });
