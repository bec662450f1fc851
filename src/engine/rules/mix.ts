import { maxBy, sum } from "../collections.ts";
import type { Random } from "../random.ts";
import { cachedPerRules, type Mix, payoffsOf, type Rules, type Sign } from "./rules.ts";

/** A mix still counts as optimal if a sign gains this little against it, as a share of the highest win. */
const tolerance = 1e-6;

/**
 * The mix that no sign gains against. Where there are many, it is the one at their centre: it plays every sign that
 * any of them does, and balanced rules get even shares. A mix that comes with the rules is used only if it is optimal.
 */
export const optimalMix = cachedPerRules((rules): Mix => {
  const { rows, highest } = payoffsOf(rules);
  const payoffs = rows.map((row) => Array.from(row, (points) => points / highest));
  const isOptimal = (shares: readonly number[]) =>
    Math.abs(sum(shares) - 1) < tolerance &&
    shares.every((share) => share >= 0) &&
    payoffs.every((row) => dotProduct(row, shares) < tolerance);
  const given = rules.signs.map((sign) => rules.mix?.[sign] ?? 0);
  const even = rules.signs.map(() => 1 / rules.signs.length);
  const shares = [given, even].find(isOptimal) ?? solve(payoffs);
  return Object.fromEntries(rules.signs.map((sign, index) => [sign, shares[index] ?? 0]));
});

/** Whether every sign has the same share of the optimal mix. */
export const isEvenMix = (rules: Rules): boolean => new Set(Object.values(optimalMix(rules))).size === 1;

const dotProduct = (values: readonly number[], weights: readonly number[]) =>
  sum(values.map((value, i) => value * (weights[i] ?? 0)));

/** Makes a function that draws a sign from the optimal mix. */
export function createOptimalDraw(rules: Rules, random: Random): () => Sign {
  const mix = optimalMix(rules);
  const played = rules.signs.filter((sign) => mix[sign]);
  if (played.every((sign) => mix[sign] === 1 / played.length)) return () => random.pick(played);
  return () => {
    let left = random.fraction();
    for (const sign of played) {
      left -= mix[sign] ?? 0;
      if (left < 0) return sign;
    }
    return random.pick(played);
  };
}

/**
 * Solves the game by a primal-dual interior-point method. It seeks a weight for each sign such that no sign gains against
 * the weights, and every sign with weight breaks even. Each Newton step cuts every product of a sign's weight and its loss
 * to a fifth of their mean. The simplex method would stop at a corner, and leave out a sign that another optimal mix plays.
 */
function solve(rows: readonly number[][]): number[] {
  const cut = 0.2;
  let weights = rows.map(() => 1);
  let losses = rows.map(() => 1);
  for (let steps = 0; steps < 100; steps++) {
    const gap = dotProduct(weights, losses) / rows.length;
    if (gap < 1e-15) break;
    const equations = rows.map((row, i) => {
      const weight = weights[i] ?? 1;
      const loss = losses[i] ?? 1;
      const mismatch = loss + dotProduct(row, weights);
      // Without the small constant, the equations would turn singular as the solution comes near.
      const left = row.map((gained, j) => (i === j ? loss / weight + 1e-9 : -gained));
      return Float64Array.of(...left, (cut * gap) / weight - loss + (1 - cut) * mismatch);
    });
    const weightSteps = eliminate(equations);
    const lossSteps = losses.map((loss, i) => (cut * gap - loss * (weightSteps[i] ?? 0)) / (weights[i] ?? 1) - loss);
    // Weights and losses must stay above 0, so the step goes at most 90% of the way to 0 for any of them.
    const overshoots = (values: number[], moves: number[]) => moves.map((move, i) => -move / (0.9 * (values[i] ?? 1)));
    const length = 1 / Math.max(1, ...overshoots(weights, weightSteps), ...overshoots(losses, lossSteps));
    weights = weights.map((weight, i) => weight + length * (weightSteps[i] ?? 0));
    losses = losses.map((loss, i) => loss + length * (lossSteps[i] ?? 0));
  }
  const kept = weights.map((weight, i) => (weight > (losses[i] ?? 0) ? weight : 0));
  const total = sum(kept);
  return kept.map((weight) => Number((weight / total).toFixed(12)));
}

/** Solves linear equations in place, by Gauss-Jordan elimination. An equation is its coefficients, then its right-hand side. */
function eliminate(equations: Float64Array[]): number[] {
  const unused = new Set(equations);
  const pivots = equations.map((_equation, column) => {
    const pivot = maxBy([...unused], (equation) => Math.abs(equation[column] ?? 0));
    unused.delete(pivot);
    for (const other of equations) {
      const factor = other === pivot ? 0 : (other[column] ?? 0) / (pivot[column] ?? 1);
      for (let j = column; j < other.length; j++) other[j] = (other[j] ?? 0) - factor * (pivot[j] ?? 0);
    }
    return pivot;
  });
  return pivots.map((pivot, column) => (pivot.at(-1) ?? 0) / (pivot[column] ?? 1));
}
