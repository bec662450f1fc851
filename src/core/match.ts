import { type Outcome, payoffsOf, type Rules, type Seat, type Sign } from "./rules/rules.ts";

/** Given in place of a move, this ends the match. Every reason but "quit" forfeits it. */
export interface Departure {
  readonly reason: "quit" | "timeout" | "crash" | "flood" | "illegal-move";
}

/** A keyboard, a bot or another process. It is never handed the opponent's pending move. */
export interface Player<Move = Sign, S = Exclude<Move, "foul">> {
  choose(): Move | Departure | Promise<Move | Departure>;
  /** Called once both signs of a round are in. */
  observe?(own: S, opponent: S): void;
}

/** Counts of rounds, from the first player's side. Only the first player can foul. */
export interface Score {
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
  readonly fouls: number;
}

/** How a match stands. */
export interface Scoreboard {
  readonly score: Score;
  /** What each seat's wins were worth. Fouls aren't taken off. */
  readonly points: readonly [number, number];
}

export const emptyScoreboard: Scoreboard = { score: { wins: 0, losses: 0, ties: 0, fouls: 0 }, points: [0, 0] };

/** `gained` is the first player's gain in the round. */
export function addRound({ score, points }: Scoreboard, gained: number | "foul"): Scoreboard {
  const won = gained === "foul" ? 0 : gained;
  return {
    score: {
      wins: score.wins + (won > 0 ? 1 : 0),
      losses: score.losses + (won < 0 ? 1 : 0),
      ties: score.ties + (gained === 0 ? 1 : 0),
      fouls: score.fouls + (gained === "foul" ? 1 : 0),
    },
    points: [points[0] + Math.max(won, 0), points[1] + Math.max(-won, 0)],
  };
}

/** Ties and fouls count. */
export function roundsPlayed(score: Score): number {
  return score.wins + score.losses + score.ties + score.fouls;
}

/** The first player's points, less one for each foul. */
export function pointsAfterFouls({ score, points }: Scoreboard): number {
  return points[0] - score.fouls;
}

function leader(board: Scoreboard): Seat | "tie" {
  if (pointsAfterFouls(board) === board.points[1]) return "tie";
  return pointsAfterFouls(board) > board.points[1] ? 0 : 1;
}

export type Format =
  /** Goes on until a player quits. */
  | { readonly kind: "open" }
  /** Exactly this many rounds, ties and fouls counted. */
  | { readonly kind: "rounds"; readonly rounds: number }
  /** Until one side's wins are worth this many points; ties are replayed. */
  | { readonly kind: "first-to"; readonly wins: number };

/** The most rounds or points that a set match may ask for. */
export const roundLimit = 1_000_000_000;

export function isComplete(format: Format, { score, points }: Scoreboard): boolean {
  switch (format.kind) {
    case "open":
      return false;
    case "rounds":
      return roundsPlayed(score) >= format.rounds;
    case "first-to":
      return Math.max(points[0], points[1]) >= format.wins;
  }
}

/** A round as both sides may see it, with the scoreboard after it. A foul shows no signs. */
export type Round<S extends Sign = Sign> = Scoreboard &
  ({ readonly outcome: Outcome; readonly signs: readonly [S, S] } | { readonly outcome: "foul"; readonly signs: null });

export interface Match<S extends Sign = Sign> {
  readonly rules: Rules<S>;
  readonly format: Format;
  /** The second player fixes its move before the first is asked. A foul leaves that move fixed for the next round. */
  readonly players: NoInfer<readonly [Player<S | "foul", S>, Player<S, S>]>;
  readonly onRound?: (round: Round<NoInfer<S>>) => void;
}

export type Ending = { readonly reason: "completed" } | (Departure & { readonly seat: Seat });

export interface MatchResult extends Scoreboard {
  readonly ending: Ending;
  /** Null when the match was cut short. Quitting is how an open match finishes, so that has a winner. */
  readonly winner: Seat | "tie" | null;
}

/** Plays to the end of the format, or until a player departs. Rejects with a RangeError on a sign outside the rules. */
export async function playMatch<S extends Sign>({ rules, format, players, onRound }: Match<S>): Promise<MatchResult> {
  const [first, second]: readonly [Player<S | "foul", S>, Player<S, S>] = players;
  const payoffs = payoffsOf(rules);
  let board = emptyScoreboard;
  let fixed: S | undefined;
  while (!isComplete(format, board)) {
    // Only objects are awaited: a sign given at once must not cost a turn of the microtask queue.
    let theirs = fixed ?? second.choose();
    if (typeof theirs === "object") theirs = await theirs;
    if (typeof theirs === "object") return departed(format, board, { ...theirs, seat: 1 });
    let ours = first.choose();
    if (typeof ours === "object") ours = await ours;
    if (typeof ours === "object") return departed(format, board, { ...ours, seat: 0 });

    if (ours === "foul") {
      fixed = theirs;
      board = addRound(board, "foul");
      onRound?.({ outcome: "foul", signs: null, score: board.score, points: board.points });
    } else {
      const gained = payoffs.gain(ours, theirs);
      const outcome = Math.sign(gained) as Outcome;
      fixed = undefined;
      board = addRound(board, gained);
      first.observe?.(ours, theirs);
      second.observe?.(theirs, ours);
      onRound?.({ outcome, signs: [ours, theirs], score: board.score, points: board.points });
    }
  }
  return { ...board, ending: { reason: "completed" }, winner: leader(board) };
}

function departed(format: Format, board: Scoreboard, ending: Ending): MatchResult {
  return { ...board, ending, winner: format.kind === "open" && ending.reason === "quit" ? leader(board) : null };
}
