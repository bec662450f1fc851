const opening = 25;
/** Paid in each round, so that a ruined champion can try again. */
const allowance = 0.005;
/** Winnings above this are put aside, and can't be lost again. */
const ceiling = 60;
/** With more in hand than this it acts on advice that has been losing a little; with less it wants proof. */
const comfortable = 15;
const wariness = 0.5;
const formRetention = 0.98;

/**
 * Decides whether to act on advice or play the optimal mix. The mix loses nothing on average, and advice is staked
 * from a balance. So whatever the opponent knows, the expected loss is at most the opening balance plus the allowance.
 */
export class Bankroll {
  #balance = opening;
  /** The recent payoff of the advice, followed or not. A bait can raise this for free, but never the balance. */
  #form = 0;

  get willing(): boolean {
    return this.#balance >= 1 && this.#form > wariness * (comfortable - this.#balance);
  }

  /** Records a round: what the advice earned or would have earned, and whether it was followed. */
  settle(payoff: number, followed: boolean): void {
    this.#form = this.#form * formRetention + payoff;
    this.#balance = Math.min(ceiling, this.#balance + allowance + (followed ? payoff : 0));
  }
}
