// The part of the library that needs Node: `rps-console/node`.
import { defaultLimits, Refused } from "../core/arena/entrant.ts";
import { type Report, reportOf } from "../core/arena/report.ts";
import { refusalCause, remarksOf } from "../core/arena/wording.ts";
import { arenaText } from "../core/language/arena.ts";
import type { Language } from "../core/language/languages.ts";
import { classic } from "../core/rules/built-in.ts";
import type { Rules } from "../core/rules/rules.ts";
import { holdTournament } from "./arena/tournament.ts";
import { withSetting } from "./bots/prepared.ts";

export type { ForfeitReport, PairReport, Report, Standing } from "../core/arena/report.ts";

/** As the options of `rps arena`, with the same defaults. */
export interface TournamentOptions {
  /** Built-ins, files, folders and commands, named as on the command line. */
  readonly bots?: readonly string[];
  readonly against?: readonly string[];
  readonly rules?: Rules;
  readonly rounds?: number;
  readonly matches?: number;
  readonly seed?: string;
  readonly jobs?: number;
  readonly keep?: string;
  /** In seconds. */
  readonly moveTime?: number;
  readonly timeBank?: number;
  /** In megabytes. */
  readonly memory?: number;
  readonly python?: string;
  readonly python2?: string;
  /** Of causes, notes and errors. */
  readonly language?: Language;
  /** Once play has begun, aborting gives a partial report. */
  readonly signal?: AbortSignal;
  onProgress?(matches: number, total: number): void;
}

/** Gives what `rps arena --json` prints. Rejects, with the causes, if a bot that was named can't play. */
export async function runTournament(options: TournamentOptions = {}): Promise<Report> {
  const { rules = classic, signal: stop = new AbortController().signal, keep, python, python2 } = options;
  const {
    moveTime: move = defaultLimits.move,
    timeBank: bank = defaultLimits.bank,
    memory = defaultLimits.memory,
  } = options;
  for (const name of ["rounds", "matches", "jobs", "memory"] as const) {
    const count = options[name] ?? 1;
    if (!Number.isSafeInteger(count) || count < 1) throw new RangeError(`${name} must be a whole number from 1`);
  }
  if (!(move > 0 && bank >= 0)) throw new RangeError("moveTime must be above 0, and timeBank at least 0");

  const say = arenaText[options.language ?? "en"];
  const setting = { rules, limits: { move, bank, memory }, stop, python, python2, outputs: keep ? [keep] : [] };
  try {
    const results = await withSetting(setting, (setting) => holdTournament(options, setting));
    return reportOf(results.plan, results.tallies, remarksOf(say, results));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw new Error(
      error.refusals.map((refusal) => say.because(refusal.name, refusalCause(say, rules, refusal))).join("\n"),
    );
  }
}
