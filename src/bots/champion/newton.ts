export interface NewtonOptions {
  /** The variance of each weight before any evidence, which is also the size of the first steps. */
  readonly doubt: number;
  /** How quickly evidence settles that doubt. */
  readonly settling: number;
}

/** The share of the first doubt that returns each round, so that learning never stops in a long match. */
const relapse = 0.00002;

/**
 * The online Newton step of Hazan, Agarwal and Kale. It tracks how uncertain the weights are together, so it tells
 * apart inputs that nearly always agree in far fewer rounds than gradient descent. A step costs the square of their number.
 */
export class Newton {
  readonly #weights: Float64Array;
  readonly #options: NewtonOptions;
  readonly #covariance: Float64Array;
  readonly #direction: Float64Array;

  /** Each step changes `weights` in place. */
  constructor(weights: Float64Array, options: NewtonOptions) {
    const count = weights.length;
    this.#weights = weights;
    this.#options = options;
    this.#direction = new Float64Array(count);
    this.#covariance = new Float64Array(count * count);
    for (let i = 0; i < count; i++) this.#covariance[i * count + i] = options.doubt;
  }

  /** `slope` is the gradient of the log-likelihood of what has just happened. */
  step(slope: Float64Array): void {
    const { doubt, settling } = this.#options;
    const weights = this.#weights;
    const covariance = this.#covariance;
    const direction = this.#direction;
    const count = weights.length;

    let damping = 1;
    for (let i = 0, at = 0; i < count; i++) {
      let sum = 0;
      for (let j = 0; j < count; j++, at++) sum += (covariance[at] ?? 0) * (slope[j] ?? 0);
      direction[i] = sum;
      damping += settling * sum * (slope[i] ?? 0);
    }
    for (let i = 0, at = 0; i < count; i++) {
      const move = (direction[i] ?? 0) / damping;
      weights[i] = (weights[i] ?? 0) + move;
      const settled = settling * move;
      for (let j = 0; j < count; j++, at++) {
        covariance[at] = ((covariance[at] ?? 0) - settled * (direction[j] ?? 0)) * (1 - relapse);
      }
      covariance[i * count + i] = (covariance[i * count + i] ?? 0) + relapse * doubt;
    }
  }
}
