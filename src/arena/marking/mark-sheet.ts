// What is said of each mark: to the teacher in marks.csv, and to the student in their feedback.

import type { Language } from "../../engine/language/languages.ts";
import { capitalise, joinWords, pathExcerpt, printable, withoutAbsolutePaths } from "../../engine/strings.ts";
import type { CsvRow } from "../../ui/csv.ts";
import { isUnplayable, membershipOf, type Note, type Student, shortNameOf } from "../entrant.ts";
import { causeSections, leftOutCause, leftOutSections, logSections, type Section } from "../feedback.ts";
import type { Plan } from "../plan.ts";
import { type ForfeitReport, forfeitsOf } from "../report.ts";
import { type MarkingText, markingText } from "../text/marking.ts";
import { studentText } from "../text/student.ts";
import type { TournamentResults } from "../totals.ts";
import { forfeitsByBot, namedForStudents, noteMessage, remarksOf, unplayableCause } from "../wording.ts";
import { type Mark, marksOf, type Result, type Scheme } from "./marks.ts";

/** One student's row of marks.csv. Someone who handed in nothing has only an id, a name and something to check. */
export interface MarkRow extends Partial<Pick<Mark, "results" | "passed" | "points">> {
  readonly id: string;
  readonly name: string;
  readonly student?: Student;
  readonly file?: string;
  /** Why the mark is blank, or why it is worth a look. Empty if all is well. */
  readonly check: string;
  readonly feedback?: readonly Section[];
  /** True if there is a gradebook, and this student isn't in it. */
  readonly isUnlisted?: boolean;
}

export interface MarkSheet {
  readonly opponents: readonly string[];
  readonly rows: readonly MarkRow[];
}

/** The notes which say that we chose a student's file, function or move for them. */
const ourChoices: Note[0][] = ["chosenFile", "helperLast", "returnsNothing"];

/** A mark that is less than full may be that of the wrong file. */
function notesOnSources({ bot, results }: Mark): Note[] {
  if (isUnplayable(bot) || !bot.otherSources?.length || [...results.values()].every(({ isPassed }) => isPassed))
    return [];
  return [["otherSources", pathExcerpt(bot.playedFile ?? ""), bot.otherSources]];
}

function checkOf(say: MarkingText, { rules }: Plan, mark: Mark, forfeits: readonly ForfeitReport[]): string {
  const { bot, doubt, results } = mark;
  const words = say.marking;
  if ("cause" in bot) return leftOutCause(say, rules, bot);
  if (doubt === "unfinished") return words.doubts.unfinished;

  function describe(forfeit: ForfeitReport): string {
    const cause = withoutAbsolutePaths(unplayableCause(say, rules, { cause: forfeit }));
    if (forfeit.bot === bot.name) return words.forfeited(forfeit.count, forfeit.opponent, cause);
    return say.because(forfeit.bot, cause);
  }
  const inItsMatches = forfeits.filter((forfeit) => forfeit.bot === bot.name || forfeit.opponent === bot.name);
  const notesInPlay = [...(mark.played?.opponents.values() ?? [])].flatMap(({ side }) => [...side.notes.values()]);
  const choices = [...(bot.notes ?? []), ...notesInPlay].filter(([code]) => ourChoices.includes(code));
  const near = [...results].filter(([, { isNear }]) => isNear).map(([opponent]) => opponent);
  return joinWords(
    doubt && words.doubts[doubt],
    ...forfeitsByBot(inItsMatches).map(describe),
    ...new Set([...choices, ...notesOnSources(mark)].map((note) => capitalise(noteMessage(say, note)))),
    near.length > 0 && words.near(near),
  );
}

function resultLine(say: MarkingText, opponent: string, result: Result | undefined, pass: number): string {
  const words = say.marking.student;
  if (!result) return say.because(opponent, words.noResult);
  const { percent, isPassed, isNear, hasForfeited } = result;
  const share = percent === null ? words.allTies : words.share(say.percent(percent / 100, 1), pass);
  const verdict = isPassed ? words.passed : words.notPassed;
  return joinWords(
    say.because(opponent, `${verdict}. ${share}`),
    hasForfeited && words.forfeited,
    isNear && words.near,
  );
}

/** A row for each student who handed something in. */
export function markSheetOf(language: Language, given: TournamentResults, scheme: Scheme): MarkSheet {
  const say = markingText[language];
  const studentSay = studentText[language];
  const tournament = namedForStudents(given);
  const { plan } = tournament;
  const opponents = plan.entrants.slice(plan.ranked).map(({ name }) => name);
  const report = { forfeits: forfeitsOf(tournament), notes: remarksOf(studentSay, tournament).notes };
  const words = say.marking.student;

  function feedbackOf(mark: Mark): Section[] {
    const { bot, played, results, doubt, passed = 0, points = 0 } = mark;
    if ("cause" in bot) return leftOutSections(studentSay, plan.rules, bot);
    const verdict = doubt ? words.doubts[doubt] : words.mark(points, scheme.points, passed, opponents.length);
    if (!played) return [{ paragraphs: [verdict] }];
    const lines = opponents.map((name) => resultLine(say, printable(name), results.get(name), scheme.pass));
    const rule = words.rule(scheme.pass, plan.matches, plan.rounds);
    const file = bot.playedFile && words.file(printable(bot.playedFile));
    const [aboutFiles = file] = notesOnSources(mark).map((note) => capitalise(noteMessage(studentSay, note)));
    return [
      { paragraphs: [joinWords(verdict, aboutFiles), rule] },
      { heading: words.results, paragraphs: lines },
      ...causeSections(studentSay, plan.rules, report, played),
      ...logSections(studentSay, played),
    ];
  }

  const rows = marksOf(tournament, scheme).map((mark): MarkRow => {
    const { bot, results, passed, points } = mark;
    const student = membershipOf(bot)?.student;
    const member = shortNameOf(bot);
    // A loose file of a class is the whole entrant, so no file is chosen within it.
    const file = ("cause" in bot ? bot.file : bot.playedFile) || (student ? "" : member);
    const check = checkOf(say, plan, mark, report.forfeits);
    const who = { id: student?.id ?? "", name: student?.name ?? member, student };
    return { ...who, file, results, passed, points, check, feedback: feedbackOf(mark) };
  });
  return { opponents, rows };
}

export function marksCsvRows({ opponents, rows }: MarkSheet): CsvRow[] {
  const cells = rows.map(({ id, name, student, file = "", results, passed = null, points = null, check }) => {
    const isLate = student?.platform === "canvas" ? student.isLate : null;
    const percents = opponents.map((opponent) => results?.get(opponent)?.percent ?? null);
    return [id, name, isLate, file, ...percents, passed, points, check];
  });
  return [["id", "name", "late", "file", ...opponents, "passed", "mark", "check"], ...cells];
}
