// The part of the library that needs Node: `rps-console/node`.
import { defaultLimits, UnplayableBotsError } from "../core/arena/entrant.ts";
import { type Report, reportOf } from "../core/arena/report.ts";
import { remarksOf, unplayableCause } from "../core/arena/wording.ts";
import { arenaText } from "../core/language/arena.ts";
import type { Language } from "../core/language/languages.ts";
import { classic } from "../core/rules/built-in.ts";
import type { Rules } from "../core/rules/rules.ts";
import { KeptFileError } from "./arena/kept-matches.ts";
import { playTournament, type TournamentSettings } from "./arena/tournament.ts";
import { withSetting } from "./bots/prepared.ts";

export type { ForfeitReport, PairReport, Report, Standing } from "../core/arena/report.ts";

export interface TournamentOptions extends TournamentSettings {
  readonly rules?: Rules;
  /** In seconds. */
  readonly moveTime?: number;
  readonly timeBank?: number;
  /** In megabytes. */
  readonly memory?: number;
  readonly python?: string;
  readonly python2?: string;
  /** The language of causes, notes and errors. */
  readonly language?: Language;
  /** Once play has begun, aborting gives a partial report. */
  readonly signal?: AbortSignal;
}

/** Gives what `rps arena --json` prints. Rejects, with the causes, if a bot that was named can't play. */
export async function runTournament(options: TournamentOptions = {}): Promise<Report> {
  const {
    rules = classic,
    language = "en",
    signal: stop = new AbortController().signal,
    keep,
    python,
    python2,
  } = options;
  const move = options.moveTime ?? defaultLimits.move;
  const bank = options.timeBank ?? defaultLimits.bank;
  const memory = options.memory ?? defaultLimits.memory;
  for (const name of ["rounds", "matches", "jobs", "memory"] as const) {
    const count = options[name] ?? 1;
    if (!Number.isSafeInteger(count) || count < 1) throw new RangeError(`${name} must be a whole number from 1`);
  }
  if (!(move > 0 && bank >= 0)) throw new RangeError("moveTime must be above 0, and timeBank at least 0");

  const say = arenaText[language];
  const setting = { rules, limits: { move, bank, memory }, stop, python, python2, outputs: keep ? [keep] : [] };
  try {
    const results = await withSetting(setting, (setting) => playTournament(options, setting));
    return reportOf(results, remarksOf(say, results));
  } catch (error) {
    if (error instanceof KeptFileError) throw new Error(error.explain(say));
    if (!(error instanceof UnplayableBotsError)) throw error;
    const causes = error.bots.map((bot) => say.because(bot.name, unplayableCause(say, rules, bot)));
    throw new Error(causes.join("\n"));
  }
}
