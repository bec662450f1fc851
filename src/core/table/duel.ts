import { gain, type Outcome, type Seat, type Sign } from "../rules/rules.ts";
import type { Terms } from "./messages.ts";

export type ForfeitReason = "timeout" | "left" | "bad-key" | "copied-seal";

export interface DuelForfeit {
  readonly player: string;
  readonly reason: ForfeitReason;
}

export interface DuelRound {
  readonly signs: readonly [Sign, Sign];
  readonly outcome: Outcome;
  /** From 1. */
  readonly round: number;
  /** After it. */
  readonly wins: readonly [number, number];
  readonly points: readonly [number, number];
}

export interface DuelEnding {
  /** Null when both forfeited. */
  readonly winner: string | null;
  /** The winner or the loser, as the terms say. */
  readonly goesOn: string | null;
  readonly forfeits: readonly DuelForfeit[];
}

/** Two players' rounds of commit and reveal. The game has checked every seal and key that reaches it. */
export class Duel {
  readonly id: number;
  readonly players: readonly [string, string];
  readonly wins: [number, number] = [0, 0];
  readonly points: [number, number] = [0, 0];
  /** The round being played, from 1. */
  round = 1;
  /** For that round. */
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

  /** Names the present step among all of a game's. Each has its own time. */
  get stepId(): string {
    return `${this.id} ${this.round} ${this.step}`;
  }

  /** For one of its players. */
  seatOf(player: string): Seat {
    return player === this.players[0] ? 0 : 1;
  }

  opponentOf(player: string): string {
    return this.players[player === this.players[0] ? 1 : 0];
  }

  /** Those who have yet to do the present step. */
  awaited(): string[] {
    const done = this.step === "pick" ? this.seals : this.signs;
    return this.players.filter((_player, seat) => !done[seat]);
  }

  /** Gives the round, once both signs are in. */
  reveal(seat: Seat, sign: Sign): DuelRound | undefined {
    this.signs[seat] = sign;
    const [first, second] = this.signs;
    if (!first || !second) return undefined;
    const gained = gain(this.#terms.rules, first, second);
    const outcome = Math.sign(gained) as Outcome;
    this.seals = [undefined, undefined];
    this.signs = [undefined, undefined];
    const winner = outcome === 1 ? 0 : 1;
    this.wins[winner] += Math.abs(outcome);
    this.points[winner] += Math.abs(gained);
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
    this.#end(this.players.find((player) => forfeits.every((forfeit) => forfeit.player !== player)) ?? null, forfeits);
  }

  // When both forfeit and a loser is wanted, the draw's order picks one: nobody gets off because both walked away.
  #end(winner: string | null, forfeits: readonly DuelForfeit[]): void {
    const loser = winner === this.players[0] ? this.players[1] : this.players[0];
    this.ending = { winner, goesOn: this.#terms.pick === "winner" ? winner : loser, forfeits };
  }
}
