import { setMaxListeners } from "node:events";
import type { Rules } from "../../engine/rules/rules.ts";
import { defaultLimits, type Limits, type SandboxProblem } from "../entrant.ts";
import { FileCopies } from "./files/file-copies.ts";
import { Workspace } from "./files/workspace.ts";

/** The options that every command which runs users' bots takes, under the library's names. */
export interface BotOptions {
  /** In seconds. */
  readonly moveTime?: number;
  readonly timeBank?: number;
  /** In megabytes. */
  readonly memory?: number;
  readonly python?: string;
  readonly python2?: string;
  /** A command that is given each entrant's path, and plays it over the line protocol. */
  readonly adapter?: string;
  /** Files that every bot gets beside its own, or folders whose contents it gets. */
  readonly with?: readonly string[];
  /** The file that plays, in a subfolder or an archive: "NAME" for every entrant, or "STUDENT=NAME" for one. */
  readonly main?: string | readonly string[];
  /** Runs bots with the user's own rights, outside the sandbox. */
  readonly trust?: boolean;
}

/** What entering and running users' bots needs to know. */
export interface BotSettings extends Omit<BotOptions, "moveTime" | "timeBank" | "memory"> {
  readonly rules: Rules;
  readonly limits: Limits;
  readonly workspace: Workspace;
  readonly copies: FileCopies;
  readonly stop: AbortSignal;
  /** The files that the command writes, which belong to no bot. */
  readonly outputs: readonly string[];
  /** Those of them that would replace something other than an earlier report. None may be in a bot's folder. */
  readonly replaced?: readonly string[];
  /** Other files, folders and patterns that no bot gets with its folder. */
  readonly without?: readonly string[];
  /** Asks whether a class may run where there is no sandbox. Without it, the answer is no. */
  askToTrust?(name: string, problem: SandboxProblem): Promise<boolean>;
  /** Called with bubblewrap's error, if it is installed but fails, and bots run without it. */
  onSandboxFailure?(error: string): void;
}

/** Calls `use` with the settings. Afterwards it ends the bots' processes, and removes their temporary files. */
export async function withBotSettings<Result>(
  { moveTime, timeBank, memory, ...given }: BotOptions & Omit<BotSettings, "limits" | "workspace" | "copies">,
  use: (settings: BotSettings) => Promise<Result>,
): Promise<Result> {
  const limits = {
    move: moveTime ?? defaultLimits.move,
    bank: timeBank ?? defaultLimits.bank,
    memory: memory ?? defaultLimits.memory,
  };
  // Each job listens for it.
  setMaxListeners(0, given.stop);
  const workspace = new Workspace();
  try {
    return await use({ ...given, limits, workspace, copies: new FileCopies(workspace) });
  } finally {
    workspace.close();
  }
}
