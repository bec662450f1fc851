// What is handed back to each entrant's author. It has nothing of another's code or log, and no seed, from which a
// later bot could work out its opponent's.

import { otherSeat, type Rules } from "../engine/rules/rules.ts";
import { capitalise, joinWords, printable, withoutAbsolutePaths } from "../engine/strings.ts";
import type { Entrant, Identity, UnplayableBot } from "./entrant.ts";
import { whyItLoses } from "./habits.ts";
import { signed, withInterval } from "./numbers.ts";
import { type HeadToHead, type RankedEntrant, type Report, rankEntrants, reportOf, type Standing } from "./report.ts";
import type { ArenaText } from "./text/arena.ts";
import type { TournamentResults } from "./totals.ts";
import { forfeitSummary, forfeitsByBot, logLines, namedForStudents, remarksOf, unplayableCause } from "./wording.ts";

const logLinesShown = 20;

/** Paragraphs of sentences, and then lines that mustn't be wrapped. */
export interface Section {
  readonly heading?: string;
  readonly paragraphs?: readonly string[];
  readonly lines?: readonly string[];
}

interface Feedback {
  readonly bot: Identity;
  readonly sections: readonly Section[];
}

/** The entrants that have no rank, and still get a row and a file. The field gets neither. */
export function unrankedEntrants(results: TournamentResults): UnplayableBot[] {
  const { plan, leftOut } = results;
  const placed = new Set([...rankEntrants(results).map(({ entrant }) => entrant), ...leftOut].map(({ name }) => name));
  const idle = plan.entrants.slice(0, plan.ranked).filter(({ name }) => !placed.has(name));
  return [...leftOut, ...idle.map((entrant): UnplayableBot => ({ ...entrant, cause: ["noMatches"] }))];
}

const logOf = (log = "") => logLines({ log: withoutAbsolutePaths(log) }, logLinesShown);

function opponentLine(
  say: ArenaText,
  { opponent, mean, totals, seat }: HeadToHead,
  { counted }: RankedEntrant,
): string {
  const start = `${signed(say, mean).padStart(8)}  `;
  const name = printable(opponent.name);
  if (!counted.has(opponent)) return start + say.feedback.passedOver(name);
  const hasForfeited = totals.sides[otherSeat(seat)].forfeits.size > 0;
  return start + (hasForfeited ? say.feedback.cutShort(name) : name);
}

function playedSections(
  say: ArenaText,
  results: TournamentResults,
  report: Report,
  ranked: RankedEntrant,
  standing: Standing,
) {
  const { rules, rounds } = results.plan;
  const { feedback } = say;
  const level = standing.levelWith.length;
  const hasIntervals = report.standings.every(({ interval }) => interval);
  return [
    {
      paragraphs: [
        feedback.rank(standing.rank, report.standings.length, standing.matchesWon, standing.matches),
        feedback.mean(withInterval(say, standing), rounds, report.weighted === true),
        joinWords(
          standing.interval ? feedback.interval : feedback.noInterval,
          hasIntervals && level > 0 && feedback.level(level),
        ),
      ],
    },
    ...causeSections(say, rules, report, ranked),
    {
      heading: feedback.opponents,
      lines: [...ranked.opponents.values()].map((head) => opponentLine(say, head, ranked)),
    },
    ...logSections(say, ranked),
  ];
}

/** Its forfeits, its notes and its habits. */
export function causeSections(
  say: ArenaText,
  rules: Rules,
  report: Pick<Report, "forfeits" | "notes">,
  ranked: RankedEntrant,
): Section[] {
  const { feedback } = say;
  const { name } = ranked.entrant;
  const forfeits = forfeitsByBot(report.forfeits.filter(({ bot }) => bot === name));
  const notes = report.notes.filter(({ bot }) => bot === name).map(({ message }) => capitalise(message));
  const habits = whyItLoses(say, rules, ranked).filter(Boolean);
  return [
    ...forfeits.map((forfeit) => ({
      heading: say.arena.forfeits,
      paragraphs: [forfeitSummary(say, rules, forfeit), feedback.forfeitCost],
      lines: logOf(forfeit.log),
    })),
    ...(notes.length > 0 ? [{ heading: say.arena.notes, paragraphs: notes }] : []),
    ...(habits.length > 0 ? [{ heading: say.habits.title, paragraphs: habits }] : []),
  ];
}

/** The end of its log in one match, if it printed anything. */
export function logSections(say: ArenaText, { opponents }: RankedEntrant): Section[] {
  const logged = [...opponents.values()].find(({ worst, seat }) => worst.record.sides[seat].log);
  const log = logged?.worst.record.sides[logged.seat].log;
  return logged ? [{ heading: say.feedback.log(printable(logged.opponent.name)), lines: logOf(log) }] : [];
}

/** Why it can't play, in sentences of their own. */
export function leftOutCause(say: ArenaText, rules: Rules, bot: UnplayableBot): string {
  const cause = withoutAbsolutePaths(unplayableCause(say, rules, bot));
  return bot.file ? cause : capitalise(cause);
}

export function leftOutSections(say: ArenaText, rules: Rules, bot: UnplayableBot): Section[] {
  const lines = logOf(bot.trial?.log);
  const paragraphs = [say.feedback.leftOut, leftOutCause(say, rules, bot)];
  return [{ paragraphs }, ...(lines.length > 0 ? [{ heading: say.feedback.lastWords, lines }] : [])];
}

/** One for each ranked bot, and for each that was left out. */
export function feedbackOf(say: ArenaText, given: TournamentResults): Feedback[] {
  const results = namedForStudents(given);
  const report = reportOf(results, remarksOf(say, results));
  return [
    ...rankEntrants(results).map((ranked, index) => ({
      bot: given.plan.entrants[results.plan.entrants.indexOf(ranked.entrant)] as Entrant,
      sections: playedSections(say, results, report, ranked, report.standings[index] as Standing),
    })),
    ...unrankedEntrants(given).map((bot) => ({
      bot,
      sections: leftOutSections(say, given.plan.rules, bot),
    })),
  ];
}
