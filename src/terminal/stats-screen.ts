import { counterTo, type Habit, isShift } from "../core/habits/habit.ts";
import { shortMenu } from "../core/language/answer.ts";
import type { StatsText } from "../core/language/stats.ts";
import { excerpt } from "../core/language/text.ts";
import { signName, wordsOf } from "../core/language/words.ts";
import { standardRules } from "../core/rules/built-in.ts";
import { optimalMix } from "../core/rules/mix.ts";
import type { Rules } from "../core/rules/rules.ts";
import { leadOf, type Reactions, type Statistics, type Style } from "../core/solo/statistics.ts";
import { aligned, bar } from "./columns.ts";
import { type Display, wrap } from "./display.ts";

const levels = "▁▂▃▄▅▆▇█";

/** What `rps stats` shows. */
export function statsScreen(say: StatsText, display: Display, statistics: Statistics): string[] {
  const { stats } = say;
  const { colours, columns } = display;
  const weighted = statistics.points !== undefined;
  const prose = (text: string) => wrap(text, Math.min(columns, 100) - 2);
  const section = (title: string, lines: string[]) => ["", colours.bold(title), ...lines.map((line) => `  ${line}`)];

  function shareCells(count: number, of: number): string[] {
    const share = of ? count / of : 0;
    return [bar(display, share), say.percent(share), colours.dim(String(count))];
  }

  function record(): string[] {
    const rows = statistics.opponents.map((row) => [
      excerpt(row.name, 20),
      ...[row.wins, row.losses, row.ties].map(String),
      ...(weighted ? [(row.points ?? [row.wins, row.losses]).join("–")] : []),
      stats.lead(Math.sign(leadOf(row)), row.beyondLuck),
    ]);
    const headings = [...stats.recordColumns, ...(weighted ? [stats.points] : [])];
    return aligned(weighted ? "lrrrrl" : "lrrrl", [headings.map(colours.dim), ...rows]);
  }

  /** Beside each share is the optimal one, where those differ from sign to sign. */
  function signRows({ rules, signs }: Style): string[] {
    const mix = optimalMix(rules);
    const isEven = new Set(Object.values(mix)).size === 1;
    const played = signs.reduce((sum, [, count]) => sum + count, 0);
    const shown = signs.filter(([, count]) => count > 0 || signs.length <= shortMenu);
    const rows = shown.map(([sign, count]) => [
      signName(sign, say.language, rules),
      ...shareCells(count, played),
      isEven ? "" : colours.dim(stats.optimal(say.percent(mix[sign] ?? 0))),
    ]);
    const unplayed = signs.length - shown.length;
    return [...aligned("llrrl", rows), ...(unplayed ? [colours.dim(stats.unplayed(unplayed))] : [])];
  }

  function style(own: Style): string[] {
    const { label, rules, after, habits } = own;
    const isPlain = statistics.styles.length === 1 && label in standardRules;
    const titled = (title: string) => (isPlain ? title : `${title} (${excerpt(label)})`);
    const reactions = (["win", "loss", "tie"] as const).flatMap((outcome) => {
      const counts = Object.entries(after[outcome]) as [keyof Reactions, number][];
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
      ...counterAdvice(say, rules, habit).flatMap(prose).map(colours.green),
    ]);
    return [
      ...section(titled(stats.signs), signRows(own)),
      ...section(titled(stats.next), [...aligned("lllrr", reactions), ...prose(key).map(colours.dim)]),
      ...section(titled(stats.habits), named.length ? named : prose(stats.noHabits)),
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

  return [
    ...prose(stats.total(statistics)).map(colours.bold),
    ...prose(stats.verdict(leadOf(statistics), statistics.beyondLuck, weighted)),
    ...section(stats.record, record()),
    ...statistics.styles.flatMap(style),
    ...trend(),
  ];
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
