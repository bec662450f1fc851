import { csvRow } from "../io/csv.ts";
import type { Report } from "./report.ts";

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
