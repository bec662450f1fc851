// These three are in units of the rules' highest win. They set the bound on its losses, so they aren't tuned.
const openingBalance = 25;
/** Paid in each round, so that a champion with nothing left can try again. */
const allowance = 0.005;
/** Winnings above this are put aside, and can't be lost again. */
const ceiling = 60;

interface BudgetOptions {
  /** Above this balance it follows advice that has been losing a little. Below it, the advice must have been winning. */
  readonly comfortable: number;
  /** How much recent gain it wants from the advice, for each unit that the balance is short of `comfortable`. */
  readonly wariness: number;
  /** The share of that recent gain which survives each round. */
  readonly formRetention: number;
}

/**
 * Safe exploitation, after Ganzfried and Sandholm's "risk what you've won". The optimal mix loses nothing on average, and
 * any other play is staked from a balance. So whatever the opponent knows, the expected loss is at most the opening
 * balance plus the allowance.
 */
export class RiskBudget {
  readonly #options: BudgetOptions;
  #balance = openingBalance;
  /** The recent payoff of the advice, followed or not. An opponent can raise this at no cost, as bait, but never the balance. */
  #form = 0;

  constructor(options: BudgetOptions) {
    this.#options = options;
  }

  /** Whether to act on advice. If not, play the optimal mix. */
  get allowsAdvice(): boolean {
    const { wariness, comfortable } = this.#options;
    return this.#balance >= 1 && this.#form > wariness * (comfortable - this.#balance);
  }

  /** Records a round: what the advice earned or would have earned, and whether it was followed. */
  settle(payoff: number, followed: boolean): void {
    this.#form = this.#form * this.#options.formRetention + payoff;
    this.#balance = Math.min(ceiling, this.#balance + allowance + (followed ? payoff : 0));
  }
}
