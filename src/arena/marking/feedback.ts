// What a student is told. It says what their bot earned, since the teacher may give another grade.

import type { Language } from "../../engine/language/languages.ts";
import { capitalise, joinWords, printable } from "../../engine/strings.ts";
import { type Entrant, isUnplayable } from "../entrant.ts";
import { causeSections, leftOutSections, logSections, type Section } from "../feedback.ts";
import { forfeitsOf } from "../report.ts";
import type { MarkingText } from "../text/marking.ts";
import { studentText } from "../text/student.ts";
import type { TournamentResults } from "../totals.ts";
import { noteMessage, remarksOf, renamed } from "../wording.ts";
import { decimalsFor, hasFailed, marksOf, notesOnSources, type OpponentResult, type Scheme } from "./marks.ts";

/** An opponent's function, or else its file, with none of the teacher's folders. */
function plainName({ label }: Entrant): string {
  if (label.startsWith("cmd:")) return "program";
  return label.replace(/.*[/:]/s, "").replace(/(?<=.)\.\w+$/, "");
}

function resultLine(say: MarkingText, opponent: string, result: OpponentResult | undefined, pass: number): string {
  const words = say.marking.student;
  if (!result) return say.because(opponent, words.noResult);
  const { percent, isPassed, isNear, hasForfeited } = result;
  const share = percent === null ? words.allTies : words.share(say.percent(percent / 100, decimalsFor(pass)), pass);
  const verdict = isPassed ? words.passed : words.notPassed;
  return joinWords(
    say.because(opponent, `${verdict}. ${share}`),
    hasForfeited && words.forfeited,
    isNear && words.near,
  );
}

/** For each mark, in the order of `marksOf`. */
export function feedbackOnMarks(language: Language, given: TournamentResults, scheme: Scheme): Section[][] {
  const say = studentText[language];
  const words = say.marking.student;
  const isOpponent = (bot: Entrant) => given.plan.entrants.indexOf(bot) >= given.plan.ranked;
  const tournament = renamed(given, (bot) => (isOpponent(bot) ? plainName(bot) : bot.name));
  const { plan } = tournament;
  const opponents = plan.entrants.slice(plan.ranked).map(({ name }) => name);
  const report = { forfeits: forfeitsOf(tournament), notes: remarksOf(say, tournament).notes };

  return marksOf(tournament, scheme).map((mark) => {
    const { bot, played, results, doubt, passed = 0, points = 0 } = mark;
    if (isUnplayable(bot)) return leftOutSections(say, plan.rules, bot);
    const verdict = doubt ? words.doubts[doubt] : words.earned(points, scheme.points, passed, opponents.length);
    if (!played) return [{ paragraphs: [verdict] }];
    const file = bot.playedFile && words.file(printable(bot.playedFile));
    const [aboutFiles = file] = notesOnSources(mark).map((note) => capitalise(noteMessage(say, note)));
    const lines = opponents.map((name) => resultLine(say, printable(name), results.get(name), scheme.pass));
    const mayCountOnMemory = "program" in bot && bot.program.style === "fcc" && hasFailed(mark);
    return [
      { paragraphs: [joinWords(verdict, aboutFiles), words.rule(scheme.pass, plan.matches, plan.rounds)] },
      { heading: words.results, paragraphs: mayCountOnMemory ? [...lines, words.startsAfresh] : lines },
      ...causeSections(say, plan.rules, report, played),
      ...logSections(say, played),
    ];
  });
}
