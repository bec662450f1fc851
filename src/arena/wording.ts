// The parts of the arena's report that the terminal and the page word alike.

import { getOrCreate } from "../engine/collections.ts";
import { wordMessage } from "../engine/language/languages.ts";
import { type Rules, seats } from "../engine/rules/rules.ts";
import { capitalise, excerpt, joinWords, printable } from "../engine/strings.ts";
import { type BotForfeit, type Entrant, isForfeit, membershipOf, type Note, type UnplayableBot } from "./entrant.ts";
import { endedInError, finalError } from "./final-error.ts";
import { plusMinus, signed } from "./numbers.ts";
import type { ForfeitReport, Remarks, Report, Standing } from "./report.ts";
import type { ArenaText } from "./text/arena.ts";
import type { TournamentResults } from "./totals.ts";

/** The cells under `say.arena.columns`. */
export function standingCells(say: ArenaText, standing: Standing): string[] {
  return [
    String(standing.rank),
    printable(standing.bot),
    signed(say, standing.mean) + (standing.forfeits > 0 ? "*" : ""),
    plusMinus(say, standing),
    `${standing.matchesWon}/${standing.matches}`,
    standing.decidedWon === null ? "" : say.percent(standing.decidedWon),
    String(standing.forfeits),
    `${signed(say, standing.worst)} ${printable(standing.worstOpponent)}`,
  ];
}

/** Stretches of the standings in which no two bots can be told apart. */
function levelRuns(standings: readonly Standing[]): Standing[][] {
  const runs: Standing[][] = [];
  for (const [index, standing] of standings.entries()) {
    const isLevel = (other: Standing) => standing.levelWith.includes(other.bot);
    const above = standings[index - 1];
    const run = runs.at(-1);
    if (!above || !isLevel(above)) continue;
    if (run?.at(-1) === above && run.every(isLevel)) run.push(standing);
    else runs.push([above, standing]);
  }
  return runs;
}

/** What someone must know before trusting the order of the standings. */
export function caveats({ arena }: ArenaText, { standings, passedOver }: Report): string[] {
  const level = levelRuns(standings).map((run) => arena.level(run.map(({ bot }) => printable(bot))));
  const withNoOpponent = standings.filter(({ touchedByForfeit, forfeits }) => touchedByForfeit && forfeits === 0);
  return [
    ...(standings.some(({ interval }) => !interval) ? [arena.noIntervals] : level),
    ...(standings.some(({ forfeits }) => forfeits > 0) ? [arena.touched] : []),
    ...(passedOver.length > 0 ? [arena.passedOver(passedOver.map(printable))] : []),
    ...(withNoOpponent.length > 0 ? [arena.keptWinnings(withNoOpponent.map(({ bot }) => printable(bot)))] : []),
  ];
}

/** One entry for each bot and reason, with its first forfeit as the example. */
export function forfeitsByBot(forfeits: readonly ForfeitReport[]): ForfeitReport[] {
  const entries = new Map<string, ForfeitReport>();
  for (const forfeit of forfeits) {
    const key = forfeit.reason + forfeit.bot;
    const first = entries.get(key);
    entries.set(key, first ? { ...first, count: first.count + forfeit.count } : forfeit);
  }
  return [...entries.values()];
}

/** The innermost file and line in a stack trace, as Python, Node and Java write them. */
function locationIn(say: ArenaText, { log }: BotForfeit): string | undefined {
  const inPython = [...log.matchAll(/^ +File "(.*)", line (\d+).*(?:\n {4}(.*))?/gm)].at(-1);
  const [, file, line, code] = inPython ?? /^\s+at (?:.*\()?(?!node:)([^():\n]+):(\d+)/m.exec(log) ?? [];
  // A notebook's author never sees the file that its cells are joined into, so its line is quoted too.
  const quoted = file === "notebook-cells.py" && code ? `: ${excerpt(code, 80)}` : "";
  return file && say.location(printable(file), Number(line)) + quoted;
}

function forfeitCause(say: ArenaText, forfeit: BotForfeit): string {
  const { reason, round, detail, cure: advice } = forfeit;
  const location = locationIn(say, forfeit);
  const at = (cause: string) => (location ? `${cause} (${location})` : cause);
  if (advice === "factory") return say.madeNoBot;
  if (advice === "exits" || advice === "asks") return at(say.whileLoading[advice]);
  if (advice === "processes") return say.inRound(say.startedTooMany(printable(detail)), round);
  const cause = say.inRound(say.reasons[reason](printable(detail)), round);
  return reason === "timeout" ? at(cause) : cause;
}

const withAdvice = (say: ArenaText, { signs }: Rules, { cure: advice }: BotForfeit, sentence: string) =>
  advice ? `${sentence} ${say.advice(signs)[advice]}` : sentence;

/** Says how a bot forfeited one match. */
export const forfeitSentence = (say: ArenaText, rules: Rules, bot: string, forfeit: BotForfeit): string =>
  withAdvice(say, rules, forfeit, say.failed(printable(bot), forfeitCause(say, forfeit)));

/** Says how many matches a bot forfeited for one reason, and how it forfeited the first. */
export function forfeitSummary(say: ArenaText, rules: Rules, forfeit: ForfeitReport): string {
  const { bot, count, opponent } = forfeit;
  const sentence = say.arena.forfeited(printable(bot), count, printable(opponent), forfeitCause(say, forfeit));
  return withAdvice(say, rules, forfeit, sentence);
}

/** The error with which a bot crashed, in one line, with its file and line. */
function errorOf(say: ArenaText, forfeit: BotForfeit): string {
  // A compiler, such as an adapter runs, gives its errors first and ends with a count of them.
  const compilerError = /^\S.*:\d+: (fatal )?error\b.*/m.exec(forfeit.log)?.[0];
  const message = logLine(compilerError ?? finalError(forfeit.log));
  const location = locationIn(say, forfeit);
  if (!endedInError(forfeit) || !message) return "";
  return `${joinWords(message.replace(/\.$/, ""), location && `(${location})`)}.`;
}

/** A trial move's forfeit: what happened, the error, and what to do. */
const trialSentences = (say: ArenaText, rules: Rules, forfeit: BotForfeit, sentence: string) =>
  withAdvice(say, rules, forfeit, joinWords(sentence, errorOf(say, forfeit)));

/** Says why a bot can't play. */
export function unplayableCause(
  say: ArenaText,
  rules: Rules,
  bot: Omit<UnplayableBot, "name" | "label" | "origin">,
): string {
  const cause = causeOf(say, rules, bot);
  const notes = (bot.notes ?? []).map((note) => capitalise(noteMessage(say, note)));
  return joinWords(bot.file ? say.because(printable(bot.file), cause) : cause, ...notes);
}

function causeOf(say: ArenaText, rules: Rules, { cause, trial }: Pick<UnplayableBot, "cause" | "trial">): string {
  if (isForfeit(cause)) return trialSentences(say, rules, cause, say.failedTrial(forfeitCause(say, cause)));
  const reason = wordMessage(say.unplayable, cause);
  if (!trial) return reason;
  if (cause[0] === "withdrawn") return `${reason} ${say.firstTime(forfeitCause(say, trial))}`;
  const outcome = trial.detail === "exit 0" ? say.madeNoMove : forfeitCause(say, trial);
  const tried = trialSentences(say, rules, trial, say.triedAsProgram(outcome));
  return joinWords(reason, tried, say.mayNotBeBot);
}

export const noteMessage = (say: ArenaText, note: Note): string => printable(wordMessage(say.notes, note));

export function remarksOf(say: ArenaText, results: TournamentResults): Remarks {
  const { plan, totals, leftOut, othersLeftOut = [], slowBots } = results;
  const notes = plan.entrants.map(({ notes = [] }) => [...notes]);
  // Timings vary, and a finished report must be the same from the same seed.
  for (const [index, seconds] of (totals.isPartial && slowBots) || [])
    notes[index]?.push(["slow", seconds, Math.ceil((seconds * plan.rounds) / 60)]);
  for (const { pair, sides } of totals.pairs) {
    for (const seat of seats) notes[pair[seat]]?.push(...sides[seat].notes.values());
  }
  return {
    leftOut: [...leftOut, ...othersLeftOut].map((bot) => ({
      bot: bot.name,
      cause: unplayableCause(say, plan.rules, bot),
    })),
    notes: plan.entrants.flatMap(({ name }, index) => {
      const messages = new Set(notes[index]?.map((note) => noteMessage(say, note)));
      return [...messages].sort().map((message) => ({ bot: name, message }));
    }),
  };
}

/** The remarks' sentences under their headings. Bots of which the same is said share a sentence. */
export function remarkSections(say: ArenaText, { leftOut, notes }: Remarks): [heading: string, sentences: string[]][] {
  function sentences(remarks: readonly (readonly [bot: string, text: string])[]): string[] {
    const botsByText = new Map<string, string[]>();
    for (const [bot, text] of remarks) getOrCreate(botsByText, text, () => []).push(printable(bot));
    return [...botsByText].map(([text, bots]) => say.because(bots.length > 1 ? say.eachOf(bots) : bots.join(), text));
  }
  const sections: [string, string[]][] = [
    [say.arena.leftOut, sentences(leftOut.map(({ bot, cause }) => [bot, cause]))],
    [say.arena.notes, sentences(notes.map(({ bot, message }) => [bot, message]))],
  ];
  return sections.filter(([, sentences]) => sentences.length > 0);
}

/** The same results with other names for the entrants. Namesakes are numbered, though a ranked bot never renames an opponent. */
export function renamed(results: TournamentResults, nameOf: (entrant: Entrant) => string): TournamentResults {
  const names = results.plan.entrants.map(nameOf);
  const entrants = results.plan.entrants.map((entrant, index) => {
    const name = names[index] ?? "";
    const first = index < results.plan.ranked ? 0 : results.plan.ranked;
    const namesakes = names.slice(first);
    const isShared = namesakes.indexOf(name) !== namesakes.lastIndexOf(name);
    return { ...entrant, name: isShared ? `${name} #${index - first + 1}` : name };
  });
  return { ...results, plan: { ...results.plan, entrants } };
}

/** The same results without the teacher's folders in the entrants' names, since a student has no use for those. */
export const namedForStudents = (results: TournamentResults): TournamentResults =>
  renamed(results, (bot) => membershipOf(bot)?.member ?? bot.label);

/** A long line loses its middle, since an error starts with its kind and often ends with a path. */
const logLine = (line: string) => printable(line.length > 200 ? `${line.slice(0, 100)}…${line.slice(-100)}` : line);

/** The last lines of a bot's log, safe to show. */
export function logLines({ log }: Pick<BotForfeit, "log">, maxLines = 10): string[] {
  const lines = log
    .replaceAll("\t", "  ")
    .split(/\r?\n/)
    .filter((line) => line.trim());
  return lines.slice(-maxLines).map(logLine);
}
