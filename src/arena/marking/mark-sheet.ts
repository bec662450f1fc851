// What the teacher is told of each mark, in marks.csv and on the screen.

import { maxBy } from "../../engine/collections.ts";
import type { Language } from "../../engine/language/languages.ts";
import { capitalise, withoutAbsolutePaths } from "../../engine/strings.ts";
import type { CsvRow } from "../../ui/csv.ts";
import { isForfeit, isUnplayable, membershipOf, type Note, type Student, shortNameOf } from "../entrant.ts";
import { leftOutCause, type Section } from "../feedback.ts";
import type { Pair, Plan } from "../plan.ts";
import { type ForfeitReport, forfeitsOf, type HeadToHead } from "../report.ts";
import { type MarkingText, markingText } from "../text/marking.ts";
import type { TournamentResults } from "../totals.ts";
import { forfeitsByBot, namedForStudents, noteMessage, unplayableCause } from "../wording.ts";
import { feedbackOnMarks } from "./feedback.ts";
import { type Mark, marksOf, notesOnSources, type Scheme } from "./marks.ts";

/** One student's row of marks.csv. Someone who handed in nothing has only an id, a name and something to check. */
export interface MarkRow extends Partial<Pick<Mark, "results" | "passed" | "points">> {
  readonly id: string;
  readonly name: string;
  readonly student?: Student;
  readonly file?: string;
  /** Why the mark is blank, or why it needs the teacher. Empty if all is well. */
  readonly checks: readonly string[];
  /** The command that shows one of their matches. */
  readonly replay?: string;
  readonly feedback?: readonly Section[];
  /** False if the id may be someone else's, or isn't in the gradebook. Nothing is uploaded under it then. */
  readonly isIdentified?: boolean;
}

export interface MarkSheet {
  readonly opponents: readonly string[];
  readonly rows: readonly MarkRow[];
}

/** What is in the file to upload. */
export interface UploadSummary {
  readonly platform: Student["platform"];
  /** Of new marks, regrades included. */
  readonly count: number;
  readonly regraded: readonly { id: string; name: string; old: string; mark: number }[];
  /** False if locked grades and drafts couldn't be told from the rest. */
  readonly areBarsKnown: boolean;
  /** Whether the sheet is older than an earlier run's upload. */
  readonly isStale?: boolean;
}

/** The notes which say that we chose a student's file, function or move for them, or that the bot may be ours. */
const notesForTeacher: Note[0][] = ["chosenFile", "helperLast", "returnsNothing", "usesLibrary"];

function checksOf(say: MarkingText, { rules }: Plan, mark: Mark, forfeits: readonly ForfeitReport[]): string[] {
  const { bot, doubt, results } = mark;
  const words = say.marking;
  if (isUnplayable(bot)) return [leftOutCause(say, rules, bot)];
  if (doubt === "unfinished") return [words.doubts.unfinished];

  function describe(forfeit: ForfeitReport): string {
    const cause = withoutAbsolutePaths(unplayableCause(say, rules, { cause: forfeit }));
    if (forfeit.bot === bot.name) return words.forfeited(forfeit.count, forfeit.opponent, cause);
    return say.because(forfeit.bot, cause);
  }
  const inItsMatches = forfeits.filter((forfeit) => forfeit.bot === bot.name || forfeit.opponent === bot.name);
  const notesInPlay = [...(mark.played?.opponents.values() ?? [])].flatMap(({ side }) => [...side.notes.values()]);
  const notes = [...(bot.notes ?? []), ...notesInPlay].filter(([code]) => notesForTeacher.includes(code));
  const near = [...results].filter(([, { isNear }]) => isNear).map(([opponent]) => opponent);
  return [
    ...(doubt ? [words.doubts[doubt]] : []),
    ...forfeitsByBot(inItsMatches).map(describe),
    ...new Set([...notes, ...notesOnSources(mark)].map((note) => capitalise(noteMessage(say, note)))),
    ...(near.length > 0 ? [words.near(near)] : []),
  ];
}

/** The pair in which the student won the lowest percentage. One with no percentage, such as all ties, counts as lowest. */
function worstPairOf({ played, results }: Mark): Pair | undefined {
  if (!played) return undefined;
  const percentAgainst = ({ opponent }: HeadToHead) => results.get(opponent.name)?.percent ?? -1;
  return maxBy([...played.opponents.values()], (head) => -percentAgainst(head)).totals.pair;
}

/** A row for each student who handed something in. `replayOf` gives the command for a pair's first match. */
export function markSheetOf(
  language: Language,
  given: TournamentResults,
  scheme: Scheme,
  replayOf: (pair: Pair) => string | undefined,
): MarkSheet {
  const say = markingText[language];
  const tournament = namedForStudents(given);
  const { plan } = tournament;
  const forfeits = forfeitsOf(tournament);
  const feedback = feedbackOnMarks(language, given, scheme);
  const rows = marksOf(tournament, scheme).map((mark, index): MarkRow => {
    const { bot, results, passed, points } = mark;
    const student = membershipOf(bot)?.student;
    const member = shortNameOf(bot);
    const worstPair = worstPairOf(mark);
    const isIdentified = !(isUnplayable(bot) && !isForfeit(bot.cause) && bot.cause[0] === "sharedId");
    return {
      ...{ id: student?.id ?? "", name: student?.name ?? member, student, isIdentified, results, passed, points },
      // A loose file of a class is the whole entrant, so no file is chosen within it.
      file: isUnplayable(bot) ? bot.file : (bot.playedFile ?? member),
      checks: checksOf(say, plan, mark, forfeits),
      replay: worstPair && replayOf(worstPair),
      feedback: feedback[index],
    };
  });
  return { opponents: plan.entrants.slice(plan.ranked).map(({ name }) => name), rows };
}

export function marksCsvRows({ opponents, rows }: MarkSheet): CsvRow[] {
  const cells = rows.map(
    ({ id, name, student, file = "", results, passed = null, points = null, checks, replay = "" }) => {
      const isLate = student?.platform === "canvas" ? student.isLate : null;
      const percents = opponents.map((opponent) => results?.get(opponent)?.percent ?? null);
      return [id, name, isLate, file, ...percents, passed, points, checks.join(" "), replay];
    },
  );
  return [["id", "name", "late", "file", ...opponents, "passed", "mark", "check", "replay"], ...cells];
}
