import { judge, type Outcome, type Rules, type Seat, type Sign } from "./rules/rules.ts";

/** Given in place of a move, this ends the match. Every reason but "quit" forfeits it. */
export interface Departure {
  readonly reason: "quit" | "timeout" | "crash" | "flood" | "illegal-move";
}

/** A keyboard, a bot or another process. It is never handed the opponent's pending move. */
export interface Player<Move = Sign> {
  choose(): Move | Departure | Promise<Move | Departure>;
  /** Called once both signs of a round are in. */
  observe?(own: Sign, opponent: Sign): void;
}

/** Counts of rounds, from the first player's side. Only the first player can foul. */
export interface Score {
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
  readonly fouls: number;
}

export const noScore: Score = { wins: 0, losses: 0, ties: 0, fouls: 0 };

export function addRound(score: Score, outcome: Outcome | "foul"): Score {
  return {
    wins: score.wins + (outcome === 1 ? 1 : 0),
    losses: score.losses + (outcome === -1 ? 1 : 0),
    ties: score.ties + (outcome === 0 ? 1 : 0),
    fouls: score.fouls + (outcome === "foul" ? 1 : 0),
  };
}

/** Ties and fouls count. */
export function roundsPlayed(score: Score): number {
  return score.wins + score.losses + score.ties + score.fouls;
}

/** The first player's wins, less one for each foul. */
export function points(score: Score): number {
  return score.wins - score.fouls;
}

export function leader(score: Score): Seat | "tie" {
  if (points(score) === score.losses) return "tie";
  return points(score) > score.losses ? 0 : 1;
}

export type Format =
  /** Goes on until a player quits. */
  | { readonly kind: "open" }
  /** Exactly this many rounds, ties and fouls counted. */
  | { readonly kind: "rounds"; readonly rounds: number }
  /** Until one side has this many wins; ties are replayed. */
  | { readonly kind: "first-to"; readonly wins: number };

/** The most rounds or wins that a set match may ask for. */
export const roundLimit = 1_000_000_000;

export function isComplete(format: Format, score: Score): boolean {
  switch (format.kind) {
    case "open":
      return false;
    case "rounds":
      return roundsPlayed(score) >= format.rounds;
    case "first-to":
      return Math.max(score.wins, score.losses) >= format.wins;
  }
}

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
