import type { CsvRow } from "../csv.ts";
import type { ArenaText } from "../language/arena.ts";
import { leftOutEntrants } from "./feedback.ts";
import { type Report, rankOf } from "./report.ts";
import type { TournamentResults } from "./totals.ts";
import { unplayableCause } from "./wording.ts";

const headings =
  "bot mean low high worst worst_opponent matches matches_won decided_won forfeits touched_by_forfeit partial rank name cause";

/** A row for every entrant. One that was left out has no rank, and has its cause. `name` is without its class. */
export function spreadsheetRows(say: ArenaText, results: TournamentResults, { standings, partial }: Report): CsvRow[] {
  const { entrants, rules } = results.plan;
  const memberNames = new Map(entrants.map(({ name, member }) => [name, member]));
  const ranked = standings.map((row) => [
    ...[row.bot, row.mean, ...(row.interval ?? [null, null]), row.worst, row.worstOpponent],
    ...[row.matches, row.matchesWon, row.decidedWon, row.forfeits, row.touchedByForfeit],
    ...[partial, rankOf(standings, row), memberNames.get(row.bot) ?? row.bot, null],
  ]);
  const noFigures = Array(10).fill(null);
  const leftOut = leftOutEntrants(results).map((bot) => [
    ...[bot.name, ...noFigures],
    ...[partial, null, bot.member ?? bot.name, unplayableCause(say, rules, bot)],
  ]);
  return [headings.split(" "), ...ranked, ...leftOut];
}
