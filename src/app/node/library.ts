// The part of the library that needs Node: `rps-console/node`.

import { type BotOptions, withBotSettings } from "../../arena/node/bot-settings.ts";
import { playTournament, type TournamentSettings } from "../../arena/node/matches/tournament.ts";
import { explainError } from "../../arena/node/run-error.ts";
import { type Report, reportOf } from "../../arena/report.ts";
import { arenaText } from "../../arena/text/arena.ts";
import { remarksOf } from "../../arena/wording.ts";
import type { Language } from "../../engine/language/languages.ts";
import { classic } from "../../engine/rules/built-in.ts";
import type { Rules } from "../../engine/rules/rules.ts";

export type { ForfeitReport, PairReport, Report, Standing } from "../../arena/report.ts";

export interface TournamentOptions extends TournamentSettings, BotOptions {
  readonly rules?: Rules;
  /** The language of causes, notes and errors. */
  readonly language?: Language;
  /** Once play has begun, aborting gives a partial report. */
  readonly signal?: AbortSignal;
}

const botNames = `an array of names, as on the command line: "markov", "mine.ts", "class/" or "cmd:COMMAND". To enter a bot that is a function, make it a file's default export, and name that file`;
const wrongList = {
  bots: `bots must be ${botNames}`,
  against: `against must be ${botNames}`,
  with: "with must be an array of paths",
};

/** Gives what `rps arena --json` prints. Rejects, with the causes, if a bot that was named can't play. */
export async function runTournament(options: TournamentOptions = {}): Promise<Report> {
  const { rules = classic, language = "en", signal: stop = new AbortController().signal, keep } = options;
  const { moveTime = 1, timeBank = 0 } = options;
  for (const name of ["rounds", "matches", "jobs", "memory"] as const) {
    const count = options[name] ?? 1;
    if (!Number.isSafeInteger(count) || count < 1) throw new RangeError(`${name} must be a whole number from 1`);
  }
  if (!(moveTime > 0 && timeBank >= 0)) throw new RangeError("moveTime must be above 0, and timeBank at least 0");

  for (const name of ["bots", "against", "with"] as const) {
    const names: unknown = options[name] ?? [];
    if (!Array.isArray(names) || names.some((one) => typeof one !== "string")) throw new TypeError(wrongList[name]);
  }

  const say = arenaText[language];
  const given = { ...options, rules, stop, outputs: keep ? [keep] : [] };
  try {
    const results = await withBotSettings(given, (settings) => playTournament(options, settings));
    return reportOf(results, remarksOf(say, results));
  } catch (error) {
    const lines = explainError(say, rules, error);
    throw lines ? new Error(lines.join("\n")) : error;
  }
}
