import { lookUp } from "../../engine/collections.ts";
import { wordsOf } from "../../engine/language/words.ts";
import { isEvenMix, optimalMix } from "../../engine/rules/mix.ts";
import { capitalise, excerpt } from "../../engine/strings.ts";
import type { Display } from "../../ui/terminal/display.ts";
import { aligned, bar, paragraph, wrap } from "../../ui/terminal/layout.ts";
import type { Debrief } from "../debrief.ts";
import { isRungClearedOf } from "../ladder/ladder.ts";
import { describeProgress } from "../ladder/wording.ts";
import { type RuleSetStatistics, type Statistics, signsWorthShowing } from "../statistics/statistics.ts";
import { describeLead, overallTell, summarise } from "../statistics/summary.ts";
import { chartReach } from "../statistics/trend.ts";
import { exampleInEmoji, linesToShare } from "../tell-example.ts";
import type { LadderText } from "../text/ladder.ts";
import type { StatsText } from "../text/stats.ts";

const levels = "▁▂▃▄▅▆▇█";
/** The short screen has only this many lines for opponents, so that it fits 24. */
const opponentLines = 4;

const prose = ({ columns }: Display, text: string) => wrap(text, Math.min(columns, 100) - 2);

/** A titled section, or nothing if it has no lines. */
const section = ({ colours }: Display, title: string, lines: string[]) =>
  lines.length > 0 ? ["", colours.bold(title), ...lines.map((line) => `  ${line}`)] : [];

const proseSection = (display: Display, title: string, sentences: readonly string[]) =>
  section(
    display,
    title,
    sentences.flatMap((sentence) => prose(display, sentence)),
  );

/** The owl, with its words beside it. The first paragraph is in bold. */
export function owlSays(display: Display, [first = "", ...rest]: readonly string[], face = "{O,O}"): string[] {
  const owl = `${face}  `;
  const width = Math.min(display.columns, 100) - 2 - owl.length;
  const lines = [...paragraph(first, width, display.colours.bold), ...rest.flatMap((text) => paragraph(text, width))];
  return lines.map((line, index) => (index === 0 ? display.colours.magenta(owl) : " ".repeat(owl.length)) + line);
}

export function tellLines(
  display: Display,
  say: StatsText,
  title: string,
  { rules, tell, sentences, guesses }: Debrief,
): string[] {
  const [first = "", ...rest] = sentences;
  const example = tell && display.canDraw ? exampleInEmoji(say, rules, tell) : "";
  const score = guesses ? say.tell.guesses(guesses) : "";
  return section(display, title, owlSays(display, [first, example, rest.join(" "), score]));
}

/** Text for the player to copy, under a heading. The terminal wraps it, so that a copy has no stray line breaks. */
export const shareLines = ({ colours }: Display, say: StatsText, lines: readonly string[]): string[] =>
  lines.length > 0 ? ["", colours.dim(say.tell.toShare), ...lines] : [];

/** What `rps stats` shows: one screen, and with `all`, the detail after it. */
export function statsScreen(say: LadderText, display: Display, statistics: Statistics, all: boolean): string[] {
  const { stats } = say;
  const summary = summarise(say, statistics);
  const tell = overallTell(say, statistics);
  const fits = all || statistics.record.length <= opponentLines;
  const opponents = fits ? statistics.record : statistics.record.slice(0, opponentLines - 1);
  const overview = [
    ...section(display, stats.record, [
      ...prose(display, summary.record.join(" ")),
      ...opponentRows(say, display, opponents, statistics),
      ...(fits ? [] : [stats.others(statistics.record.length - opponents.length)]),
    ]),
    ...proseSection(display, say.ladder.title, [describeProgress(say, statistics.ladder)]),
    ...tellLines(display, say, tell.title, tell),
    ...proseSection(display, stats.readability, summary.readability),
  ].slice(1);
  if (!all) return [...overview, "", ...paragraph(stats.more, display.columns, display.colours.dim)];
  const isNamed = statistics.byRules.some(({ label }) => label !== "classic");
  const details = statistics.byRules.flatMap((played) => ruleSetSections(say, display, played, isNamed));
  return [
    ...overview,
    ...details,
    ...trendSection(say, display, statistics),
    ...shareLines(display, say, linesToShare(say, tell)),
  ];
}

function opponentRows(
  say: LadderText,
  { colours }: Display,
  opponents: Statistics["record"],
  { points, ladder }: Statistics,
) {
  const weighted = points !== undefined;
  function nameOf(opponent: string): string {
    if (opponent === "reader") return capitalise(say.owl.name);
    if (opponent === "puzzle") return say.stats.puzzles;
    return lookUp(say.characters, opponent)?.name ?? excerpt(opponent, 20);
  }
  function verdictOn(row: Statistics["record"][number]): string {
    if (!row.isTries) return describeLead(say, row);
    return row.name === "puzzle" ? "" : say.stats.rung(isRungClearedOf(ladder, row.name));
  }
  const rows = opponents.map((row) => [
    nameOf(row.name),
    ...[row.wins, row.losses, row.ties].map(String),
    ...(weighted ? [(row.points ?? [row.wins, row.losses]).join("–")] : []),
    verdictOn(row),
  ]);
  const headings = [...say.stats.recordColumns, ...(weighted ? [say.stats.points] : [])];
  return aligned(weighted ? "lrrrrl" : "lrrrl", [headings.map(colours.dim), ...rows]);
}

/** Each sign's share, beside the optimal one where those differ from sign to sign. Then the habits. */
function ruleSetSections(say: StatsText, display: Display, played: RuleSetStatistics, isNamed: boolean): string[] {
  const { label, rules, habits, rounds } = played;
  const { dim } = display.colours;
  const words = wordsOf(rules, say.language);
  const mix = optimalMix(rules);
  const isEven = isEvenMix(rules);
  const titled = (title: string) => (isNamed ? `${title} (${excerpt(label)})` : title);
  const rows = signsWorthShowing(played).map(([sign, count]) => [
    words.name(sign),
    bar(display, count / rounds),
    say.percent(count / rounds),
    dim(String(count)),
    isEven ? "" : dim(say.stats.optimal(say.percent(mix[sign] ?? 0))),
  ]);
  return [
    ...section(display, titled(say.stats.signs), aligned("llrrl", rows)),
    ...proseSection(
      display,
      titled(say.stats.habits),
      habits.map((habit) => say.habit(habit, words)),
    ),
  ];
}

function trendSection({ stats }: StatsText, display: Display, { trend, points }: Statistics): string[] {
  const { netPer100, roundsEach } = trend;
  if (netPer100.length < 2) return [];
  const reach = chartReach(netPer100);
  const marks = netPer100.map((net) => levels[Math.round(((net + reach) / (2 * reach)) * (levels.length - 1))]);
  return section(display, stats.trend, [
    display.colours.cyan(marks.join("")),
    ...prose(display, stats.trendKey(roundsEach, reach, points !== undefined)).map(display.colours.dim),
  ]);
}
