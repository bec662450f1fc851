// Before any match, each bot must show that it can make one move.
import {
  type BotForfeit,
  type Entrant,
  type Identity,
  type Program,
  trustNotes,
  Unplayable,
  type UnplayableBot,
} from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import type { ReadyBot } from "../languages/program.ts";
import type { Runner } from "../running/runner.ts";

interface TrialSettings {
  readonly settings: BotSettings;
  readonly runner: Runner;
  readonly rounds: number;
  /** Whether a file in a known style is taken on trust. */
  readonly skipsTrial?: boolean;
  /** Whether none of the command's bots was handed in. */
  readonly isAllOwn: boolean;
}

/** Gives the forfeit, if the program fails within this many moves. */
async function playTrial(program: Program, trial: TrialSettings, moves = 1): Promise<BotForfeit | undefined> {
  const { rules, stop } = trial.settings;
  stop.throwIfAborted();
  const bot = trial.runner.start(program, { rules, rounds: trial.rounds, seed: 0 });
  const giveUp = () => void bot.close().catch(() => {});
  stop.addEventListener("abort", giveUp);
  const sign = await bot.choose();
  if (moves > 1 && typeof sign === "string") {
    bot.observe?.(sign, sign);
    await bot.choose();
  }
  stop.removeEventListener("abort", giveUp);
  const { forfeit, notes } = await bot.close();
  // A bot whose first move was made for it has yet to show that it can make one.
  const hasNotMoved = moves === 1 && notes.some(([code]) => code === "emptyFirstAnswer");
  return hasNotMoved ? playTrial(program, trial, 2) : forfeit;
}

/** Gives the entrant, or why it can't play. */
export async function tryBot(
  identity: Identity,
  bot: ReadyBot | Unplayable,
  trial: TrialSettings,
): Promise<Entrant | UnplayableBot> {
  if (bot instanceof Unplayable) return { ...identity, cause: bot.reason, file: bot.file, notes: bot.notes };
  const { noStyle, ...ready } = bot;
  const forfeit = trial.skipsTrial && !noStyle ? undefined : await playTrial(bot.program, trial);
  trial.runner.retire([bot.program]);
  if (!forfeit) return { ...identity, ...ready };
  const notes = [...(bot.notes ?? []), ...(trial.isAllOwn ? trustNotes(forfeit) : [])];
  return { ...identity, cause: noStyle ?? forfeit, trial: forfeit, file: bot.playedFile, notes };
}
