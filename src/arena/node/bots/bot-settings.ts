import type { Rules } from "../../../engine/rules/rules.ts";
import { defaultLimits, type Limits } from "../../entrant.ts";
import { Workspace } from "./workspace.ts";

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
  /** Runs bots with the user's own rights, outside the sandbox. */
  readonly trust?: boolean;
}

/** What entering and running users' bots needs to know. */
export interface BotSettings extends Pick<BotOptions, "python" | "python2" | "adapter" | "trust"> {
  readonly rules: Rules;
  readonly limits: Limits;
  readonly workspace: Workspace;
  readonly stop: AbortSignal;
  /** The files that the command writes, which belong to no bot. */
  readonly outputs: readonly string[];
  /** Asks whether a class may run where there is no sandbox. Without it, the answer is no. */
  askToTrust?(folder: string): Promise<boolean>;
}

/** Lends the settings, and afterwards ends and removes all that was started with them. */
export async function withBotSettings<Result>(
  { moveTime, timeBank, memory, ...given }: BotOptions & Omit<BotSettings, "limits" | "workspace">,
  use: (settings: BotSettings) => Promise<Result>,
): Promise<Result> {
  const limits = {
    move: moveTime ?? defaultLimits.move,
    bank: timeBank ?? defaultLimits.bank,
    memory: memory ?? defaultLimits.memory,
  };
  const workspace = new Workspace();
  try {
    return await use({ ...given, limits, workspace });
  } finally {
    workspace.close();
  }
}
