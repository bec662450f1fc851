import { blend, dot } from "../predictors/vectors.ts";

export interface NewtonOptions {
  /** The variance of each weight before any evidence, which is also the size of the first steps. */
  readonly variance: number;
  /** How quickly evidence shrinks that variance. */
  readonly curvature: number;
}

/** The share of the first variance that returns each round, so that learning never stops in a long match. */
const varianceRefill = 0.00002;

/**
 * The online Newton step of Hazan, Agarwal and Kale. It tracks how uncertain the weights are together, so it tells
 * apart inputs that nearly always agree in far fewer rounds than gradient descent. A step costs the square of their number.
 */
export class Newton {
  readonly #weights: Float64Array;
  readonly #options: NewtonOptions;
  readonly #covariance: readonly Float64Array[];
  readonly #direction: Float64Array;

  /** Each step changes `weights` in place. */
  constructor(weights: Float64Array, options: NewtonOptions) {
    this.#weights = weights;
    this.#options = options;
    this.#direction = new Float64Array(weights.length);
    this.#covariance = Array.from(weights, (_, i) => new Float64Array(weights.length).fill(options.variance, i, i + 1));
  }

  /** `slope` is the gradient of the log-likelihood of what has just happened. */
  step(slope: Float64Array): void {
    const { variance, curvature } = this.#options;
    const direction = this.#direction;
    let i = 0;
    for (const row of this.#covariance) direction[i++] = dot(row, slope);
    const damping = 1 + curvature * dot(direction, slope);
    blend(this.#weights, 1, direction, 1 / damping);

    i = 0;
    for (const row of this.#covariance) {
      const shrink = ((1 - varianceRefill) * curvature * (direction[i] ?? 0)) / damping;
      blend(row, 1 - varianceRefill, direction, -shrink);
      row[i] = (row[i] ?? 0) + varianceRefill * variance;
      i++;
    }
  }
}
