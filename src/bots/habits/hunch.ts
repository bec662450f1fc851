// A hunch is the pattern most likely to last, where the rounds are too few to establish a habit.

import { sum } from "../../engine/collections.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { type Rules, rulesId, type Sign } from "../../engine/rules/rules.ts";
import { countsOf, type HabitCounts, type Row, responsesOf, roundsIn, rowKey, totalTimes } from "./counts.ts";
import { chanceIn } from "./detect.ts";
import { type Habit, type Situation, signsMeant } from "./habit.ts";
import fitted from "./priors.json" with { type: "json" };

/** By `rowKey`, then by response: a Dirichlet prior on what people do there under the classic rules. */
export type Priors = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** Where no prior was fitted, the prior is this many rounds of the optimal mix. */
const defaultPriorRounds = 15;
const minTimes = 4;
/** In standard deviations above chance. About 1 random player in 5 reaches it in 30 rounds. */
const minConfidence = 1.7;
/** People's shares drift by about this much, so a smaller lead over chance isn't worth telling however long it has held. */
const drift = 0.04;

/** Situations of two parts come up too rarely for a few rounds to say anything. */
export const mayHoldHunch = ({ family }: Row): boolean => family.fields.length < 2;

/** The row's responses that are likely to stay above chance, each with how sure that is. */
function hunchesIn(rules: Rules, row: Row, priors: Priors): { habit: Habit; confidence: number }[] {
  const fittedPrior = rulesId(rules) === rulesId(classic) ? priors[rowKey(row.family, row.after)] : undefined;
  const priorRounds = fittedPrior ? sum(Object.values(fittedPrior)) : defaultPriorRounds;
  const of = roundsIn(row);
  return responsesOf(rules, row.family).flatMap((next) => {
    const times = totalTimes(countsOf(row, next));
    if (times < minTimes) return [];
    const chance = chanceIn(rules, row, next);
    const prior = fittedPrior?.[next] ?? priorRounds * chance;
    const expectedShare = (times + prior) / (of + priorRounds);
    const deviation = Math.sqrt((chance * (1 - chance)) / (of + priorRounds + 1) + drift ** 2);
    const confidence = (expectedShare - chance) / deviation;
    const isWorthTelling = confidence >= minConfidence && times > 1.2 * chance * of;
    return isWorthTelling ? { habit: { after: row.after, next, times, of }, confidence } : [];
  });
}

/** The hunches in these rows, the surest first. */
export function findHunches(rules: Rules, rows: readonly Row[], priors: Priors = fitted.priors): Habit[] {
  const hunches = rows.filter(mayHoldHunch).flatMap((row) => hunchesIn(rules, row, priors));
  return hunches.sort((a, b) => b.confidence - a.confidence).map(({ habit }) => habit);
}

/** The surest hunch that applies now and points to `expected`. */
export function hunchPointingTo(counts: HabitCounts, now: Situation, expected: Sign): Habit | undefined {
  const hunches = findHunches(counts.rules, counts.rowsFor(now));
  return hunches.find(({ next }) => signsMeant(counts.rules, next, now.played).includes(expected));
}
