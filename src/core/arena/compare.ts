// Which of two bots does better against a field, by a test that may be looked at after every pass.
import { roundedEstimate } from "./estimate.ts";

export type Verdict = "better" | "worse" | "level" | "undecided";

export interface Comparison {
  readonly verdict: Verdict;
  /** The new bot's mean return a match, less the old one's. */
  readonly difference: number;
  /** Holds the true difference at every pass at once, at least 19 times in 20. Null while there are too few passes. */
  readonly interval: readonly [number, number] | null;
}

/** The chance of a wrong verdict when returns are normal. It is well under 1 in 20, to leave room for skewed returns. */
const risk = 0.01;
/** With fewer passes, a rare outcome such as a forfeit is too easily missed. */
const minPasses = 20;

/**
 * Lai's confidence sequence for a mean of unknown variance ("On confidence sequences", 1976): the values at which a
 * mixture of t-test likelihood ratios is under 1 / `risk`. That is a martingale, so by Ville's inequality stopping
 * early does no harm.
 */
export class SequentialTest {
  passes = 0;
  #mean = 0;
  /** The sum of the squared distances from the mean. */
  #scatter = 0;
  readonly #margin: number;

  /** Bots that differ by less than `margin` a match are level. */
  constructor(margin: number) {
    this.#margin = margin;
  }

  /** A pass is one match of each bot against every opponent. `difference` is the mean difference in their returns. */
  add(difference: number): void {
    const surprise = difference - this.#mean;
    this.passes++;
    this.#mean += surprise / this.passes;
    this.#scatter += surprise * (difference - this.#mean);
  }

  get comparison(): Comparison {
    const { passes } = this;
    const mean = this.#mean;
    const margin = this.#margin;
    const explained = ((1 - (risk ** 2 / (passes + 1)) ** (1 / passes)) * (passes + 1)) / passes;
    // One imagined difference the size of the margin keeps passes that all agree from giving certainty.
    const radius = Math.sqrt((((this.#scatter + margin ** 2) / passes) * explained) / (1 - explained));
    const { mean: difference, interval } = roundedEstimate({
      mean,
      interval: passes < minPasses ? null : [mean - radius, mean + radius],
    });
    return { verdict: interval ? verdictFor(interval, margin) : "undecided", difference, interval };
  }
}

function verdictFor([low, high]: readonly [number, number], margin: number): Verdict {
  if (-margin < low && high < margin) return "level";
  if (low > 0) return "better";
  return high < 0 ? "worse" : "undecided";
}
