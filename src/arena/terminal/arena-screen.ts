import { isBotName } from "../../bots/catalogue.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { printable } from "../../engine/strings.ts";
import { rps } from "../../ui/command-name.ts";
import type { Display } from "../../ui/terminal/display.ts";
import { aligned, visibleWidth, wrap } from "../../ui/terminal/layout.ts";
import type { Comparison, FinalComparison } from "../compare.ts";
import { termOf } from "../estimate.ts";
import { whyItLoses } from "../habits.ts";
import { type MatchCommand, matchCommand } from "../match-command.ts";
import { plusMinus, signed, signedWhole, withInterval } from "../numbers.ts";
import { decidedShare, type ForfeitReport, type Remarks, type Report, rankEntrants } from "../report.ts";
import type { ArenaText } from "../text/arena.ts";
import type { TournamentResults } from "../totals.ts";
import { caveats, forfeitSummary, forfeitsByBot, logLines, remarkSections, standingCells } from "../wording.ts";

export function arenaScreen(
  say: ArenaText,
  display: Display,
  results: TournamentResults,
  report: Report,
  command: MatchCommand,
): string[] {
  const { colours, columns } = display;
  const { rules, entrants } = results.plan;
  const prose = (text: string) => wrap(text, columns);
  const entrantOf = (name: string) => entrants.find((entrant) => entrant.name === name) ?? { name };
  return [
    ...prose(printable(say.arena.heading(report))),
    ...(report.partial ? prose(say.arena.partial).map(colours.yellow) : []),
    "",
    ...standingsTable(say, display, report),
    "",
    ...(report.standings.length === 1 ? opponentsTable(say, display, results) : []),
    ...prose(say.arena.key(report)).map(colours.dim),
    ...caveats(say, report).flatMap(prose),
    ...troubles(say, display, rules, report),
    ...(results.plan.ranked === 1 ? rankEntrants(results) : []).flatMap((ranked) => [
      "",
      colours.bold(say.habits.title),
      ...whyItLoses(say, rules, ranked).flatMap(prose),
    ]),
    ...worthReplaying(report).flatMap(({ bot, worstMatch: { opponent, number, return: result } }) => [
      "",
      ...prose(printable(say.arena.worstMatch(bot, signedWhole(result), opponent))),
      `  ${colours.cyan(matchCommand(command, [bot, opponent].map(entrantOf), number, rps))}`,
    ]),
  ];
}

/** The bots whose worst match is offered: the user's own if there are at most three, or else the last as an example. */
function worthReplaying({ standings }: Report) {
  const own = standings.filter(({ bot }) => !isBotName(bot));
  if (own.length === 0) return standings.slice(-1);
  return own.length <= 3 ? own : own.slice(-1);
}

/** The forfeits, the bots left out, and the notes. */
export function troubles(
  say: ArenaText,
  display: Display,
  rules: Rules,
  report: Remarks & { readonly forfeits: readonly ForfeitReport[] },
): string[] {
  const { colours, columns } = display;
  return [
    ...forfeitsByBot(report.forfeits).flatMap((forfeit) => [
      "",
      ...wrap(forfeitSummary(say, rules, forfeit), columns).map(colours.red),
      ...logLines(forfeit).map((line) => colours.dim(`  | ${line}`)),
    ]),
    ...remarkLines(say, display, report),
  ];
}

export const listItem = (text: string, columns: number): string[] =>
  wrap(text, columns - 4).map((line, index) => (index ? "    " : "  ") + line);

/** The bots left out, and the notes. */
export function remarkLines(say: ArenaText, { colours, columns }: Display, remarks: Remarks): string[] {
  return remarkSections(say, remarks).flatMap(([heading, sentences]) => [
    "",
    colours.yellow(heading),
    ...sentences.flatMap((sentence) => listItem(sentence, columns)),
  ]);
}

export const differenceOf = (say: ArenaText, { difference, interval }: Comparison): string =>
  withInterval(say, { mean: difference, interval });

export function comparisonScreen(
  say: ArenaText,
  { colours, columns }: Display,
  { plan, totals, comparison }: TournamentResults & { readonly comparison: FinalComparison },
): string[] {
  const { margin, moreMatches, passedOver } = comparison;
  const [newBot = "", oldBot = "", ...field] = plan.entrants.map(({ name }) => printable(name));
  const means = totals.pairs.map(({ moments }) => termOf(moments, 1, 0).mean);
  const rows = field.slice(0, means.length / 2).map((opponent, index) => {
    const newMean = means[index] ?? 0;
    const oldMean = means[index + field.length] ?? 0;
    const difference = newMean - oldMean;
    return { difference, cells: [opponent, signed(say, newMean), signed(say, oldMean), signed(say, difference)] };
  });
  const prose = (text: string) => wrap(text, columns);
  const verdict = prose(say.compare.verdicts[comparison.verdict](newBot, oldBot, margin)).map(colours.bold);
  if (totals.matches === 0) return verdict;
  const played = totals.matches / (2 * field.length);
  const needed = played + moreMatches / (2 * field.length);
  // An estimate from a few passes is often too low, and a high limit costs nothing.
  const plenty = Math.min(1_000_000, 1000 * Math.ceil(needed / 250));
  const nextStep =
    needed > plan.matches ? say.compare.needs(needed, played, plenty) : say.compare.interrupted(needed, played);
  return [
    ...prose(printable(say.compare.heading(field.length, plan.rounds, plan.rules.name, plan.seed))),
    "",
    ...aligned("lrrr", [
      say.compare.columns.map(colours.bold),
      ...rows.sort((x, y) => x.difference - y.difference).map(({ cells }) => cells),
    ]),
    "",
    ...verdict,
    ...prose(say.compare.difference(differenceOf(say, comparison), totals.matches)),
    ...(passedOver.length > 0 ? prose(say.arena.passedOver(passedOver.map(printable))) : []),
    ...(moreMatches ? prose(nextStep) : []),
    ...(comparison.interval ? prose(say.compare.key).map(colours.dim) : []),
  ];
}

/** Lays out a table. Where it is too wide, names lose their beginnings, since files in one folder differ at the end. */
function fitted(
  alignment: string,
  columns: number,
  rowsOf: (shorten: (name: string) => string) => string[][],
): string[] {
  for (let kept = Math.min(columns, 1000); ; kept--) {
    const shorten = (name: string) => ([...name].length > kept ? `…${[...name].slice(1 - kept).join("")}` : name);
    const lines = aligned(alignment, rowsOf(shorten));
    if (kept <= 10 || lines.every((line) => visibleWidth(line) <= columns)) return lines;
  }
}

function standingsTable(say: ArenaText, { colours, columns }: Display, { standings }: Report): string[] {
  return fitted("rlrrrrrl", columns, (shorten) => [
    say.arena.columns.map(colours.bold),
    ...standings.map((row) => {
      const names = { bot: shorten(row.bot), worstOpponent: shorten(row.worstOpponent) };
      return standingCells(say, { ...row, ...names });
    }),
  ]);
}

/** The only ranked bot's result against each opponent, worst first, and then a blank line. */
function opponentsTable(say: ArenaText, { colours, columns }: Display, results: TournamentResults): string[] {
  const heads = rankEntrants(results).flatMap(({ opponents }) => [...opponents.values()]);
  const lines = fitted("lrrrr", columns, (shorten) => [
    say.arena.opponentColumns.map(colours.bold),
    ...heads.map((head) => {
      const share = decidedShare([head]);
      return [
        printable(shorten(head.opponent.name)),
        signed(say, head.mean) + (head.side.forfeits.size > 0 ? "*" : ""),
        plusMinus(say, head),
        `${head.side.matchesWon}/${head.totals.moments.matches}`,
        share === null ? "" : say.percent(share),
      ];
    }),
  ]);
  return [...lines, ""];
}
