import { judge } from "../rules/judge.ts";
import type { Rules } from "../rules/rule-sets.ts";
import type { Outcome, Seat, Sign } from "../rules/vocabulary.ts";
import { type Format, isComplete } from "./format.ts";
import type { Departure, Player } from "./player.ts";
import { addRound, leader, noScore, type Score } from "./score.ts";

/** A round as both sides may see it, with the score after it. A foul shows no signs. */
export type Round =
  | { readonly outcome: Outcome; readonly signs: readonly [Sign, Sign]; readonly score: Score }
  | { readonly outcome: "foul"; readonly signs: null; readonly score: Score };

export interface Match {
  readonly rules: Rules;
  readonly format: Format;
  /** The second player fixes its move before the first is asked. A foul leaves that move fixed for the next round. */
  readonly players: readonly [Player<Sign | "foul">, Player];
  readonly onRound?: (round: Round) => void;
}

export type Ending = { readonly reason: "completed" } | (Departure & { readonly seat: Seat });

export interface MatchResult {
  readonly score: Score;
  readonly ending: Ending;
  /** Null when the match was cut short. Quitting is how an open match finishes, so that has a winner. */
  readonly winner: Seat | "tie" | null;
}

/** Plays to the end of the format, or until a player departs. Rejects with a RangeError on a sign outside the rules. */
export async function playMatch({ rules, format, players: [first, second], onRound }: Match): Promise<MatchResult> {
  let score = noScore;
  let fixed: Sign | undefined;
  while (!isComplete(format, score)) {
    // Only objects are awaited: a sign given at once must not cost a turn of the microtask queue.
    let theirs = fixed ?? second.choose();
    if (typeof theirs === "object") theirs = await theirs;
    if (typeof theirs === "object") return departed(format, score, { ...theirs, seat: 1 });
    let ours = first.choose();
    if (typeof ours === "object") ours = await ours;
    if (typeof ours === "object") return departed(format, score, { ...ours, seat: 0 });

    if (ours === "foul") {
      fixed = theirs;
      score = addRound(score, ours);
      onRound?.({ outcome: ours, signs: null, score });
    } else {
      const outcome = judge(rules, ours, theirs);
      fixed = undefined;
      score = addRound(score, outcome);
      first.observe?.(ours, theirs);
      second.observe?.(theirs, ours);
      onRound?.({ outcome, signs: [ours, theirs], score });
    }
  }
  return { score, ending: { reason: "completed" }, winner: leader(score) };
}

function departed(format: Format, score: Score, ending: Ending): MatchResult {
  return { score, ending, winner: format.kind === "open" && ending.reason === "quit" ? leader(score) : null };
}
