import type { CsvRow } from "../csv.ts";
import type { ArenaText } from "../language/arena.ts";
import { word } from "../language/languages.ts";
import { printable } from "../language/text.ts";
import { obtain } from "../lookup.ts";
import type { Rules } from "../rules/rules.ts";
import type { BotForfeit, Note, Refusal } from "./entrant.ts";
import { margin, signed } from "./estimate.ts";
import type { ForfeitReport, Remarks, Report, Standing } from "./report.ts";
import type { Results } from "./tally.ts";

// The parts of a report that the terminal and the page word alike.

/** The cells under `say.arena.columns`. */
export function standingCells(say: ArenaText, standing: Standing, rank: number): string[] {
  return [
    String(rank),
    printable(standing.bot),
    signed(say, standing.mean) + (standing.touchedByForfeit ? "*" : ""),
    margin(say, standing),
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
    const [above, run] = [standings[index - 1], runs.at(-1)];
    if (!above || !isLevel(above)) continue;
    if (run?.at(-1) === above && run.every(isLevel)) run.push(standing);
    else runs.push([above, standing]);
  }
  return runs;
}

/** What a reader must know before trusting the order. */
export function caveats({ arena }: ArenaText, { standings }: Report): string[] {
  const level = levelRuns(standings).map((run) => arena.level(run.map(({ bot }) => printable(bot))));
  return [
    ...(standings.some(({ interval }) => !interval) ? [arena.noIntervals] : level),
    ...(standings.some(({ touchedByForfeit }) => touchedByForfeit) ? [arena.touched] : []),
  ];
}

/** One entry for each bot and reason, with its first forfeit as the example. */
export function forfeitsByBot(forfeits: readonly ForfeitReport[]): ForfeitReport[] {
  const entries = new Map<string, ForfeitReport>();
  for (const forfeit of forfeits) {
    const first = entries.get(forfeit.reason + forfeit.bot);
    entries.set(forfeit.reason + forfeit.bot, first ? { ...first, count: first.count + forfeit.count } : forfeit);
  }
  return [...entries.values()];
}

const forfeitCause = (say: ArenaText, { reason, round, detail, cure }: BotForfeit) =>
  cure === "factory" ? say.madeNoBot : say.inRound(say.reasons[reason](printable(detail)), round);

const withCure = (say: ArenaText, { signs }: Rules, { cure }: BotForfeit, sentence: string) =>
  cure ? `${sentence} ${say.cures[cure](signs)}` : sentence;

/** Of one match. */
export const forfeitSentence = (say: ArenaText, rules: Rules, bot: string, forfeit: BotForfeit): string =>
  withCure(say, rules, forfeit, say.failed(printable(bot), forfeitCause(say, forfeit)));

/** Of all of a bot's matches that it forfeited for one reason. */
export function forfeitSummary(say: ArenaText, rules: Rules, forfeit: ForfeitReport): string {
  const [bot, opponent] = [printable(forfeit.bot), printable(forfeit.opponent)];
  return withCure(say, rules, forfeit, say.arena.forfeited(bot, forfeit.count, opponent, forfeitCause(say, forfeit)));
}

/** A stack trace in one line: its message, and the innermost place in it, as Python, Node and Java write them. */
function gistOf(forfeit: BotForfeit): string {
  const lines = logLines(forfeit, Number.POSITIVE_INFINITY);
  const place = lines.findLast((line) => /^\s+File "/.test(line)) ?? lines.find((line) => /^\s+at /.test(line));
  return [lines.findLast((line) => /^\S/.test(line)), place && `(${place.trim()})`].filter(Boolean).join(" ");
}

export function refusalCause(say: ArenaText, rules: Rules, { cause, file }: Refusal): string {
  if (!("round" in cause)) {
    const sentence = word(say.unplayable, cause);
    return file ? say.because(printable(file), sentence) : sentence;
  }
  const sentence = withCure(say, rules, cause, say.failedTrial(forfeitCause(say, cause)));
  return cause.reason === "crash" ? `${sentence} ${gistOf(cause)}`.trim() : sentence;
}

export const noteMessage = (say: ArenaText, note: Note): string => printable(word(say.notes, note));

export function remarksOf(say: ArenaText, { plan, tallies, leftOut }: Results): Remarks {
  const notes = plan.entrants.map(({ notes = [] }) => [...notes]);
  for (const { pair, sides } of tallies.pairs)
    for (const seat of [0, 1] as const) notes[pair[seat]]?.push(...sides[seat].notes.values());
  return {
    leftOut: leftOut.map((refusal) => ({ bot: refusal.name, cause: refusalCause(say, plan.rules, refusal) })),
    notes: plan.entrants.flatMap(({ name }, place) =>
      [...new Set(notes[place]?.map((note) => noteMessage(say, note)))]
        .sort()
        .map((message) => ({ bot: name, message })),
    ),
  };
}

/** The remarks' sentences under their headings. Bots of which the same is said share a sentence. */
export function remarkSections(say: ArenaText, { leftOut, notes }: Remarks): [heading: string, sentences: string[]][] {
  function sentences(remarks: readonly (readonly [bot: string, text: string])[]): string[] {
    const botsByText = new Map<string, string[]>();
    for (const [bot, text] of remarks) obtain(botsByText, text, () => []).push(printable(bot));
    return [...botsByText].map(([text, bots]) => say.because(bots.join(", "), text));
  }
  const sections: [string, string[]][] = [
    [say.arena.leftOut, sentences(leftOut.map(({ bot, cause }) => [bot, cause]))],
    [say.arena.notes, sentences(notes.map(({ bot, message }) => [bot, message]))],
  ];
  return sections.filter(([, sentences]) => sentences.length > 0);
}

/** The last lines of a bot's log, safe to show. */
export function logLines({ log }: Pick<BotForfeit, "log">, most = 10): string[] {
  const lines = log
    .replaceAll("\t", "  ")
    .split(/\r?\n/)
    .filter((line) => line.trim());
  return lines.slice(-most).map((line) => printable(line.slice(0, 200)));
}

const headings =
  "bot mean low high worst worst_opponent matches matches_won decided_won forfeits touched_by_forfeit partial";

/** The standings, one bot a row. */
export function standingRows({ standings, partial }: Report): CsvRow[] {
  const rows = standings.map((row) => [
    row.bot,
    row.mean,
    ...(row.interval ?? [null, null]),
    row.worst,
    row.worstOpponent,
    row.matches,
    row.matchesWon,
    row.decidedWon,
    row.forfeits,
    row.touchedByForfeit,
    partial,
  ]);
  return [headings.split(" "), ...rows];
}
