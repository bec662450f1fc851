// All amounts are in units of the rules' highest win. The first three set the bound on its losses.
const openingBalance = 25;
/** Paid in each round, so that a champion with nothing left can try again. */
const allowance = 0.005;
/** Winnings above this are put aside, and can't be lost again. */
const ceiling = 60;

/** Above this balance it follows advice that has been losing a little. Below it, the advice must have been winning. */
const comfortable = 3.4;
/** How much recent gain it wants from the advice, for each unit that the balance is short of `comfortable`. */
const wariness = 0.84;
/** The share of that recent gain which survives each round. */
const recentGainRetention = 0.992;
/**
 * This many losses in a row suggest that the opponent is predicting us, and count as `streakPenalty` more losses. Luck
 * brings such a streak to any long match, so each later one must be longer.
 */
const firstSuspectStreak = 4;
const streakPenalty = 30;

/**
 * Safe exploitation, after Ganzfried and Sandholm's "risk what you've won". The optimal mix loses nothing on average, and
 * any other play is staked from a balance. So whatever the opponent knows, the expected loss is at most the opening
 * balance plus the allowance.
 */
export class RiskBudget {
  #balance = openingBalance;
  /** The recent payoff of the advice, followed or not. An opponent can raise this at no cost, as bait, but never the balance. */
  #recentGain = 0;
  #lossesInARow = 0;
  #suspectStreak = firstSuspectStreak;

  /** Whether to act on advice. If not, play the optimal mix. */
  get allowsAdvice(): boolean {
    return this.#balance >= 1 && this.#recentGain > wariness * (comfortable - this.#balance);
  }

  /** Records a round: what the advice earned or would have earned, and whether it was followed. */
  settle(payoff: number, followed: boolean): void {
    this.#recentGain = this.#recentGain * recentGainRetention + payoff;
    this.#balance = Math.min(ceiling, this.#balance + allowance + (followed ? payoff : 0));
    this.#lossesInARow = followed && payoff < 0 ? this.#lossesInARow + 1 : 0;
    if (this.#lossesInARow < this.#suspectStreak) return;
    this.#recentGain -= streakPenalty;
    this.#lossesInARow = 0;
    this.#suspectStreak++;
  }
}
