import type { Start } from "../bots/bot.ts";
import { type BotName, bots } from "../bots/catalogue.ts";
import type { EntrantText } from "../language/entrants.ts";
import type { Reason } from "../language/languages.ts";
import type { Departure, Player } from "../match.ts";
import { createRandom } from "../random.ts";

/** A program and its arguments. */
export type CommandLine = readonly [string, ...string[]];

/** The interface that a user's bot was written for. */
export type Style = "module" | "kaggle" | "fcc" | "rpscontest" | "protocol";

/** A user's bot, ready to start. */
export interface Program {
  readonly style: Style;
  /** Speaks the line protocol. For any other style it starts a host, which is then sent `load`. */
  readonly command: CommandLine;
  readonly load?: object;
  /** The snapshot of its own folder. It works in a copy of that. A bot that can't touch files has none. */
  readonly snapshot?: string;
  /** Where in that its main file is, and so where it works. */
  readonly subfolder: string;
}

/** Something that a bot's author should know, though the bot plays. */
export type Note = Reason<EntrantText["notes"]>;

/** A bot that is ready to play. Plain data, so that it can be sent to a worker. */
export type Entrant = {
  /** As it was given. */
  readonly name: string;
  /** The name in one spelling, with no absolute path. Its matches' seeds come from this. */
  readonly label: string;
  readonly notes?: readonly Note[];
} & (
  | { readonly builtIn: BotName }
  | {
      readonly program: Program;
      /** Changes when any file that it plays by does. */
      readonly fingerprint: string;
    }
);

export interface Limits {
  /** In seconds. Time over `move` comes out of `bank`, which lasts for the match and also pays for starting up. */
  readonly move: number;
  readonly bank: number;
  /** In megabytes. */
  readonly memory: number;
}

export const defaultLimits: Limits = { move: 1, bank: 10, memory: 1024 };

/** Why a bot lost the rest of its match. */
export interface BotForfeit {
  readonly reason: Departure["reason"] | "memory";
  /** Counted from 1. */
  readonly round: number;
  /** What the bot answered or how it exited, when that is the reason. */
  readonly detail: string;
  /** The end of its standard error. */
  readonly log: string;
  /** What its author probably needs to change. */
  readonly cure?: keyof EntrantText["cures"];
}

export interface LastWords {
  readonly forfeit?: BotForfeit;
  readonly notes: readonly Note[];
}

/** A fresh bot for one match. */
export interface RunningBot extends Player {
  /** Call when the match is over, or to cut it short. A second call is harmless. */
  close(): Promise<LastWords>;
}

/** A built-in plays the same here as it does through `rps bot` with the same seed. */
export function startBot(entrant: Entrant, start: Start, startProgram: (program: Program) => RunningBot): RunningBot {
  if ("program" in entrant) return startProgram(entrant.program);
  const { rules, rounds, seed } = start;
  const bot = bots[entrant.builtIn]({ rules, rounds, random: createRandom(String(seed)) });
  return Object.assign(bot, { close: async () => ({ notes: [] }) });
}

/** Something that was named or found and can't be used: its cause is a reason, or how it failed its trial move. */
export interface Refusal {
  readonly name: string;
  readonly cause: Reason<EntrantText["unplayable"]> | BotForfeit;
  /** Where the fault is, if the name is of something that holds files. */
  readonly file?: string;
}

/** Thrown for a bot that can't play. */
export class Unplayable extends Error {
  readonly reason: Reason<EntrantText["unplayable"]>;
  file: string | undefined;

  constructor(...reason: Reason<EntrantText["unplayable"]>) {
    super(reason[0]);
    this.reason = reason;
  }

  /** Says that the fault is in this entry of a folder, an archive or a notebook. */
  within(entry: string): this {
    this.file = this.file ? `${entry}/${this.file}` : entry;
    return this;
  }
}

/** A file with no bot to be found in it, such as a helper or data. */
export class NotABot extends Unplayable {}

/** Thrown in place of playing. */
export class Refused extends Error {
  readonly refusals: readonly Refusal[];

  constructor(refusals: readonly Refusal[]) {
    super(refusals.map(({ name }) => name).join());
    this.refusals = refusals;
  }
}
