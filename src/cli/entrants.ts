import { existsSync } from "node:fs";
import { forfeitCause, logLines } from "../arena/wording.ts";
import { bots } from "../bots/catalogue.ts";
import { type Entrant, NotABot, Refusal } from "../external/entrant.ts";
import { botFilesIn, isFolder, resolveBot, type Setting } from "../external/resolve.ts";
import type { Forfeit } from "../external/seat.ts";
import type { Catalogue } from "../language/languages.ts";
import { printable } from "../language/text.ts";
import { withSuggestion } from "./arguments.ts";
import { Failure, UsageError } from "./errors.ts";

async function resolveOrRefuse(name: string, setting: Setting): Promise<Entrant | Refusal> {
  try {
    return await resolveBot(name, setting);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function explain(say: Catalogue, label: string, name: string, { message }: Refusal): string {
  const refusal = say.refused.because(printable(label), message);
  return existsSync(name) ? refusal : withSuggestion(say, refusal, name, Object.keys(bots));
}

/** One bot, or a usage error that gives the cause. `option` is the option that named it, if any. */
export async function enter(name: string, setting: Setting, option?: string): Promise<Entrant> {
  const entrant = await resolveOrRefuse(name, setting);
  if (entrant instanceof Refusal)
    throw new UsageError(explain(setting.say, option ? `${option} ${name}` : name, name, entrant));
  return entrant;
}

/** The named bots with folders opened out, or a usage error that gives the cause for every bot that can't play. */
export async function enterAll(
  names: readonly string[],
  setting: Setting,
  warn: (message: string) => void,
): Promise<Entrant[]> {
  const { say } = setting;
  const entrants: Entrant[] = [];
  const refusals: string[] = [];
  for (const given of names) {
    const before = entrants.length + refusals.length;
    for (const name of isFolder(given) ? botFilesIn(given) : [given]) {
      const entrant = await resolveOrRefuse(name, setting);
      if (!(entrant instanceof Refusal)) entrants.push(entrant);
      else if (entrant instanceof NotABot && name !== given)
        warn(say.refused.passedOver(printable(name), entrant.message));
      else refusals.push(explain(say, name, name, entrant));
    }
    if (entrants.length + refusals.length === before)
      refusals.push(say.refused.because(printable(given), say.refused.emptyFolder));
  }
  if (refusals.length > 0) throw new UsageError(refusals.join("\n"));
  return entrants;
}

/** For a bot that fails outside the arena, where there is no tournament to go on with. */
export function forfeitFailure(say: Catalogue, name: string, forfeit: Forfeit): Failure {
  const log = logLines(forfeit).map((line) => `  | ${line}`);
  return new Failure([say.arena.botFailed(printable(name), forfeitCause(say, forfeit)), ...log].join("\n"));
}
