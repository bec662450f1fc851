import { csvRow } from "../csv.ts";
import type { ArenaText } from "../language/arena.ts";
import { printable } from "../language/text.ts";
import type { BotForfeit } from "./entrant.ts";
import type { Estimate } from "./estimate.ts";
import type { ForfeitReport, Report, Standing } from "./report.ts";

// The parts of a report that the terminal and the page word alike.

export function signed(say: ArenaText, value: number): string {
  if (Math.abs(value) < 0.05) return say.decimal(0);
  return (value > 0 ? "+" : "-") + say.decimal(Math.abs(value));
}

export const margin = (say: ArenaText, { mean, interval }: Estimate): string =>
  interval ? `±${say.decimal(interval[1] - mean)}` : "";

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
export function forfeitsByBot({ forfeits }: Report): ForfeitReport[] {
  const entries = new Map<string, ForfeitReport>();
  for (const forfeit of forfeits) {
    const first = entries.get(forfeit.reason + forfeit.bot);
    entries.set(forfeit.reason + forfeit.bot, first ? { ...first, count: first.count + forfeit.count } : forfeit);
  }
  return [...entries.values()];
}

export function forfeitCause({ arena }: ArenaText, { reason, round, detail }: BotForfeit): string {
  return arena.inRound(arena.reasons[reason](printable(detail)), round);
}

export function forfeitSummary(say: ArenaText, forfeit: ForfeitReport): string {
  return say.arena.forfeited(
    printable(forfeit.bot),
    forfeit.count,
    printable(forfeit.opponent),
    forfeitCause(say, forfeit),
  );
}

/** The last lines of a bot's log, safe to show. */
export function logLines({ log }: Pick<BotForfeit, "log">): string[] {
  const lines = log
    .replaceAll("\t", "  ")
    .split(/\r?\n/)
    .filter((line) => line.trim());
  return lines.slice(-10).map((line) => printable(line.slice(0, 200)));
}

const headings =
  "bot mean low high worst worst_opponent matches matches_won decided_won forfeits touched_by_forfeit partial";

/** The standings, one bot a row. */
export function reportCsv({ standings, partial }: Report): string {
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
  return [headings.split(" "), ...rows].map(csvRow).join("");
}
