// Most of a learning bot's time is spent here. Taking four elements a turn makes each loop about twice as fast in V8.

/** The sum of the products of two vectors of equal length. */
export function dot(a: Float64Array, b: Float64Array): number {
  const { length } = a;
  let sum = 0;
  let i = 0;
  for (; i + 3 < length; i += 4) {
    const first = (a[i] ?? 0) * (b[i] ?? 0) + (a[i + 1] ?? 0) * (b[i + 1] ?? 0);
    const second = (a[i + 2] ?? 0) * (b[i + 2] ?? 0) + (a[i + 3] ?? 0) * (b[i + 3] ?? 0);
    sum += first + second;
  }
  for (; i < length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

/** Sets `target` to `keep * target + weight * other`. The vectors are of equal length. */
export function blend(target: Float64Array, keep: number, other: Float64Array, weight: number): void {
  const { length } = target;
  let i = 0;
  for (; i + 3 < length; i += 4) {
    target[i] = keep * (target[i] ?? 0) + weight * (other[i] ?? 0);
    target[i + 1] = keep * (target[i + 1] ?? 0) + weight * (other[i + 1] ?? 0);
    target[i + 2] = keep * (target[i + 2] ?? 0) + weight * (other[i + 2] ?? 0);
    target[i + 3] = keep * (target[i + 3] ?? 0) + weight * (other[i + 3] ?? 0);
  }
  for (; i < length; i++) target[i] = keep * (target[i] ?? 0) + weight * (other[i] ?? 0);
}

/** Turns scores into chances, in place. */
export function softmax(scores: Float64Array): void {
  let highest = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < scores.length; i++) highest = Math.max(highest, scores[i] ?? 0);
  let total = 0;
  for (let i = 0; i < scores.length; i++) {
    const share = Math.exp((scores[i] ?? 0) - highest);
    scores[i] = share;
    total += share;
  }
  for (let i = 0; i < scores.length; i++) scores[i] = (scores[i] ?? 0) / total;
}
