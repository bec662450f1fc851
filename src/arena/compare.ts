// Which of two bots does better against a field, by a test that may be looked at after every pass.
import { roundedEstimate } from "./estimate.ts";

type Verdict = "better" | "worse" | "level" | "undecided";

export interface Comparison {
  readonly verdict: Verdict;
  /** The new bot's mean return a match, less the old one's. */
  readonly difference: number;
  /** Holds the true difference at every pass at once, at least 19 times in 20. Null while there are too few passes. */
  readonly interval: readonly [number, number] | null;
}

/** The chance that the sequence below misses the mean, when returns are normal. The rest of 1 in 20 is for rare outcomes. */
const risk = 0.01;
const minPasses = 10;
/** An outcome that is expected this many times in the matches so far is missed only 3 times in 100. */
const surelySeen = 3.5;

interface TestSettings {
  /** Bots that differ by less than this a match are level. */
  readonly margin: number;
  /** The highest return that a match can have. The lowest is minus that. */
  readonly highestReturn: number;
  /** How many matches each bot plays in a pass. */
  readonly opponents: number;
}

/**
 * Lai's confidence sequence for a mean of unknown variance ("On confidence sequences", 1976): the values at which a
 * mixture of t-test likelihood ratios is under 1 / `risk`. That is a martingale, so by Ville's inequality stopping
 * early does no harm. It is widened by all that an outcome could be worth which is too rare to have come up yet.
 */
export class SequentialTest {
  passes = 0;
  #mean = 0;
  /** The sum of the squared distances from the mean. */
  #scatter = 0;
  readonly #settings: TestSettings;

  constructor(settings: TestSettings) {
    this.#settings = settings;
  }

  /** A pass is one match of each bot against every opponent. `difference` is the mean difference in their returns. */
  add(difference: number): void {
    const surprise = difference - this.#mean;
    this.passes++;
    this.#mean += surprise / this.passes;
    this.#scatter += surprise * (difference - this.#mean);
  }

  get comparison(): Comparison {
    return this.#comparisonAfter(this.passes);
  }

  /** About how many passes a verdict takes in all, if the rest are like those so far. */
  get passesNeeded(): number {
    let passes = Math.max(1, this.passes);
    while (this.#comparisonAfter(passes).verdict === "undecided" && passes < 1e12) passes = Math.ceil(1.05 * passes);
    return passes;
  }

  #comparisonAfter(passes: number): Comparison {
    const { margin, highestReturn, opponents } = this.#settings;
    const mean = this.#mean;
    const variance = this.#scatter / Math.max(1, this.passes);
    const explained = ((1 - (risk ** 2 / (passes + 1)) ** (1 / passes)) * (passes + 1)) / passes;
    const chance = Math.sqrt((variance * explained) / (1 - explained));
    const missed = (2 * highestReturn * surelySeen) / (passes * opponents);
    const { mean: difference, interval } = roundedEstimate({
      mean,
      interval: passes < minPasses ? null : [mean - chance - missed, mean + chance + missed],
    });
    return { verdict: interval ? verdictFor(interval, margin) : "undecided", difference, interval };
  }
}

/** A comparison that has ended. */
export interface FinalComparison extends Comparison {
  readonly margin: number;
  /** If it is undecided, about how many more matches it needs. Otherwise 0. */
  readonly moreMatches: number;
  /** The opponents that don't count, because they forfeited. */
  readonly passedOver: readonly string[];
}

function verdictFor([low, high]: readonly [number, number], margin: number): Verdict {
  if (-margin < low && high < margin) return "level";
  if (low > 0) return "better";
  return high < 0 ? "worse" : "undecided";
}
