import { existsSync } from "node:fs";
import { bots } from "../bots/catalogue.ts";
import { Reader } from "../bots/reader.ts";
import { limitsOf } from "../external/process-bot.ts";
import { seedLimit } from "../external/protocol.ts";
import { type Seated, seat } from "../external/seat.ts";
import { Workspace } from "../external/workspace.ts";
import { recentGames } from "../history/load.ts";
import { historyFile } from "../history/record.ts";
import { printable } from "../language/text.ts";
import type { MatchResult } from "../match/match.ts";
import { roundsPlayed } from "../match/score.ts";
import { createRandom } from "../random/random.ts";
import type { Rules } from "../rules/rule-sets.ts";
import type { Opponent } from "../terminal/game/game.ts";
import type { Context } from "./command.ts";
import { enter, forfeitFailure } from "./entrants.ts";
import type { botOptions, Values } from "./options.ts";

export interface OpponentChoice extends Values<typeof botOptions> {
  readonly name: string;
  readonly rules: Rules;
  readonly seed?: string;
}

/** Readies the named bot, plays the game with it, and clears up after it. Fails if the bot forfeits. */
export async function withOpponent(
  { say, stop, warn }: Context,
  choice: OpponentChoice,
  play: (name: string, seatOpponent: (rounds: number) => Opponent) => Promise<MatchResult>,
): Promise<void> {
  const { rules } = choice;
  const random = createRandom(choice.seed);
  const workspace = new Workspace();
  try {
    const entrant = await enter(choice.name, { ...choice, say, stop, workspace }, "--opponent");
    if ("builtIn" in entrant) {
      const file = historyFile(process.env);
      const recalls = entrant.builtIn === "reader" && choice.seed === undefined && existsSync(file);
      const past = recalls
        ? await recentGames(file, rules).catch(() => warn(say.game.notRecalled(printable(file))))
        : [];
      await play(entrant.builtIn, (rounds) => {
        const bot = bots[entrant.builtIn]({ rules, rounds, random });
        if (bot instanceof Reader) for (const game of past ?? []) bot.recall(game);
        return bot;
      });
      return;
    }

    let seated: Seated | undefined;
    stop.addEventListener("abort", () => void seated?.close());
    const { ending, score } = await play(entrant.name, (rounds) => {
      seated = seat(entrant, { rules, rounds, seed: random.below(seedLimit) }, limitsOf(choice), workspace);
      return seated.player;
    });
    const lastWords = await seated?.close();
    if (lastWords && ending.reason !== "completed" && ending.reason !== "quit") {
      throw forfeitFailure(say, entrant.name, { reason: ending.reason, round: roundsPlayed(score) + 1, ...lastWords });
    }
  } finally {
    workspace.close();
  }
}
