import type { Report } from "../arena/report.ts";
import { caveats, forfeitSummary, forfeitsByBot, logLines, standingCells } from "../arena/wording.ts";
import type { Catalogue } from "../language/languages.ts";
import { printable } from "../language/text.ts";
import { type Display, wrap } from "./display.ts";
import { table } from "./table.ts";

export function arenaScreen(say: Catalogue, { colours, columns }: Display, report: Report): string[] {
  const prose = (text: string) => wrap(text, columns);
  const rows = report.standings.map((standing, index) => standingCells(say, standing, index + 1));
  return [
    ...prose(printable(say.arena.terms(report))),
    ...(report.partial ? prose(say.arena.partial).map(colours.yellow) : []),
    "",
    ...table("rlrrrrrl", [say.arena.columns.map(colours.bold), ...rows]),
    "",
    ...prose(say.arena.key).map(colours.dim),
    ...caveats(say, report).flatMap(prose),
    ...forfeitsByBot(report).flatMap((forfeit) => [
      "",
      ...prose(forfeitSummary(say, forfeit)).map(colours.red),
      ...logLines(forfeit).map((line) => colours.dim(`  | ${line}`)),
    ]),
  ];
}
