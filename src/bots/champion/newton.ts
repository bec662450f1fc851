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
  /** It is symmetric, so each row is kept only as far as the diagonal, and the next follows it. */
  readonly #covariance: Float64Array;
  readonly #direction: Float64Array;

  /** Each step changes `weights` in place. */
  constructor(weights: Float64Array, options: NewtonOptions) {
    this.#weights = weights;
    this.#options = options;
    this.#direction = new Float64Array(weights.length);
    this.#covariance = new Float64Array((weights.length * (weights.length + 1)) / 2);
    for (let row = 1; row <= weights.length; row++) this.#covariance[(row * (row + 1)) / 2 - 1] = options.variance;
  }

  /** `slope` is the gradient of the log-likelihood of what has just happened. */
  step(slope: Float64Array): void {
    const { curvature } = this.#options;
    this.#findDirection(slope);
    const damping = 1 + curvature * dot(this.#direction, slope);
    blend(this.#weights, 1, this.#direction, 1 / damping);
    this.#shrinkCovariance(curvature / damping);
  }

  /** The direction is the covariance times the slope. */
  #findDirection(slope: Float64Array): void {
    const covariance = this.#covariance;
    const direction = this.#direction;
    let at = 0;
    for (let row = 0; row < direction.length; row++) {
      const rowSlope = slope[row] ?? 0;
      let sum = 0;
      for (let column = 0; column < row; column++) {
        const shared = covariance[at++] ?? 0;
        sum += shared * (slope[column] ?? 0);
        direction[column] = (direction[column] ?? 0) + shared * rowSlope;
      }
      direction[row] = sum + (covariance[at++] ?? 0) * rowSlope;
    }
  }

  #shrinkCovariance(rate: number): void {
    const covariance = this.#covariance;
    const direction = this.#direction;
    const refill = varianceRefill * this.#options.variance;
    let at = 0;
    for (let row = 0; row < direction.length; row++) {
      const shrink = rate * (direction[row] ?? 0);
      for (let column = 0; column <= row; column++, at++)
        covariance[at] = (1 - varianceRefill) * ((covariance[at] ?? 0) - shrink * (direction[column] ?? 0));
      covariance[at - 1] = (covariance[at - 1] ?? 0) + refill;
    }
  }
}
