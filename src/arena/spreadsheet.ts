import { capitalise } from "../engine/strings.ts";
import type { CsvRow } from "../ui/csv.ts";
import { shortNameOf } from "./entrant.ts";
import { unrankedEntrants } from "./feedback.ts";
import type { Report } from "./report.ts";
import type { ArenaText } from "./text/arena.ts";
import type { TournamentResults } from "./totals.ts";
import { unplayableCause } from "./wording.ts";

const figureHeadings =
  "mean low high worst worst_opponent matches matches_won decided_won forfeits touched_by_forfeit".split(" ");

/** A row for every entrant. One that was left out has no rank, and has its cause. `name` is without its class. */
export function spreadsheetRows(say: ArenaText, results: TournamentResults, report: Report): CsvRow[] {
  const { standings, partial, notes } = report;
  const { entrants, rules } = results.plan;
  const memberNames = new Map(entrants.map((bot) => [bot.name, shortNameOf(bot)]));
  const notesOn = (name: string) => notes.filter(({ bot }) => bot === name).map(({ message }) => capitalise(message));
  const ranked = standings.map((row) => [
    ...[row.bot, row.mean, ...(row.interval ?? [null, null]), row.worst, row.worstOpponent],
    ...[row.matches, row.matchesWon, row.decidedWon, row.forfeits, row.touchedByForfeit],
    ...[partial, row.rank, memberNames.get(row.bot) ?? row.bot, null, notesOn(row.bot).join(" ")],
  ]);
  const noFigures = figureHeadings.map(() => null);
  const leftOut = unrankedEntrants(results).map((bot) => [
    ...[bot.name, ...noFigures],
    ...[partial, null, shortNameOf(bot), unplayableCause(say, rules, bot), null],
  ]);
  return [["bot", ...figureHeadings, "partial", "rank", "name", "cause", "notes"], ...ranked, ...leftOut];
}
