// Turns a tournament's results into marks. See "How a mark is worked out" in docs/arena/marking.md.
import { otherSeat } from "../../engine/rules/rules.ts";
import { pathExcerpt } from "../../engine/strings.ts";
import { type Entrant, isUnplayable, lackedSomething, type Note, type UnplayableBot } from "../entrant.ts";
import { estimate, termOf } from "../estimate.ts";
import { type HeadToHead, type RankedEntrant, rankEntrants } from "../report.ts";
import type { TournamentResults } from "../totals.ts";

export const defaultPoints = 100;

export interface Scheme {
  /** The percentage to win against an opponent, of the rounds that weren't ties. */
  readonly pass: number;
  /** The mark for passing every opponent. */
  readonly points: number;
}

/** How a student's bot did against one opponent. */
export interface OpponentResult {
  /** Rounded down, so that a fail never looks like a pass. Null if every round was a tie. */
  readonly percent: number | null;
  readonly isPassed: boolean;
  /** Whether other luck might have put it on the other side of the pass mark. */
  readonly isNear: boolean;
  readonly hasForfeited: boolean;
}

export interface Mark {
  readonly bot: Entrant | UnplayableBot;
  readonly played?: RankedEntrant;
  /** By the opponent's name. There is none for an opponent that forfeited, or whose matches aren't finished. */
  readonly results: ReadonlyMap<string, OpponentResult>;
  /** Why the mark of a bot that can play is left blank. */
  readonly doubt?: "unfinished" | "opponentForfeited" | "lacksSomething" | "mayBeWrongFile";
  /** Both are missing from a blank mark. */
  readonly passed?: number;
  readonly points?: number;
}

/** A result has as many decimals as the pass mark, so that a pass never looks like a fail. */
export const decimalsFor = (pass: number): number => String(pass).split(".")[1]?.length ?? 1;

function resultOf({ side }: HeadToHead, pass: number): OpponentResult {
  const { roundsWon, roundsLost, wonAndLost, forfeits } = side;
  const decided = roundsWon + roundsLost;
  // Wins × (100 − pass) − losses × pass is 0 for a bot that is exactly on the pass mark.
  const [low, high] = estimate(termOf(wonAndLost, 100 - pass, -pass)).interval ?? [0, 0];
  const scale = 10 ** decimalsFor(pass);
  return {
    percent: decided > 0 ? Math.floor((100 * scale * roundsWon) / decided) / scale : null,
    isPassed: decided > 0 && (100 * roundsWon) / decided >= pass,
    isNear: low < 0 && high > 0,
    hasForfeited: forfeits.size > 0,
  };
}

const isSound = ({ totals, seat }: HeadToHead) => totals.sides[otherSeat(seat)].forfeits.size === 0;

const mayLackSomething = ({ side }: HeadToHead) =>
  [...side.forfeits.values()].some(({ first }) => lackedSomething(first));

/** Whether the student handed in another bot, or other code where `--main` didn't say which file plays. */
const hasOtherCode = ({ notes = [], otherSources = [] }: Entrant) =>
  otherSources.length > 0 || notes.some(([code]) => code === "chosenFile");

/** A mark for each student, whether or not their bot could play. */
export function marksOf(tournament: TournamentResults, { pass, points }: Scheme): Mark[] {
  const { entrants, ranked, matches } = tournament.plan;
  const opponentCount = entrants.length - ranked;
  const playedByBot = new Map(rankEntrants(tournament).map((played) => [played.entrant, played]));

  function markOf(bot: Entrant): Mark {
    const played = playedByBot.get(bot);
    const finished = [...(played?.opponents.values() ?? [])].filter(({ totals }) => totals.moments.matches === matches);
    const results = new Map(finished.filter(isSound).map((head) => [head.opponent.name, resultOf(head, pass)]));
    if (finished.length < opponentCount) return { bot, results, doubt: "unfinished" };
    if (!finished.every(isSound)) return { bot, played, results, doubt: "opponentForfeited" };
    if (finished.some(mayLackSomething)) return { bot, played, results, doubt: "lacksSomething" };
    const passed = [...results.values()].filter(({ isPassed }) => isPassed).length;
    if (passed === 0 && hasOtherCode(bot)) return { bot, played, results, doubt: "mayBeWrongFile" };
    return { bot, played, results, passed, points: Math.round((100 * points * passed) / opponentCount) / 100 };
  }
  return [...entrants.slice(0, ranked).map(markOf), ...tournament.leftOut.map((bot) => ({ bot, results: new Map() }))];
}

export const hasFailed = ({ results }: Mark): boolean => [...results.values()].some(({ isPassed }) => !isPassed);

/** A mark that is less than full may be that of the wrong file. */
export function notesOnSources(mark: Mark): Note[] {
  const { bot } = mark;
  if (isUnplayable(bot) || !bot.otherSources?.length || !hasFailed(mark)) return [];
  return [["otherSources", pathExcerpt(bot.playedFile ?? ""), bot.otherSources]];
}
