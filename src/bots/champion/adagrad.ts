export interface AdagradOptions {
  readonly rate: number;
  /** The sum of squared slopes that each weight starts with. It keeps the first steps small. */
  readonly inertia: number;
}

/** Duchi, Hazan and Singer's gradient descent, where a weight's steps shrink as its slopes add up. It suits many weights. */
export class Adagrad {
  readonly #weights: Float64Array;
  readonly #rate: number;
  readonly #squares: Float64Array;

  /** Each step changes `weights` in place. */
  constructor(weights: Float64Array, { rate, inertia }: AdagradOptions) {
    this.#weights = weights;
    this.#rate = rate;
    this.#squares = new Float64Array(weights.length).fill(inertia);
  }

  /** `slope` is the gradient of the log-likelihood of what has just happened. */
  step(slope: Float64Array): void {
    const weights = this.#weights;
    const squares = this.#squares;
    for (let i = 0; i < weights.length; i++) {
      const change = slope[i] ?? 0;
      const square = (squares[i] ?? 0) + change * change;
      squares[i] = square;
      weights[i] = (weights[i] ?? 0) + (this.#rate * change) / Math.sqrt(square);
    }
  }
}
