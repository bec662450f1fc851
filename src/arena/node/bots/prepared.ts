import type { BotForfeit, Note, Program, UnplayableReason } from "../../entrant.ts";

/** Where a bot was found, which decides what files it has. See "A bot's files" in docs/arena/bots.md. */
export interface Origin {
  /** "folder" is a subfolder or an archive, "loose" a file in a class, and "named" a file or a command that the user named. */
  readonly kind: "folder" | "loose" | "named";
  /** That subfolder, or else the folder that the file is in. It is absolute, as is every path here. */
  readonly root: string;
  readonly classFolder?: string;
  /** Whether it may reach beyond its folder by links and imports, as a named bot does that has the user's rights. */
  readonly isUnconfined?: boolean;
}

/** A user's bot, checked and compiled. None of its code has run. */
export interface Prepared extends Pick<Program, "style" | "command"> {
  /** The folder that it works in. */
  readonly folder: string;
  /** Its file, and then those that it imports. */
  readonly sources: readonly string[];
  /** What decides its play besides its files. It is part of a kept match's key, so it mustn't change. */
  readonly keySalt: string;
  /** What the sandbox must show it besides its files: its interpreter, and what it was compiled to. */
  readonly visiblePaths: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  readonly notes?: readonly Note[];
  /** Whether it can't open a file, and so has only its sources. */
  readonly isPure?: boolean;
  /** Whether it is played through `--adapter`. Only a trial move can then tell whether it is a bot. */
  readonly isAdapted?: boolean;
  /** For a notebook: the files that replace it. Each key is a path beside the notebook, and its value is the unpacked file. */
  readonly written?: ReadonlyMap<string, string>;
  /** For a file in no style, why it is in none. Only a trial move can tell whether it is a bot. */
  readonly noStyle?: UnplayableReason;
  /** For a bot that may lack something on this machine: names that, if it is why a trial move failed. */
  explainFailure?(forfeit: BotForfeit): UnplayableReason | undefined;
}
