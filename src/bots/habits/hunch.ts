// A hunch is a pattern that will probably last, although there are too few rounds to rule out chance.

import { sum } from "../../engine/collections.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { type Rules, rulesId, type Sign } from "../../engine/rules/rules.ts";
import { type HabitCounts, habitsIn, type Row, rowKey } from "./counts.ts";
import { chanceIn } from "./detect.ts";
import { type Habit, type Situation, signsExpected, timesKept } from "./habit.ts";
import fitted from "./priors.json" with { type: "json" };

/** By `rowKey`, then by response: a Dirichlet prior on what people do there under the classic rules. */
export type Priors = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** Where no prior was fitted, the prior is this many rounds of the optimal mix. */
const defaultPriorRounds = 15;
/** A hunch needs at least this many rounds that kept to it, or twice as many if it is about avoiding something. */
const minTimes = 4;
/** In standard deviations above chance. It is set so that just under a quarter of random players reach it in 30 rounds. */
const minConfidence = 1.8;
/** People's shares drift by about this much, so a smaller lead over chance isn't worth telling however long it has held. */
const drift = 0.04;
/** In the recordings, patterns in how one shift follows another last best, so their confidence is multiplied by this. */
const shiftAfterShiftWeight = 1.1;

/** Situations of two parts come up too rarely for a few rounds to say anything. */
export const mayHoldHunch = ({ family }: Row): boolean => family.fields.length < 2;

/** How many standard deviations above chance the player is expected to keep to the habit from now on. */
function confidenceIn(rules: Rules, row: Row, habit: Habit, priors: Priors): number {
  const kept = timesKept(habit);
  if (kept < (habit.avoids ? 2 * minTimes : minTimes)) return 0;
  const chance = chanceIn(rules, row, habit);
  // The counts that are quoted must themselves be clearly above chance, whatever the prior says.
  if (kept / habit.of - chance <= drift) return 0;

  const prior = rulesId(rules) === rulesId(classic) ? priors[rowKey(row.family, row.after)] : undefined;
  const priorRounds = prior ? sum(Object.values(prior)) : defaultPriorRounds;
  const priorKept = prior
    ? timesKept({ ...habit, times: prior[habit.next] ?? 0, of: priorRounds })
    : priorRounds * chance;
  const rounds = habit.of + priorRounds;
  const expectedShare = (kept + priorKept) / rounds;
  const deviation = Math.sqrt((chance * (1 - chance)) / (rounds + 1) + drift ** 2);
  const weight = habit.after.shift ? shiftAfterShiftWeight : 1;
  return (weight * (expectedShare - chance)) / deviation;
}

/** The hunches in these rows, the surest first. */
export function findHunches(rules: Rules, rows: readonly Row[], priors: Priors = fitted.priors): Habit[] {
  return rows
    .filter(mayHoldHunch)
    .flatMap((row) =>
      habitsIn(rules, row).map((habit) => ({ habit, confidence: confidenceIn(rules, row, habit, priors) })),
    )
    .filter(({ confidence }) => confidence >= minConfidence)
    .sort((a, b) => b.confidence - a.confidence)
    .map(({ habit }) => habit);
}

/** The surest hunch that applies now and points to `expected`. */
export function hunchPointingTo(counts: HabitCounts, now: Situation, expected: Sign): Habit | undefined {
  const hunches = findHunches(counts.rules, counts.rowsFor(now));
  return hunches.find((hunch) => signsExpected(counts.rules, hunch, now).includes(expected));
}
