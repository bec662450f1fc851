import type { Random } from "../random.ts";
import { type Mix, payoffsOf, perRules, type Rules, type Sign } from "./rules.ts";

/** In the highest win's points: what a sign may gain against a mix that still counts as optimal. */
const tolerance = 1e-6;

const dot = (a: ArrayLike<number>, b: readonly number[]) => b.reduce((sum, value, i) => sum + value * (a[i] ?? 0), 0);

/**
 * The mix that no sign gains against. Where there are many, it is the one at their centre: it plays every sign that
 * any of them does, and balanced rules get even shares. A mix that comes with the rules is used only if it holds.
 */
export const optimalMix: <S extends Sign>(rules: Rules<S>) => Mix = perRules((rules) => {
  const { rows, highest } = payoffsOf(rules);
  const isOptimal = (shares: readonly number[]) =>
    Math.abs(shares.reduce((sum, share) => sum + share) - 1) < tolerance &&
    shares.every((share) => share >= 0) &&
    rows.every((row) => dot(row, shares) < tolerance * highest);
  const even = rules.signs.map(() => 1 / rules.signs.length);
  const given = rules.signs.map((sign) => rules.mix?.[sign] ?? 0);
  const shares =
    [given, even].find(isOptimal) ?? solve(rows.map((row) => Float64Array.from(row, (points) => points / highest)));
  return Object.fromEntries(rules.signs.map((sign, place) => [sign, shares[place] ?? 0]));
});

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
 * Finds weights against which each sign loses some amount of 0 or more, and either its weight or its loss is 0. This
 * is a primal-dual interior-point method: each Newton step cuts every product of weight and loss to a fifth of their
 * mean. The simplex method would stop at a corner, and call a sign worthless that another optimal mix plays.
 */
function solve(rows: readonly Float64Array[]): number[] {
  const cut = 0.2;
  let weights = rows.map(() => 1);
  let losses = rows.map(() => 1);
  for (let steps = 0; steps < 100; steps++) {
    const gap = dot(weights, losses) / rows.length;
    if (gap < 1e-15) break;
    const equations = rows.map((row, i) => {
      const [weight = 1, loss = 1] = [weights[i], losses[i]];
      const mismatch = loss + dot(row, weights);
      // Without the small constant, the equations would turn singular as the solution comes near.
      const left = row.map((gained, j) => (i === j ? loss / weight + 1e-9 : -gained));
      return Float64Array.of(...left, (cut * gap) / weight - loss + (1 - cut) * mismatch);
    });
    const weightSteps = eliminate(equations);
    const lossSteps = losses.map((loss, i) => (cut * gap - loss * (weightSteps[i] ?? 0)) / (weights[i] ?? 1) - loss);
    // Both must stay above 0, so the step stops short of the nearest wall.
    const room = (values: number[], moves: number[]) => moves.map((move, i) => -move / (0.9 * (values[i] ?? 1)));
    const length = 1 / Math.max(1, ...room(weights, weightSteps), ...room(losses, lossSteps));
    weights = weights.map((weight, i) => weight + length * (weightSteps[i] ?? 0));
    losses = losses.map((loss, i) => loss + length * (lossSteps[i] ?? 0));
  }
  const kept = weights.map((weight, i) => (weight > (losses[i] ?? 0) ? weight : 0));
  const total = kept.reduce((sum, weight) => sum + weight);
  return kept.map((weight) => Number((weight / total).toFixed(12)));
}

/** Solves linear equations in place, by Gauss-Jordan elimination. Each ends with its right-hand side. */
function eliminate(equations: Float64Array[]): number[] {
  const unused = new Set(equations);
  const pivots = equations.map((_equation, column) => {
    const size = (equation: Float64Array) => Math.abs(equation[column] ?? 0);
    const pivot = [...unused].reduce((best, other) => (size(other) > size(best) ? other : best));
    unused.delete(pivot);
    for (const other of equations) {
      const factor = other === pivot ? 0 : (other[column] ?? 0) / (pivot[column] ?? 1);
      for (let j = column; j < other.length; j++) other[j] = (other[j] ?? 0) - factor * (pivot[j] ?? 0);
    }
    return pivot;
  });
  return pivots.map((pivot, column) => (pivot.at(-1) ?? 0) / (pivot[column] ?? 1));
}
