import { classic } from "../rules/built-in.ts";
import { type Rules, rulesId, type Sign } from "../rules/rules.ts";
import { byResponse, findHabits, oddsOf } from "./detect.ts";
import {
  counterTo,
  type Habit,
  isShift,
  type Shift,
  type Situation,
  shiftBetween,
  shifts,
  signsMeant,
} from "./habit.ts";
import fitted from "./priors.json" with { type: "json" };
import { anyShift, anySign, families, type Row, rowKey, type Tally, total } from "./tally.ts";

/** The player's likeliest habit so far. Until it is `established` it is a hunch, which random play would yield too. */
export interface Tell extends Habit {
  readonly established: boolean;
  /** The player's net points in the rounds that followed it. */
  readonly gained: number;
}

/** By `rowKey`, then by response: a Dirichlet prior on what people do there under the classic rules. */
export type Priors = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** Under other rules, a prior is worth this many rounds of the optimal mix. */
const plainPrior = 15;
/** A hunch needs this many cases, and this `confidence`. */
const leastCases = 3;
const leastConfidence = 0.55;

interface Hunch {
  readonly habit: Habit;
  /** By how many standard deviations it should beat chance over about three times the rounds so far. */
  readonly confidence: number;
}

/** Each response of a row, with how often it was given, its odds by chance, and its count in the prior. */
function responsesOf(rules: Rules, { family, after, counts }: Row, priors: Priors) {
  const all = [...counts.values()];
  const given = byResponse(counts);
  const known = rulesId(rules) === rulesId(classic) ? priors[rowKey(family, after)] : undefined;
  return (family.response === "sign" ? rules.signs : shifts).map((next) => {
    const chance = isShift(next)
      ? all.reduce((sum, { last, times }) => sum + times * oddsOf(rules)(next, last), 0) / total(all)
      : oddsOf(rules)(next, undefined);
    return { next, times: total(given.get(next) ?? []), chance, prior: known?.[next] ?? plainPrior * chance };
  });
}

const sum = (values: readonly number[]) => values.reduce((all, value) => all + value, 0);

function hunchesIn(tally: Tally, rows: readonly Row[], priors: Priors): Hunch[] {
  const { rules } = tally;
  // How much more than other people this player favours each sign and each shift, whatever the situation.
  const likings = new Map(
    [anySign, anyShift].flatMap((family) => {
      const row = tally.row(family, {});
      const responses = row ? responsesOf(rules, row, priors) : [];
      const [times, prior] = [total(responses), sum(responses.map((response) => response.prior))];
      return responses.map(
        (one) => [one.next, ((one.times + one.prior) / (times + prior)) * (prior / one.prior) || 1] as const,
      );
    }),
  );
  const liking = (next: Sign | Shift | undefined) => (next && likings.get(next)) || 1;

  return rows.flatMap((row) => {
    const { after, family } = row;
    const responses = responsesOf(rules, row, priors);
    // Those likings count for half here, since a situation's own few rounds say little.
    const leaning = ({ next, prior }: (typeof responses)[number]) => {
      const asShift = !isShift(next) && after.played ? shiftBetween(rules, after.played, next) : undefined;
      return family.fields.length > 0 ? prior * Math.sqrt(liking(next) * liking(asShift)) : prior;
    };
    const [of, weight, leanings] = [
      total([...row.counts.values()]),
      sum(responses.map(({ prior }) => prior)),
      sum(responses.map(leaning)),
    ];
    return responses.flatMap((response) => {
      const { next, times, chance } = response;
      const expected = (times + (weight * leaning(response)) / leanings) / (of + weight);
      const spread = Math.sqrt(4.5 * chance * (1 - chance) * (1 / (of + weight + 1) + 0.3 / of));
      const confidence = (expected - chance) / spread;
      const isWorthTelling = times >= leastCases && times > chance * of && confidence >= leastConfidence;
      return isWorthTelling ? { habit: { after, next, times, of }, confidence } : [];
    });
  });
}

const surest = (hunches: Hunch[]) => hunches.sort((a, b) => b.confidence - a.confidence)[0]?.habit;

/** The strongest established habit, or else the surest hunch. `ruleSets` is as for `findHabits`. */
export function findTell(tally: Tally, ruleSets = 1, priors: Priors = fitted.priors): Tell | null {
  const [established] = findHabits(tally, ruleSets);
  const habit = established ?? surest(hunchesIn(tally, tally.rows, priors));
  if (!habit) return null;
  const counts = tally.rows.find(({ after }) => after === habit.after)?.counts.values() ?? [];
  const gained = sum([...counts].filter(({ next }) => next === habit.next).map((count) => count.gained));
  return { ...habit, established: established !== undefined, gained };
}

/** The surest hunch that applies now and points to `expected`. */
export function hunchPointingTo(tally: Tally, now: Situation, expected: Sign): Habit | undefined {
  const hunches = hunchesIn(
    tally,
    families.flatMap((family) => tally.row(family, now) ?? []),
    fitted.priors,
  );
  return surest(hunches.filter(({ habit }) => signsMeant(tally.rules, habit.next, now.played).includes(expected)));
}

/** What beats an opponent who counters the habit: a sign, or one shift from any last sign. Null if there is no such thing. */
export function escapeFrom(rules: Rules, { next }: Habit): Sign | Shift | null {
  function escapeAfter(last?: Sign): Sign | null {
    const counter = counterTo(rules, next, last);
    return counter && counterTo(rules, counter);
  }
  if (!isShift(next)) return escapeAfter();
  const isEscape = (shift: Shift) =>
    rules.signs.every((last) => signsMeant(rules, shift, last).join() === escapeAfter(last));
  return shifts.find(isEscape) ?? null;
}
