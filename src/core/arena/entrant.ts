import type { Start } from "../bots/bot.ts";
import { type BotName, bots } from "../bots/catalogue.ts";
import type { ArenaText } from "../language/arena.ts";
import type { Reason } from "../language/languages.ts";
import type { Departure, Player } from "../match.ts";
import { createRandom } from "../random.ts";

/** A program and its arguments. */
export type CommandLine = readonly [string, ...string[]];

/** A bot that is ready to play, under the name that it was given. Plain data, so that it can be sent to a worker. */
export type Entrant = { readonly name: string } & ({ readonly builtIn: BotName } | { readonly command: CommandLine });

/** In seconds. Time over `move` comes out of `bank`, which lasts for the match and also pays for starting up. */
export interface TimeLimits {
  readonly move: number;
  readonly bank: number;
}

export interface LastWords {
  /** What the bot answered or how it exited, when that is why it departed. */
  readonly detail: string;
  /** The end of its standard error. */
  readonly log: string;
}

/** Why a bot lost the rest of its match. */
export interface BotForfeit extends LastWords {
  readonly reason: Departure["reason"];
  /** Counted from 1. */
  readonly round: number;
}

/** A fresh bot for one match. */
export interface RunningBot extends Player {
  /** Call when the match is over, or to cut it short. A second call is harmless. */
  close(): Promise<LastWords>;
}

export type StartProgram = (command: CommandLine, start: Start) => RunningBot;

/** A built-in plays the same here as it does through `rps bot` with the same seed. */
export function startBot(entrant: Entrant, start: Start, startProgram: StartProgram): RunningBot {
  if ("command" in entrant) return startProgram(entrant.command, start);
  const { rules, rounds, seed } = start;
  const bot = bots[entrant.builtIn]({ rules, rounds, random: createRandom(String(seed)) });
  return Object.assign(bot, { close: async () => ({ detail: "", log: "" }) });
}

/** Thrown for a bot that can't play. */
export class Unplayable extends Error {
  readonly reason: Reason<ArenaText["unplayable"]>;

  constructor(...reason: Reason<ArenaText["unplayable"]>) {
    super(reason[0]);
    this.reason = reason;
  }
}

/** A file with no bot to be found in it. In a folder, it is passed over. */
export class NotABot extends Unplayable {}
