import { type Outcome, payoffsOf, type Rules, type Seat, type Sign } from "./rules/rules.ts";

/** What a player gives in place of a sign to end the match. Every reason but "quit" forfeits it. */
export interface Departure {
  readonly reason: "quit" | "timeout" | "crash" | "flood" | "illegal-move";
}

/** A person, a bot or another process. It is never handed the opponent's pending move. */
export interface Player {
  choose(): Sign | Departure | Promise<Sign | Departure>;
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

/** Counts ties and fouls too. */
export function roundsPlayed(score: Score): number {
  return score.wins + score.losses + score.ties + score.fouls;
}

/** The first player's points, less one for each foul. */
export function pointsAfterFouls({ score, points }: Scoreboard): number {
  return points[0] - score.fouls;
}

function leader(board: Scoreboard): Seat | "tie" {
  const lead = pointsAfterFouls(board) - board.points[1];
  if (lead === 0) return "tie";
  return lead > 0 ? 0 : 1;
}

export type Format =
  /** Goes on until a player quits. */
  | { readonly kind: "open" }
  /** Exactly this many rounds, ties and fouls counted. */
  | { readonly kind: "rounds"; readonly rounds: number }
  /** Until one side's wins are worth this many points; ties are replayed. With `lives`, the first loses once the second has that many. */
  | { readonly kind: "first-to"; readonly wins: number; readonly lives?: number };

/** The most rounds or points that a set match may ask for. */
export const roundLimit = 1_000_000_000;

/** Throws a RangeError for a format that is misspelt or incomplete, which could make a match go on for ever. */
function checkFormat(format: Format): void {
  const isCount = (count: unknown) => typeof count === "number" && count >= 0;
  if (format?.kind === "open") return;
  if (format?.kind === "rounds" && isCount(format.rounds)) return;
  if (format?.kind === "first-to" && isCount(format.wins) && isCount(format.lives ?? 0)) return;
  const known = '{ kind: "rounds", rounds }, { kind: "first-to", wins } or { kind: "open" }';
  throw new RangeError(`${JSON.stringify(format)} is not a format. Use ${known}`);
}

/** Throws a TypeError unless there are two players. A bot's factory, or a bare function, is easily given in place of one. */
function checkPlayers(players: Match["players"]): void {
  if (players?.length === 2 && players.every((player) => typeof player?.choose === "function")) return;
  const examples = '{ choose: () => "rock" } or bots.random({ rules, rounds: 0, random: createRandom() })';
  throw new TypeError(`Expected players to be a list of two players, such as ${examples}`);
}

export function isComplete(format: Format, { score, points }: Scoreboard): boolean {
  switch (format.kind) {
    case "open":
      return false;
    case "rounds":
      return roundsPlayed(score) >= format.rounds;
    case "first-to":
      return points[0] >= format.wins || points[1] >= (format.lives ?? format.wins);
  }
}

/** A round as both sides may see it, with the scoreboard after it. A foul shows no signs. */
export type Round = Scoreboard &
  (
    | { readonly outcome: Outcome; readonly signs: readonly [Sign, Sign] }
    | { readonly outcome: "foul"; readonly signs: null }
  );

export interface Match {
  readonly rules: Rules;
  readonly format: Format;
  /**
   * The second player chooses before the first is asked. The first may answer "foul" in place of a sign, and the
   * second's move then stands for the next round.
   */
  readonly players: readonly [Player, Player];
  readonly onRound?: (round: Round) => void;
}

export type Ending = { readonly reason: "completed" } | (Departure & { readonly seat: Seat });

export interface MatchResult extends Scoreboard {
  readonly ending: Ending;
  /** Null when the match was cut short. Quitting is how an open match finishes, so that has a winner. */
  readonly winner: Seat | "tie" | null;
}

/** Plays to the end of the format, or until a player departs. Rejects with a RangeError on an unknown format or sign. */
export async function playMatch({ rules, format, players, onRound }: Match): Promise<MatchResult> {
  checkFormat(format);
  checkPlayers(players);
  const [first, second] = players;
  const payoffs = payoffsOf(rules);
  let board = emptyScoreboard;
  let heldAfterFoul: Sign | undefined;
  while (!isComplete(format, board)) {
    // Only objects are awaited: awaiting a sign that is already there would make built-in bots much slower.
    let theirs = heldAfterFoul ?? second.choose();
    if (typeof theirs === "object") theirs = await theirs;
    if (typeof theirs === "object") return departed(format, board, { ...theirs, seat: 1 });
    let ours = first.choose();
    if (typeof ours === "object") ours = await ours;
    if (typeof ours === "object") return departed(format, board, { ...ours, seat: 0 });

    if (ours === "foul") {
      heldAfterFoul = theirs;
      board = addRound(board, "foul");
      onRound?.({ outcome: "foul", signs: null, score: board.score, points: board.points });
    } else {
      const gained = payoffs.gain(ours, theirs);
      const outcome = Math.sign(gained) as Outcome;
      heldAfterFoul = undefined;
      board = addRound(board, gained);
      first.observe?.(ours, theirs);
      second.observe?.(theirs, ours);
      onRound?.({ outcome, signs: [ours, theirs], score: board.score, points: board.points });
    }
  }
  const hasLives = format.kind === "first-to" && format.lives !== undefined;
  const firstToGoal = hasLives && board.points[0] >= format.wins ? 0 : 1;
  return { ...board, ending: { reason: "completed" }, winner: hasLives ? firstToGoal : leader(board) };
}

function departed(format: Format, board: Scoreboard, ending: Ending): MatchResult {
  const isFinished = format.kind === "open" && ending.reason === "quit";
  return { ...board, ending, winner: isFinished ? leader(board) : null };
}
