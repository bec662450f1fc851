import type { Limits, Note, Program } from "../../core/arena/entrant.ts";
import type { Rules } from "../../core/rules/rules.ts";
import { type Origin, Snapshots } from "./own-folder.ts";
import { Workspace } from "./workspace.ts";

/** What readying a user's bot needs to know. */
export interface Setting {
  readonly rules: Rules;
  readonly limits: Limits;
  readonly workspace: Workspace;
  readonly snapshots: Snapshots;
  readonly stop: AbortSignal;
  readonly python?: string;
  readonly python2?: string;
}

/** Lends a setting, and afterwards ends and removes all that was started in it. `outputs` are files that belong to no bot. */
export async function withSetting<Result>(
  { outputs, ...given }: Omit<Setting, "workspace" | "snapshots"> & { readonly outputs?: readonly string[] },
  use: (setting: Setting) => Promise<Result>,
): Promise<Result> {
  const workspace = new Workspace();
  try {
    return await use({ ...given, workspace, snapshots: new Snapshots(workspace, outputs) });
  } finally {
    workspace.close();
  }
}

/** A user's bot, checked and compiled, before its folder is copied. */
export interface Prepared extends Pick<Program, "style" | "command" | "load">, Pick<Origin, "folder" | "sources"> {
  /** The folder that holds this bot and nothing else, if there is one. Its own `folder` is that, or lies within it. */
  readonly root?: string;
  /** What decides its play besides its files. */
  readonly how: string;
  /** Whether it can't read or write a file, and so needs no folder. */
  readonly isPure?: boolean;
  readonly notes?: readonly Note[];
}
