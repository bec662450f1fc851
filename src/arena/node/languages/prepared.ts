import type { Note, Origin, Program, UnplayableReason } from "../../entrant.ts";
import type { BotFiles } from "../files/own-files.ts";

export const pythonStyles = ["kaggle", "fcc", "rpscontest", "protocol"] as const;

/** What the prefix and the suffix of a Python bot's name say. */
export interface PythonChoice {
  readonly style?: (typeof pythonStyles)[number];
  readonly functionName?: string;
}

/** A file that may be a bot, with all that it would have. Paths are absolute. */
export interface BotSource extends BotFiles, PythonChoice {
  /** The file's path, as a key of `contents`. */
  readonly path: string;
  /** The `node_modules` folders that it may import from, nearest first. */
  readonly packages: readonly string[];
  /** The real paths that its sandbox mustn't show. */
  readonly hidden: readonly string[];
  readonly origin: Origin;
  /** The name that `--main` gives it. A notebook looks for that among its own files. */
  readonly main?: string;
}

/** A user's bot, checked and compiled. None of its code has run. */
export interface Prepared extends Pick<Program, "style" | "command" | "isAdapted" | "isReusable"> {
  /** What decides its play besides its files. It is part of a kept match's key, so it mustn't change. */
  readonly keySalt: string;
  /** What the sandbox must show it besides its files: its interpreter, and what it was compiled to. */
  readonly visiblePaths: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  readonly notes?: readonly Note[];
  /** The files that it runs with, if they aren't those of its source. */
  readonly contents?: BotFiles["contents"];
  /** Its working folder, if that isn't the folder of its source. */
  readonly folder?: string;
  /** For a file in no known style, why it is in none. Only a trial move can tell whether it is a bot. */
  readonly noStyle?: UnplayableReason;
}
