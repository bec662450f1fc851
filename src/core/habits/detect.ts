import { ruleSets, type Sign } from "../rules/rules.ts";
import { falseAlarmOdds, logEvidence } from "./evidence.ts";
import { type Habit, type Situation, shifts, signsMeant } from "./habit.ts";
import { type Cell, type Tally, total } from "./tally.ts";

/** A kind of habit: what it depends on, and whether it names a sign or a shift. */
interface Family {
  readonly fields: readonly (keyof Situation)[];
  readonly response: "sign" | "shift";
}

const families: readonly Family[] = [
  { fields: [], response: "sign" },
  { fields: [], response: "shift" },
  { fields: ["outcome"], response: "shift" },
  { fields: ["played"], response: "sign" },
  { fields: ["faced"], response: "sign" },
  { fields: ["outcome", "played"], response: "sign" },
  { fields: ["before", "played"], response: "sign" },
];
const outcomeCount = 3;

interface Finding {
  readonly habit: Habit;
  /** The log of how far the evidence exceeds what is required, with some of the hits set aside. */
  margin(setAside: number): number;
  /** The rounds that bear it out. */
  readonly hits: readonly Cell[];
}

/** The family's commonest response in situations like this one, if it stands out from chance. */
function test(tally: Tally, { fields, response }: Family, like: Situation): Finding | undefined {
  if (fields.some((field) => like[field] === undefined)) return undefined;
  const { rules } = tally;
  const after: Situation = Object.fromEntries(fields.map((field) => [field, like[field]]));
  const cells = tally.cells(after).filter((cell) => cell[response]);
  const responses = response === "sign" ? rules.signs : shifts;
  const { next, hits, width } = responses
    .map((next) => ({
      next,
      hits: cells.filter((cell) => cell[response] === next),
      width: signsMeant(rules, next, rules.signs[0]).length,
    }))
    .reduce((best, other) => (total(other.hits) / other.width > total(best.hits) / best.width ? other : best));

  // The allowance for false alarms is split among the rule sets, then the families, then each family's habits.
  const habitsInFamily = fields.reduce(
    (count, field) => count * (field === "outcome" ? outcomeCount : rules.signs.length),
    responses.length,
  );
  const required = falseAlarmOdds * Object.keys(ruleSets).length * families.length * habitsInFamily;
  const habit = { after, next, times: total(hits), of: total(cells) };
  const margin = (setAside: number) =>
    logEvidence(habit.times - setAside, habit.of - setAside, width / rules.signs.length) - Math.log(required);
  return margin(0) >= 0 ? { habit, margin, hits } : undefined;
}

/** The habits that stand out from chance, strongest first, without those that rest on the rounds of a stronger one. */
export function findHabits(tally: Tally): Habit[] {
  const situations = tally.cells().map((cell) => cell.situation);
  const findings = families.flatMap((family) => {
    const distinct = new Map(situations.map((like) => [family.fields.map((field) => like[field]).join(), like]));
    return [...distinct.values()].flatMap((like) => test(tally, family, like) ?? []);
  });
  const explained = new Set<Cell>();
  const habits: Habit[] = [];
  for (const { habit, hits, margin } of findings.sort((a, b) => b.margin(0) - a.margin(0))) {
    if (margin(total(hits.filter((cell) => explained.has(cell)))) < 0) continue;
    for (const cell of hits) explained.add(cell);
    habits.push(habit);
  }
  return habits;
}

/** The most reliable habit that stands out from chance, applies now, and points to `expected`. */
export function habitPointingTo(tally: Tally, now: Situation, expected: Sign): Habit | undefined {
  const meant = (habit: Habit) => signsMeant(tally.rules, habit.next, now.played);
  const reliability = (habit: Habit) => habit.times / habit.of / meant(habit).length;
  return families
    .flatMap((family) => test(tally, family, now)?.habit ?? [])
    .filter((habit) => meant(habit).includes(expected))
    .sort((a, b) => reliability(b) - reliability(a))[0];
}
