import { counterTo, type Habit, isShift } from "../core/habits/habit.ts";
import { shortMenu } from "../core/language/answer.ts";
import type { StatsText } from "../core/language/stats.ts";
import { excerpt } from "../core/language/text.ts";
import { signName, wordsOf } from "../core/language/words.ts";
import { standardRules } from "../core/rules/built-in.ts";
import { optimalMix } from "../core/rules/mix.ts";
import type { Rules } from "../core/rules/rules.ts";
import { describeLead, summarise } from "../core/solo/debrief.ts";
import { reactionsWorthShowing, type Statistics, type Style, signsWorthShowing } from "../core/solo/statistics.ts";
import { aligned, bar } from "./columns.ts";
import { type Display, wrap } from "./display.ts";

const levels = "▁▂▃▄▅▆▇█";

/** What `rps stats` shows. */
export function statsScreen(say: StatsText, display: Display, statistics: Statistics): string[] {
  const { stats } = say;
  const { colours } = display;
  const weighted = statistics.points !== undefined;
  const prose = (text: string) => proseIn(display, text);
  const section = (title: string, lines: string[]) => sectionIn(display, title, lines);

  function shareCells(count: number, of: number): string[] {
    const share = of ? count / of : 0;
    return [bar(display, share), say.percent(share), colours.dim(String(count))];
  }

  function record(): string[] {
    const rows = statistics.opponents.map((row) => [
      excerpt(row.name, 20),
      ...[row.wins, row.losses, row.ties].map(String),
      ...(weighted ? [(row.points ?? [row.wins, row.losses]).join("–")] : []),
      describeLead(say, row),
    ]);
    const headings = [...stats.recordColumns, ...(weighted ? [stats.points] : [])];
    return aligned(weighted ? "lrrrrl" : "lrrrl", [headings.map(colours.dim), ...rows]);
  }

  /** Beside each share is the optimal one, where those differ from sign to sign. */
  function signRows(style: Style): string[] {
    const mix = optimalMix(style.rules);
    const isEven = new Set(Object.values(mix)).size === 1;
    const rows = signsWorthShowing(style).map(([sign, count]) => [
      signName(sign, say.language, style.rules),
      ...shareCells(count, style.rounds),
      isEven ? "" : colours.dim(stats.optimal(say.percent(mix[sign] ?? 0))),
    ]);
    return aligned("llrrl", rows);
  }

  function details(style: Style): string[] {
    const { label, rules, habits } = style;
    const isPlain = statistics.styles.length === 1 && label in standardRules;
    const titled = (title: string) => (isPlain ? title : `${title} (${excerpt(label)})`);
    const reactions = reactionsWorthShowing(style).flatMap(([outcome, counts]) => {
      const all = counts.reduce((sum, [, count]) => sum + count, 0);
      return counts.map(([shift, count], index) => [
        index ? "" : stats.after[outcome],
        stats.shifts[shift],
        ...shareCells(count, all),
      ]);
    });
    const key = rules.ties ? `${stats.shiftKey} ${stats.acrossKey}` : stats.shiftKey;
    const named = habits.flatMap((habit) => [
      ...prose(say.habit(habit, wordsOf(rules, say.language))),
      ...counterAdvice(say, rules, habit).flatMap(prose).map(colours.dim),
    ]);
    return [
      ...section(titled(stats.signs), signRows(style)),
      ...section(
        titled(stats.next),
        reactions.length ? [...aligned("lllrr", reactions), ...prose(key).map(colours.dim)] : [],
      ),
      ...section(titled(stats.habits), named),
    ];
  }

  function trend(): string[] {
    const { netPer100, roundsEach } = statistics.trend;
    if (netPer100.length < 2) return [];
    const reach = Math.max(20, ...netPer100.map(Math.abs));
    const marks = netPer100.map((net) => levels[Math.round(((net + reach) / (2 * reach)) * (levels.length - 1))]);
    return section(stats.trend, [
      colours.cyan(marks.join("")),
      ...prose(stats.trendKey(roundsEach, reach, weighted)).map(colours.dim),
    ]);
  }

  // What matters most comes last, where it is still on the screen.
  const summary = summarise(say, statistics);
  return [
    ...statistics.styles.flatMap(details),
    ...trend(),
    ...section(stats.record, [...record(), ...summary.record.flatMap(prose)]),
    ...tellLines(say, display, summary.tell),
    ...section(stats.readability, summary.readability.flatMap(prose)),
  ].slice(1);
}

const proseIn = ({ columns }: Display, text: string) => wrap(text, Math.min(columns, 100) - 2);

/** Nothing, if it has no lines. */
const sectionIn = ({ colours }: Display, title: string, lines: string[]) =>
  lines.length > 0 ? ["", colours.bold(title), ...lines.map((line) => `  ${line}`)] : [];

/** The last of several sentences is the advice. */
export function tellLines(say: StatsText, display: Display, sentences: readonly string[]): string[] {
  const paint = (index: number) => (index > 0 && index === sentences.length - 1 ? display.colours.green : String);
  return sectionIn(
    display,
    say.tell.title,
    sentences.flatMap((sentence, index) => proseIn(display, sentence).map((line) => paint(index)(line))),
  );
}

/** No sentence where nothing gains from the habit, or where the list would be too long to use. */
function counterAdvice({ stats, language }: StatsText, rules: Rules, { next }: Habit): string[] {
  const words = wordsOf(rules, language);
  if (!isShift(next)) {
    const counter = counterTo(rules, next);
    return counter ? [stats.counter(words.inSentence(counter))] : [];
  }
  const replies = rules.signs.flatMap((last) => {
    const counter = counterTo(rules, next, last);
    return counter ? [[last, counter] as const] : [];
  });
  return replies.length > 0 && replies.length <= shortMenu ? [stats.counterByLast(replies, words)] : [];
}
