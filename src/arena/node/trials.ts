// Settles what each entry is, by choosing its bot and having that make one trial move.
import { getOrCreate } from "../../engine/collections.ts";
import { excerpt } from "../../engine/strings.ts";
import { type BotForfeit, type Entrant, type Note, type Program, Unplayable, type UnplayableBot } from "../entrant.ts";
import type { BotSettings } from "./bots/bot-settings.ts";
import { type Candidate, chooseBot, namesOf } from "./bots/choose-bot.ts";
import type { ReadyBot } from "./bots/program.ts";
import type { Runner } from "./bots/runner.ts";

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
): Promise<(Omit<ReadyBot, "noStyle"> & Pick<Entrant, "playedFile">) | Omit<UnplayableBot, "name">> {
  if (candidates instanceof Unplayable) return { cause: candidates.reason, file: candidates.file };
  const forfeits = new Map<ReadyBot, Promise<BotForfeit | undefined>>();
  const forfeitOf = (bot: ReadyBot) => getOrCreate(forfeits, bot, () => playTrial(bot.program, trial));
  const makesMove = async ({ bot }: Candidate) => !(bot instanceof Unplayable) && !(await forfeitOf(bot));
  const choice = await chooseBot(candidates, trial.settings.main, makesMove);
  if (choice instanceof Unplayable) return { cause: choice.reason };

  const { bot, file } = choice.chosen;
  const hasOthers = choice.others.length > 0;
  const notes: Note[] = hasOthers ? [["chosenFile", excerpt(file, 80), namesOf(choice.others)]] : [];
  if (bot instanceof Unplayable) return { cause: bot.reason, file: bot.within(file).file, notes };
  notes.push(...(bot.notes ?? []));
  const forfeit = trial.skipsTrial && !bot.noStyle ? undefined : await forfeitOf(bot);
  if (forfeit) return { cause: bot.noStyle ?? forfeit, trial: forfeit, file, notes };
  // Which of several bots plays decides its matches, as much as its files do.
  return { program: bot.program, fingerprint: bot.fingerprint + (hasOthers ? file : ""), notes, playedFile: file };
}
