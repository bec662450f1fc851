/** The word for a round, given its outcome or the player's gain. */
export function resultOf(outcome: number | "foul"): "win" | "lose" | "tie" | "foul" {
  if (outcome === "foul") return outcome;
  if (outcome === 0) return "tie";
  return outcome > 0 ? "win" : "lose";
}
