import type { Sign } from "../rules/vocabulary.ts";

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
