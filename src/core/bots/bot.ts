import type { Random } from "../random.ts";
import type { Rules, Sign } from "../rules/rules.ts";

/** A player that answers at once. It chooses a sign, then is told what both sides played, and sees nothing else. */
export interface Bot {
  choose(): Sign;
  /** This is the record: `own` may differ from what the bot chose, as when a recorded game is replayed to it. */
  observe(own: Sign, opponent: Sign): void;
}

export interface BotSetup {
  readonly rules: Rules;
  /** The length of the match, or 0 when it isn't known. */
  readonly rounds: number;
  /** The bot's only source of chance, so that a seed repeats its play. */
  readonly random: Random;
}

/** Makes a fresh bot for one match. */
export type BotFactory = (setup: BotSetup) => Bot;
