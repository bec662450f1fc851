// Settles what each entry is, by choosing its bot and having that make one trial move.
import { type BotForfeit, type Entrant, type Program, Unplayable, type UnplayableBot } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import type { ReadyBot } from "../languages/program.ts";
import type { Runner } from "../running/runner.ts";
import { type Candidate, chooseBot, notesOnChoice } from "./choose-bot.ts";

interface TrialSettings {
  readonly settings: BotSettings;
  readonly runner: Runner;
  readonly rounds: number;
  /** Whether a file in a known style is taken on trust. */
  readonly skipsTrial?: boolean;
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

/** Gives the bot that plays for an entry, or why there is none. */
export async function tryCandidates(
  candidates: readonly Candidate[] | Unplayable,
  trial: TrialSettings,
): Promise<
  (Omit<ReadyBot, "noStyle"> & Pick<Entrant, "playedFile">) | Omit<UnplayableBot, "name" | "label" | "origin">
> {
  if (candidates instanceof Unplayable) return { cause: candidates.reason, file: candidates.file };
  const chosen = chooseBot(candidates, trial.settings.main);
  if (chosen instanceof Unplayable) return { cause: chosen.reason };

  const { bot, file } = chosen;
  const choiceNotes = notesOnChoice(chosen, candidates);
  if (bot instanceof Unplayable) return { cause: bot.reason, file: bot.within(file).file, notes: choiceNotes };
  const notes = [...choiceNotes, ...(bot.notes ?? [])];
  const forfeit = trial.skipsTrial && !bot.noStyle ? undefined : await playTrial(bot.program, trial);
  if (forfeit) return { cause: bot.noStyle ?? forfeit, trial: forfeit, file, notes };
  // Which of several bots plays decides its matches, as much as its files do.
  const fingerprint = bot.fingerprint + (choiceNotes.length > 0 ? file : "");
  return { program: bot.program, fingerprint, notes, playedFile: file };
}
