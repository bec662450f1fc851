import { gain, type Outcome, otherSeat, type Seat, type Sign } from "../../engine/rules/rules.ts";
import type { Terms } from "./messages.ts";

/** "lost-move" is a move that was sealed in a browser whose seat has since passed to another. */
export type ForfeitReason = "timeout" | "left" | "bad-key" | "copied-seal" | "lost-move";

export interface DuelForfeit {
  readonly player: string;
  readonly reason: ForfeitReason;
  /** For a timeout that wasn't slow choosing: their page was out of reach, or never revealed their pick. */
  readonly cause?: "away" | "unrevealed";
}

export interface DuelRound {
  readonly signs: readonly [Sign, Sign];
  readonly outcome: Outcome;
  /** From 1. */
  readonly round: number;
  /** Each seat's wins and points, after this round. */
  readonly wins: readonly [number, number];
  readonly points: readonly [number, number];
}

export interface DuelEnding {
  /** Null when both forfeited. */
  readonly winner: string | null;
  /** Who goes on in the knockout: the winner or, where a loser is wanted, the loser. */
  readonly goesOn: string | null;
  readonly forfeits: readonly DuelForfeit[];
}

/** Two players' rounds of commit and reveal. The Knockout checks each seal and key before it gets here. */
export class Duel {
  readonly id: number;
  readonly players: readonly [string, string];
  readonly wins: [number, number] = [0, 0];
  readonly points: [number, number] = [0, 0];
  /** The round being played, from 1. */
  round = 1;
  /** What each seat has sealed, and revealed, in the round being played. */
  seals: (string | undefined)[] = [undefined, undefined];
  signs: (Sign | undefined)[] = [undefined, undefined];
  last: DuelRound | undefined;
  ending: DuelEnding | undefined;
  readonly #terms: Terms;

  constructor(id: number, players: readonly [string, string], terms: Terms) {
    this.id = id;
    this.players = players;
    this.#terms = terms;
  }

  get step(): "pick" | "reveal" {
    return this.seals.every(Boolean) ? "reveal" : "pick";
  }

  /** Unique within a game. Each step has a deadline of its own. */
  get stepId(): string {
    return `${this.id} ${this.round} ${this.step}`;
  }

  seatOf(player: string): Seat {
    return player === this.players[0] ? 0 : 1;
  }

  opponentOf(player: string): string {
    return this.players[otherSeat(this.seatOf(player))];
  }

  /** The player's seal in the round being played, once they have picked. */
  sealBy(player: string): string | undefined {
    return this.seals[this.seatOf(player)];
  }

  /** Those who have yet to do the present step. */
  awaited(): string[] {
    const done = this.step === "pick" ? this.seals : this.signs;
    return this.players.filter((_player, seat) => !done[seat]);
  }

  /** Takes one seat's sign. Once both are in, it scores the round and gives it. */
  reveal(seat: Seat, sign: Sign): DuelRound | undefined {
    this.signs[seat] = sign;
    const [first, second] = this.signs;
    if (!first || !second) return undefined;
    const gained = gain(this.#terms.rules, first, second);
    const outcome = Math.sign(gained) as Outcome;
    this.seals = [undefined, undefined];
    this.signs = [undefined, undefined];
    const winner = outcome === 1 ? 0 : 1;
    if (outcome !== 0) {
      this.wins[winner]++;
      this.points[winner] += Math.abs(gained);
    }
    this.last = {
      signs: [first, second],
      outcome,
      round: this.round++,
      wins: [...this.wins],
      points: [...this.points],
    };
    if (this.points[winner] >= this.#terms.firstTo) this.#end(this.players[winner], []);
    return this.last;
  }

  forfeit(forfeits: readonly DuelForfeit[]): void {
    const winner = this.players.find((player) => forfeits.every((forfeit) => forfeit.player !== player));
    this.#end(winner ?? null, forfeits);
  }

  /** If both forfeit and a loser is wanted, seat 0 counts as the loser, so that two players can't both escape by leaving. */
  #end(winner: string | null, forfeits: readonly DuelForfeit[]): void {
    const loser = winner === this.players[0] ? this.players[1] : this.players[0];
    this.ending = { winner, goesOn: this.#terms.pick === "winner" ? winner : loser, forfeits };
  }
}
