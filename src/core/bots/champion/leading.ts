import type { CountTable } from "../predictors/count-table.ts";
import type { Place } from "../predictors/wheel.ts";

interface LeadingOptions {
  /** How much expected payoff it gives up to repeat its favourite sign, for each unit by which that sign stands out. */
  readonly strength: number;
  /** A favourite is taken to stand out by at least this much. Otherwise no habit would ever start. */
  readonly floor: number;
  /** The prior: what leading earns a round from an opponent who surely follows, and how many rounds that belief is worth. */
  readonly hope: number;
  readonly hopeRounds: number;
  /** It leads only if that seems to earn this much more a round than replying does. */
  readonly margin: number;
  /** Rounds between one choice of whether to lead and the next. */
  readonly spell: number;
  /** The share of the record of leading, or of replying, that survives each round played that way. */
  readonly retention: number;
}

/**
 * Baits an opponent who plays at random until it sees a habit. Best replies alone would never show it one, so leading
 * favours one sign, at a small cost, until the opponent answers it and becomes predictable. Whether to lead or just reply
 * is a two-armed bandit, whose prior favours leading the more the opponent has looked like a follower.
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
  settle(payoff: number, logOdds: number): void {
    const { retention, spell, margin, hope, hopeRounds } = this.#options;
    const replying = this.#replying;
    const leading = this.#leading;
    const record = this.#leads ? leading : replying;
    record.payoffs = retention * record.payoffs + payoff;
    record.rounds = retention * record.rounds + 1;
    this.#roundsLeft--;
    if (this.#roundsLeft > 0) return;
    this.#roundsLeft = spell;
    const hoped = (leading.payoffs + Math.tanh(logOdds) * hope * hopeRounds) / (leading.rounds + hopeRounds);
    this.#leads = hoped > replying.payoffs / replying.rounds + margin;
  }
}
