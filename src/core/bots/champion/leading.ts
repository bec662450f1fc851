import type { CountTable } from "../predictors/count-table.ts";
import type { Place } from "../predictors/wheel.ts";

export interface LeadingOptions {
  /** The payoff that it will give up to deepen its habit, for each unit by which that stands out. */
  readonly strength: number;
  /** A habit that stands out less than this is deepened as if it did this much, or none would ever start. */
  readonly floor: number;
  /** What leading is hoped to earn a round from a sure follower, and how many rounds' evidence that hope is worth. */
  readonly hope: number;
  readonly hopeRounds: number;
  /** How much more a round leading must seem to earn. */
  readonly margin: number;
  /** Rounds for which a choice stands. */
  readonly spell: number;
  /** The share of a way's record that survives each round of it. */
  readonly retention: number;
}

/**
 * Best replies leave no habit to follow, so an opponent who plays at random until it is sure never acts. Leading shows it
 * a habit, at a small cost, until the forecast finds more in turning on its answer. Whether to lead is a two-armed bandit,
 * which hopes more of it the more the opponent has looked like a follower.
 */
export class Leading {
  readonly #habit: CountTable;
  readonly #options: LeadingOptions;
  readonly #replying = { payoffs: 0, rounds: 0 };
  readonly #leading = { payoffs: 0, rounds: 0 };
  #leads = false;
  #roundsLeft: number;

  /** `habit` counts our own recent signs. */
  constructor(habit: CountTable, options: LeadingOptions) {
    this.#habit = habit;
    this.#options = options;
    this.#roundsLeft = options.spell;
  }

  /** What to add to a reply's expected payoff. */
  readonly bonus = (reply: Place): number => {
    if (!this.#leads) return 0;
    const { votes } = this.#habit;
    const standing = votes.reduce((most, vote) => Math.max(most, vote), 1e-9);
    return (this.#options.strength * Math.max(standing, this.#options.floor) * (votes[reply] ?? 0)) / standing;
  };

  /** Records what the advice earned, or would have, and the log odds by which the opponent has been answering that habit. */
  settle(payoff: number, heed: number): void {
    const { retention, spell, margin, hope, hopeRounds } = this.#options;
    const [replying, leading] = [this.#replying, this.#leading];
    const record = this.#leads ? leading : replying;
    record.payoffs = retention * record.payoffs + payoff;
    record.rounds = retention * record.rounds + 1;
    if (--this.#roundsLeft > 0) return;
    this.#roundsLeft = spell;
    const hoped = (leading.payoffs + Math.tanh(heed) * hope * hopeRounds) / (leading.rounds + hopeRounds);
    this.#leads = hoped > replying.payoffs / replying.rounds + margin;
  }
}
