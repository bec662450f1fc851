import type { MatchStart } from "../bots/bot.ts";
import { type BotName, bots } from "../bots/catalogue.ts";
import type { CodedMessage } from "../engine/language/languages.ts";
import type { Departure, Player } from "../engine/match.ts";
import { createRandom } from "../engine/random.ts";
import type { Sign } from "../engine/rules/rules.ts";
import type { EntrantText } from "./text/entrants.ts";
import type { SandboxText } from "./text/sandbox.ts";

/** A program and its arguments. */
export type CommandLine = readonly [string, ...string[]];

/** The interface that a user's bot was written for. */
type Style = "module" | "kaggle" | "fcc" | "rpscontest" | "protocol";

/** A user's bot, ready to start. */
export interface Program {
  readonly style: Style;
  /** A "protocol" bot is this command. For any other style the command is a host: a program of ours that loads the bot. */
  readonly command: CommandLine;
  /** Whether the command is an adapter, so that the bot's author knows nothing of the line protocol. */
  readonly isAdapted?: boolean;
  /** Whether a host may play a bot's later matches too, if the bot leaves it as it found it. */
  readonly isReusable?: boolean;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The command's temporary folder. */
  readonly workspace: string;
  /** A folder with the bot's files, which is copied whenever the program starts. */
  readonly folder: string;
  /** The folder within `folder` that holds the bot's main file. It is the bot's working folder. */
  readonly subfolder: string;
  /** The size of its files. */
  readonly bytes: number;
  /** The nearest `node_modules`. */
  readonly packages?: string;
  /** The command that puts it in its sandbox. Without one, it has the user's own rights. */
  readonly sandbox?: CommandLine;
}

/** Something that a bot's author should know, though the bot plays. */
export type Note = CodedMessage<EntrantText["notes"]>;

/** A note that comes up in play, and is kept with its match. */
export type MatchNote = Extract<
  Note,
  readonly ["helperLast" | "notAnInt" | "unusedImport" | "returnsNothing" | "emptyFirstAnswer", ...unknown[]]
>;

/** Why this machine has no sandbox. */
export type SandboxProblem = CodedMessage<SandboxText["sandboxProblems"]>;

/** Why a bot can't play at all. */
export type UnplayableReason = CodedMessage<EntrantText["unplayable"]>;

/** Who handed a bot in, as the names in a download say. */
export interface Student {
  readonly platform: "canvas" | "moodle";
  /** The platform's id for the student or the group. Empty for Moodle's default group. */
  readonly id: string;
  readonly name: string;
  /** Only Canvas says so. */
  readonly isLate: boolean;
}

const lettersOf = (name: string) =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** In a download, the platforms leave out of a name its punctuation, and Canvas its spaces and capitals too. */
export const isSameName = (first: string, second: string): boolean => lettersOf(first) === lettersOf(second);

/** How a bot came to be entered. That decides which files it has, and how far it is trusted. */
export type Origin =
  /** The user's own. It has its folder. */
  | { readonly kind: "named" }
  /** A teacher's opponent. It has only its own file, since its folder may hold the class. */
  | { readonly kind: "opponent" }
  /** Someone else's work. It has only what was handed in. */
  | { readonly kind: "handedIn" }
  /** The same, from a class. */
  | {
      readonly kind: "member";
      /** Its name within the class. */
      readonly member: string;
      readonly student?: Student;
      /** The class as the user named it, if all of it was entered. */
      readonly className?: string;
    };

export const isHandedIn = ({ kind }: Origin): boolean => kind === "handedIn" || kind === "member";

/** What is known of a bot whether or not it can play. */
export interface Identity {
  /** As the user typed it. */
  readonly name: string;
  /** The name in one spelling, with no absolute path. Unless it is in a class, its matches' seeds come from this. */
  readonly label: string;
  readonly origin: Origin;
  readonly notes?: readonly Note[];
}

/** Undefined for a bot that isn't from a class. */
export const membershipOf = ({ origin }: Identity) => (origin.kind === "member" ? origin : undefined);

/** Its name within its class, or else the name that was typed. */
export const shortNameOf = (bot: Identity): string => membershipOf(bot)?.member ?? bot.name;

/** What `rps match` must be told, besides a bot's name, to give it the same files and seeds. */
export interface Replay {
  readonly prefix: "" | "only:" | "member:";
  /** The values for `--without`. */
  readonly without: readonly string[];
  readonly isAdapted: boolean;
}

/** A bot that is ready to play. Plain data, so that it can be sent to a worker. */
export type Entrant = Identity & {
  readonly replay?: Replay;
  /** The file that plays, if the bot is a folder or an archive. */
  readonly playedFile?: string;
  /** The other code that came with that file, unless `--main` chose it. */
  readonly otherSources?: readonly string[];
} & (
    | { readonly builtIn: BotName }
    | {
        readonly program: Program;
        /** A hash of the bot's own files. */
        readonly fingerprint: string;
      }
  );

export const builtInEntrant = (builtIn: BotName, name: string = builtIn): Entrant => ({
  name,
  label: builtIn,
  origin: { kind: "named" },
  builtIn,
});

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
  readonly reason: Departure["reason"] | "memory" | "disk";
  /** Counted from 1. */
  readonly round: number;
  /** What the bot answered or how it exited, when that is the reason. */
  readonly detail: string;
  /** The end of its standard error. */
  readonly log: string;
  /** What its author probably needs to change: a key of the advice. Kept matches and the JSON call it `cure`. */
  readonly cure?: keyof ReturnType<EntrantText["advice"]>;
}

const thingsToLack = ["python2", "missingImport", "hiddenLibrary", "ownFiles", "outsideFile", "environment", "network"];

/** Whether the bot needed something that wasn't there, so that the fault may lie in how the run was set up. */
export const lackedSomething = (forfeit?: BotForfeit): boolean => thingsToLack.includes(forfeit?.cure ?? "");

/** Points out `--trust`, if the sandbox stopped the bot. It frees every bot, so it is no advice where any was handed in. */
export const trustNotes = (forfeit?: BotForfeit): Note[] =>
  ["network", "environment", "outsideFile"].includes(forfeit?.cure ?? "") ? [["mayTrust"]] : [];

/** What is known of a bot once its match is over. */
export interface ClosingReport {
  readonly forfeit?: BotForfeit;
  readonly notes: readonly MatchNote[];
  /** The end of its log, if it didn't forfeit. */
  readonly log?: string;
}

/** A fresh bot for one match. */
export interface RunningBot extends Player {
  /** As `choose`, for a user's bot. It saves a promise in every round. */
  requestMove?(onMove: (move: Sign | Departure) => void): void;
  /** The mean so far, for a user's bot. */
  secondsPerMove?(): number;
  /** Call when the match is over, or to cut it short. A second call is harmless. */
  close(): Promise<ClosingReport>;
}

/** Starts a built-in bot in this process, and leaves a user's bot to `startProgram`. */
export function startBot(
  entrant: Entrant,
  start: MatchStart,
  startProgram: (program: Program) => RunningBot,
): RunningBot {
  if ("program" in entrant) return startProgram(entrant.program);
  const { rules, rounds, seed } = start;
  const bot = bots[entrant.builtIn]({ rules, rounds, random: createRandom(String(seed)) });
  return Object.assign(bot, { close: async () => ({ notes: [] }) });
}

/** A bot that can't play. The cause is a reason found in its files, or the forfeit of its trial move. */
export interface UnplayableBot extends Identity {
  readonly cause: UnplayableReason | BotForfeit;
  /** The file at fault, if the bot is a folder, an archive or a notebook. */
  readonly file?: string;
  /** The failed trial move or match. */
  readonly trial?: BotForfeit;
}

export const isUnplayable = (bot: Entrant | UnplayableBot): bot is UnplayableBot => "cause" in bot;

export const canPlay = (bot: Entrant | UnplayableBot): bot is Entrant => !isUnplayable(bot);

/** Whether the cause is the forfeit of a trial move. */
export const isForfeit = (cause: UnplayableBot["cause"]): cause is BotForfeit => "round" in cause;

/** Thrown while a bot is being prepared, if it turns out that it can't play. */
export class Unplayable extends Error {
  readonly reason: UnplayableReason;
  file: string | undefined;
  notes: readonly Note[] = [];

  constructor(...reason: UnplayableReason) {
    super(reason[0]);
    this.reason = reason;
  }

  /** Says that the fault is in this entry of a folder, an archive or a notebook. The notes name its other bots. */
  within(entry: string, notes: readonly Note[] = []): this {
    this.notes = [...notes, ...this.notes];
    this.file = [entry, this.file].filter(Boolean).join("/");
    return this;
  }
}

/** A file with no bot to be found in it, such as data. */
export class NotABot extends Unplayable {}

/** Stops a command before any match, because bots that the user named can't play. */
export class UnplayableBotsError extends Error {
  readonly bots: readonly UnplayableBot[];

  constructor(bots: readonly UnplayableBot[]) {
    super(bots.map(({ name }) => name).join());
    this.bots = bots;
  }
}
