import { obtain } from "../lookup.ts";
import { optimalMix } from "../rules/mix.ts";
import { perRules, type Rules, type Sign } from "../rules/rules.ts";
import { falseAlarmOdds, logEvidence } from "./evidence.ts";
import { type Habit, type Shift, type Situation, shifts, signsMeant } from "./habit.ts";
import { type Cell, type Count, families, type Row, type Tally, total } from "./tally.ts";

/**
 * How often a player with no habits gives a response. That player follows the optimal mix, except that every sign is
 * allowed half an even share, so that trying a poor one now and then isn't called a habit.
 */
export const oddsOf = perRules((rules) => {
  const mix = optimalMix(rules);
  const known = new Map<string, number>();
  const share = (sign: Sign) => Math.max(mix[sign] ?? 0, 0.5 / rules.signs.length);
  return (next: Sign | Shift, last: Sign | undefined) =>
    obtain(known, `${last} ${next}`, () => signsMeant(rules, next, last).reduce((sum, sign) => sum + share(sign), 0));
});

export function byResponse(counts: Row["counts"]): Map<Sign | Shift, Count[]> {
  const grouped = new Map<Sign | Shift, Count[]>();
  for (const count of counts.values()) if (count.next) obtain(grouped, count.next, () => []).push(count);
  return grouped;
}

interface Finding {
  readonly habit: Habit;
  /** The log of how far the evidence exceeds what is required, with some of the hits set aside. */
  margin(setAside: number): number;
  /** The rounds that bear it out. */
  readonly hits: readonly Count[];
}

/** The row's response that most stands out from chance, if it stands out enough. */
function test(rules: Rules, { family, after, counts }: Row, ruleSets: number): Finding | undefined {
  const odds = oddsOf(rules);

  // The allowance for false alarms is split among the rule sets, then the families, then each family's habits.
  const habitsInFamily = family.fields.reduce(
    (count, field) => count * (field === "outcome" || field === "shift" ? 3 : rules.signs.length),
    (family.response === "sign" ? rules.signs : shifts).length,
  );
  const required = falseAlarmOdds * Math.max(2, ruleSets) * families.length * habitsInFamily;
  const of = total([...counts.values()]);
  const findings = [...byResponse(counts)].map(([next, hits]): Finding => {
    const times = total(hits);
    const margin = (setAside: number) => {
      const won = hits.map((hit) => [1 / odds(next, hit.last), hit.times * (1 - setAside / times)] as const);
      return logEvidence([...won, [0, of - times]]) - Math.log(required);
    };
    return { habit: { after, next, times, of }, margin, hits };
  });
  return strongestFirst(findings.filter(({ margin }) => margin(0) >= 0))[0];
}

const strongestFirst = (findings: Finding[]) => findings.sort((a, b) => b.margin(0) - a.margin(0));

/**
 * The habits that stand out from chance, strongest first, without those that rest on the rounds of a stronger one.
 * `ruleSets` is how many tallies of this player are searched.
 */
export function findHabits(tally: Tally, ruleSets = 1): Habit[] {
  const rows = tally.rows.sort((a, b) => families.indexOf(a.family) - families.indexOf(b.family));
  const explained = new Set<Cell>();
  const habits: Habit[] = [];
  for (const { habit, hits, margin } of strongestFirst(rows.flatMap((row) => test(tally.rules, row, ruleSets) ?? []))) {
    const cells = hits.flatMap((hit) => hit.cells);
    if (margin(total(cells.filter((cell) => explained.has(cell)))) < 0) continue;
    for (const cell of cells) explained.add(cell);
    habits.push(habit);
  }
  return habits;
}

/** The most reliable habit that stands out from chance, applies now, and points to `expected`. */
export function habitPointingTo(tally: Tally, now: Situation, expected: Sign): Habit | undefined {
  const meant = (habit: Habit) => signsMeant(tally.rules, habit.next, now.played);
  const reliability = (habit: Habit) => habit.times / habit.of / meant(habit).length;
  return families
    .flatMap((family) => tally.row(family, now) ?? [])
    .flatMap((row) => test(tally.rules, row, 1)?.habit ?? [])
    .filter((habit) => meant(habit).includes(expected))
    .sort((a, b) => reliability(b) - reliability(a))[0];
}
