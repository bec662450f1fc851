import type { Report } from "../core/arena/report.ts";
import { caveats, forfeitSummary, forfeitsByBot, logLines, standingCells } from "../core/arena/wording.ts";
import type { ArenaText } from "../core/language/arena.ts";
import { printable } from "../core/language/text.ts";
import { aligned, visibleWidth } from "./columns.ts";
import { type Display, wrap } from "./display.ts";

export function arenaScreen(say: ArenaText, display: Display, report: Report): string[] {
  const { colours, columns } = display;
  const prose = (text: string) => wrap(text, columns);
  return [
    ...prose(printable(say.arena.terms(report))),
    ...(report.partial ? prose(say.arena.partial).map(colours.yellow) : []),
    "",
    ...standingsTable(say, display, report),
    "",
    ...prose(say.arena.key(report)).map(colours.dim),
    ...caveats(say, report).flatMap(prose),
    ...forfeitsByBot(report).flatMap((forfeit) => [
      "",
      ...prose(forfeitSummary(say, forfeit)).map(colours.red),
      ...logLines(forfeit).map((line) => colours.dim(`  | ${line}`)),
    ]),
  ];
}

/** Where the aligned is too wide, names lose their beginnings, since files in one folder differ at the end. */
function standingsTable(say: ArenaText, { colours, columns }: Display, { standings }: Report): string[] {
  for (let kept = Math.min(columns, 1000); ; kept--) {
    const clip = (name: string) => ([...name].length > kept ? `…${[...name].slice(1 - kept).join("")}` : name);
    const rows = standings.map((row, index) =>
      standingCells(say, { ...row, bot: clip(row.bot), worstOpponent: clip(row.worstOpponent) }, index + 1),
    );
    const lines = aligned("rlrrrrrl", [say.arena.columns.map(colours.bold), ...rows]);
    if (kept <= 10 || lines.every((line) => visibleWidth(line) <= columns)) return lines;
  }
}
