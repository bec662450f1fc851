import { join } from "node:path";
import envPaths from "env-paths";
import type { RulesName } from "../rules/rule-sets.ts";
import type { Sign } from "../rules/vocabulary.ts";

export const formatVersion = 1;

/** One line of the file. docs/saved-games.md is the reference. */
export interface SavedRound {
  readonly v: typeof formatVersion;
  readonly time: string;
  /** The same for every round of a game, since games played at once interleave their lines. */
  readonly game: string;
  readonly round: number;
  readonly rules: RulesName;
  readonly opponent: string;
  /** Both null for a foul. */
  readonly you: Sign | null;
  readonly computer: Sign | null;
}

export const dataFolder = (env: NodeJS.ProcessEnv): string =>
  env.RPS_HOME || envPaths("rps-console", { suffix: "" }).data;

export const historyFile = (env: NodeJS.ProcessEnv): string => join(dataFolder(env), "rounds.jsonl");
