import type { PayoffMatrix, SignIndex } from "./payoff-matrix.ts";

/** The share of the advice's record that survives each round. */
const retention = 0.97;

/**
 * Keeps a learner from acting on a poor forecast under unbalanced rules, such as `well`. There, noise in the forecast can
 * point to a sign that loses to the optimal mix, or make it fear a heavy loss that will never come. Under `classic` and
 * `spock` every sign breaks even against the mix, so it does nothing. The "advice" is the best reply to the forecast.
 */
export class AdviceGuard {
  readonly #matrix: PayoffMatrix;
  readonly #seen = new Set<SignIndex>();
  readonly #discounted: Float64Array;
  #roundsSinceNewSign = 0;
  /** The sum of the advice's recent payoffs, and the variance that this would have by luck. */
  #payoffs = 0;
  #variance = 0;

  constructor(matrix: PayoffMatrix) {
    this.#matrix = matrix;
    this.#discounted = new Float64Array(matrix.size);
  }

  /** Whether the advice has lately gained a standard deviation more than luck. If not, play the optimal mix. */
  get trustsAdvice(): boolean {
    return this.#matrix.isSymmetric || this.#payoffs > Math.sqrt(this.#variance);
  }

  /** The forecast, with less chance for signs that the opponent has never played. The longer since a new one, the less. */
  discountUnseen(chances: Float64Array): Float64Array {
    if (this.#matrix.isSymmetric) return chances;
    const discounted = this.#discounted;
    let total = 0;
    for (const [signIndex, chance] of chances.entries()) {
      discounted[signIndex] = this.#seen.has(signIndex) ? chance : chance / (1 + this.#roundsSinceNewSign) ** 2;
      total += discounted[signIndex];
    }
    for (const [signIndex, chance] of discounted.entries()) discounted[signIndex] = chance / total;
    return discounted;
  }

  /** Records a round: the reply that was advised, followed or not, and what the opponent played. */
  observe(advice: SignIndex, opponent: SignIndex): void {
    const payoff = this.#matrix.payoff(advice, opponent);
    this.#payoffs = retention * this.#payoffs + payoff;
    this.#variance = retention ** 2 * this.#variance + payoff ** 2;
    this.#roundsSinceNewSign = this.#seen.has(opponent) ? this.#roundsSinceNewSign + 1 : 0;
    this.#seen.add(opponent);
  }
}
