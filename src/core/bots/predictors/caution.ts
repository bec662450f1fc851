import type { Place, Wheel } from "./wheel.ts";

/** The share of the advice's record that survives each round. */
const retention = 0.97;

/**
 * Guards a learner under rules where a wrong guess isn't free. On a symmetric wheel every sign breaks even against the
 * optimal mix, so there it changes nothing. Elsewhere a forecast's noise can point to a sign that loses to the mix, or
 * outweigh a sure win with a far heavier loss that will never come.
 */
export class Caution {
  readonly #wheel: Wheel;
  readonly #seen = new Set<Place>();
  readonly #tempered: Float64Array;
  #roundsSinceNewSign = 0;
  /** The sum of the advice's recent payoffs, and the variance that this would have by luck. */
  #payoffs = 0;
  #variance = 0;

  constructor(wheel: Wheel) {
    this.#wheel = wheel;
    this.#tempered = new Float64Array(wheel.size);
  }

  /** Whether the advice has lately gained a standard deviation more than luck. If not, play the optimal mix. */
  get trustsAdvice(): boolean {
    return this.#wheel.isSymmetric || this.#payoffs > Math.sqrt(this.#variance);
  }

  /** The forecast, with less chance for signs not yet shown the longer it is since a new one was. */
  temper(chances: Float64Array): Float64Array {
    if (this.#wheel.isSymmetric) return chances;
    const tempered = this.#tempered;
    let total = 0;
    for (const [place, chance] of chances.entries()) {
      tempered[place] = this.#seen.has(place) ? chance : chance / (1 + this.#roundsSinceNewSign) ** 2;
      total += tempered[place];
    }
    for (const [place, chance] of tempered.entries()) tempered[place] = chance / total;
    return tempered;
  }

  /** Records a round: the reply that was advised, followed or not, and what the opponent played. */
  observe(advice: Place, opponent: Place): void {
    const payoff = this.#wheel.payoff(advice, opponent);
    this.#payoffs = retention * this.#payoffs + payoff;
    this.#variance = retention ** 2 * this.#variance + payoff ** 2;
    this.#roundsSinceNewSign = this.#seen.has(opponent) ? this.#roundsSinceNewSign + 1 : 0;
    this.#seen.add(opponent);
  }
}
