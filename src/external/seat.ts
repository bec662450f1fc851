import { bots } from "../bots/catalogue.ts";
import type { Departure, Player } from "../match/player.ts";
import { createRandom } from "../random/random.ts";
import type { Entrant } from "./entrant.ts";
import { ProcessBot, type TimeLimits } from "./process-bot.ts";
import type { Start } from "./protocol.ts";

/** Why a bot lost the rest of its match. */
export interface Forfeit {
  readonly reason: Departure["reason"];
  /** Counted from 1. */
  readonly round: number;
  readonly detail: string;
  /** The end of its standard error. */
  readonly log: string;
}

/** A fresh bot for one match. */
export interface Seated {
  readonly player: Player;
  /** Call when the match is over, or to cut it short. A second call is harmless. */
  close(): Promise<Pick<Forfeit, "detail" | "log">>;
}

/** A built-in plays the same here as it does through `rps bot` with the same seed. Only a program needs `workspace`. */
export function seat(
  entrant: Entrant,
  start: Start,
  limits: TimeLimits,
  workspace: { readonly folder: string },
): Seated {
  if ("builtIn" in entrant) {
    const player = bots[entrant.builtIn]({
      rules: start.rules,
      rounds: start.rounds,
      random: createRandom(String(start.seed)),
    });
    return { player, close: async () => ({ detail: "", log: "" }) };
  }
  const player = new ProcessBot(entrant.command, start, limits, workspace.folder);
  return { player, close: () => player.close().then(() => ({ detail: player.detail, log: player.log })) };
}
