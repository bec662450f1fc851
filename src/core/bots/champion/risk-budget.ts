/** In the rules' highest wins. These three set the guarantee, so they aren't tuned. */
const opening = 25;
/** Paid in each round, so that a champion with nothing left can try again. */
const allowance = 0.005;
/** Winnings above this are put aside, and can't be lost again. */
const ceiling = 60;

export interface BudgetOptions {
  /** With more in hand than this it acts on advice that has been losing a little; with less it wants proof. */
  readonly comfortable: number;
  readonly wariness: number;
  readonly formRetention: number;
}

/**
 * Safe exploitation, after Ganzfried and Sandholm's "risk what you've won". The optimal mix loses nothing on average, and
 * any other play is staked from a balance. So whatever the opponent knows, the expected loss is at most the opening
 * balance plus the allowance.
 */
export class RiskBudget {
  readonly #options: BudgetOptions;
  #balance = opening;
  /** The recent payoff of the advice, followed or not. A bait can raise this for free, but never the balance. */
  #form = 0;

  constructor(options: BudgetOptions) {
    this.#options = options;
  }

  /** Whether to act on advice. If not, play the optimal mix. */
  get willing(): boolean {
    return this.#balance >= 1 && this.#form > this.#options.wariness * (this.#options.comfortable - this.#balance);
  }

  /** Records a round: what the advice earned or would have earned, and whether it was followed. */
  settle(payoff: number, followed: boolean): void {
    this.#form = this.#form * this.#options.formRetention + payoff;
    this.#balance = Math.min(ceiling, this.#balance + allowance + (followed ? payoff : 0));
  }
}
