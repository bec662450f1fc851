import { existsSync } from "node:fs";
import { type BotForfeit, type Entrant, NotABot, Unplayable } from "../core/arena/entrant.ts";
import { forfeitCause, logLines } from "../core/arena/wording.ts";
import { bots } from "../core/bots/catalogue.ts";
import { type ArenaText, arenaText } from "../core/language/arena.ts";
import { commandText } from "../core/language/command-line.ts";
import { type Language, word } from "../core/language/languages.ts";
import { printable } from "../core/language/text.ts";
import { botFilesIn, isFolder, resolveBot, type Setting } from "../node/bots/resolve.ts";
import { type Context, Failure, UsageError, withSuggestion } from "./command.ts";

async function resolveOrRefuse(name: string, setting: Setting): Promise<Entrant | Unplayable> {
  try {
    return await resolveBot(name, setting);
  } catch (error) {
    if (error instanceof Unplayable) return error;
    throw error;
  }
}

async function explain(language: Language, label: string, name: string, { reason }: Unplayable): Promise<string> {
  const say = commandText[language];
  const refusal = say.cli.because(printable(label), word(arenaText[language].unplayable, reason));
  return existsSync(name) ? refusal : withSuggestion(say, refusal, name, Object.keys(bots));
}

/** One bot, or a usage error that gives the cause. `option` is the option that named it, if any. */
export async function enter(language: Language, name: string, setting: Setting, option?: string): Promise<Entrant> {
  const entrant = await resolveOrRefuse(name, setting);
  if (entrant instanceof Unplayable)
    throw new UsageError(await explain(language, option ? `${option} ${name}` : name, name, entrant));
  return entrant;
}

/** The named bots with folders opened out, or a usage error that gives the cause for every bot that can't play. */
export async function enterAll(
  { language, say, warn }: Context,
  names: readonly string[],
  setting: Setting,
): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  const refusals: string[] = [];
  for (const given of names) {
    const before = entrants.length + refusals.length;
    for (const name of isFolder(given) ? botFilesIn(given) : [given]) {
      const entrant = await resolveOrRefuse(name, setting);
      if (!(entrant instanceof Unplayable)) entrants.push(entrant);
      else if (entrant instanceof NotABot && name !== given)
        warn(say.cli.passedOver(printable(name), word(arenaText[language].unplayable, entrant.reason)));
      else refusals.push(await explain(language, name, name, entrant));
    }
    if (entrants.length + refusals.length === before)
      refusals.push(say.cli.because(printable(given), arenaText[language].unplayable.emptyFolder));
  }
  if (refusals.length > 0) throw new UsageError(refusals.join("\n"));
  return entrants;
}

/** For a bot that fails outside the arena, where there is no tournament to go on with. */
export function forfeitFailure(say: ArenaText, name: string, forfeit: BotForfeit): Failure {
  const log = logLines(forfeit).map((line) => `  | ${line}`);
  return new Failure([say.arena.botFailed(printable(name), forfeitCause(say, forfeit)), ...log].join("\n"));
}
