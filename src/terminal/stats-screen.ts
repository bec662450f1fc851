import { counterTo, type Habit, isShift, shifts } from "../core/habits/habit.ts";
import type { StatsText } from "../core/language/stats.ts";
import { excerpt } from "../core/language/text.ts";
import type { Rules } from "../core/rules/rules.ts";
import type { Results, Statistics, Style } from "../core/solo/statistics.ts";
import { aligned } from "./columns.ts";
import { type Display, wrap } from "./display.ts";

const levels = "▁▂▃▄▅▆▇█";

/** What `rps stats` shows. */
export function statsScreen(say: StatsText, { colours, columns }: Display, statistics: Statistics): string[] {
  const { stats } = say;
  const barWidth = Math.max(4, Math.min(20, columns - 50));
  const prose = (text: string) => wrap(text, Math.min(columns, 100) - 2);
  const section = (title: string, lines: string[]) => ["", colours.bold(title), ...lines.map((line) => `  ${line}`)];

  function bar(count: number, of: number): string[] {
    const share = of ? count / of : 0;
    const filled = Math.round(share * barWidth);
    return [
      colours.cyan("█".repeat(filled)) + colours.dim("░".repeat(barWidth - filled)),
      say.percent(share),
      colours.dim(String(count)),
    ];
  }

  function record(): string[] {
    const lead = ({ wins, losses, beyondLuck }: Results) => stats.lead(Math.sign(wins - losses), beyondLuck);
    const rows = statistics.opponents.map((row) => [
      excerpt(row.name, 20),
      ...[row.wins, row.losses, row.ties].map(String),
      lead(row),
    ]);
    return aligned("lrrrl", [stats.recordColumns.map(colours.dim), ...rows]);
  }

  function style({ rules, signs, after, habits }: Style): string[] {
    const titled = (title: string) => (statistics.styles.length > 1 ? `${title} (${rules.name})` : title);
    const played = signs.reduce((sum, [, count]) => sum + count, 0);
    const reactions = (["win", "loss", "tie"] as const).flatMap((outcome) => {
      const counts = after[outcome];
      const all = counts.stay + counts.up + counts.down;
      return shifts.map((shift, index) => [
        index ? "" : stats.after[outcome],
        stats.shifts[shift],
        ...bar(counts[shift], all),
      ]);
    });
    const named = habits.flatMap((habit) => [
      ...prose(say.habit(habit)),
      ...prose(counterAdvice(say, rules, habit)).map(colours.green),
    ]);
    return [
      ...section(
        titled(stats.signs),
        aligned(
          "llrr",
          signs.map(([sign, count]) => [say.signs[sign], ...bar(count, played)]),
        ),
      ),
      ...section(titled(stats.next), [...aligned("lllrr", reactions), ...prose(stats.shiftKey).map(colours.dim)]),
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
      ...prose(stats.trendKey(roundsEach, reach)).map(colours.dim),
    ]);
  }

  return [
    ...prose(stats.total(statistics)).map(colours.bold),
    ...prose(stats.verdict(statistics.wins - statistics.losses, statistics.beyondLuck)),
    ...section(stats.record, record()),
    ...statistics.styles.flatMap(style),
    ...trend(),
  ];
}

function counterAdvice({ stats }: StatsText, rules: Rules, { next }: Habit): string {
  if (!isShift(next)) return stats.counter(counterTo(rules, next));
  return stats.counterByLast(rules.signs.map((last) => [last, counterTo(rules, next, last)]));
}
