import { existsSync } from "node:fs";
import type { RunningBot } from "../core/arena/entrant.ts";
import { seedLimit } from "../core/bots/bot.ts";
import { bots } from "../core/bots/catalogue.ts";
import { arenaText } from "../core/language/arena.ts";
import { printable } from "../core/language/text.ts";
import { type MatchResult, roundsPlayed } from "../core/match.ts";
import { createRandom } from "../core/random.ts";
import type { Rules } from "../core/rules/rules.ts";
import { gamesUnder } from "../core/solo/entries.ts";
import type { PastGame } from "../core/solo/game.ts";
import { ProcessBot } from "../node/bots/process-bot.ts";
import { Workspace } from "../node/bots/workspace.ts";
import { readEntries, savedGamesFile } from "../node/saved-games.ts";
import type { Game } from "../terminal/solo/play.ts";
import type { Context } from "./command.ts";
import { enter, forfeitFailure } from "./entrants.ts";
import { type botOptions, limitsOf, type Values } from "./options.ts";

export interface OpponentChoice extends Values<typeof botOptions> {
  readonly name: string;
  readonly rules: Rules;
  readonly seed?: string;
}

export interface ReadyOpponent extends Pick<Game, "startOpponent" | "past"> {
  readonly name: string;
}

/** About 900 rounds. A fixed amount, so that a long history doesn't slow the start of a game. */
const recalledBytes = 128 * 1024;

async function recentGames({ say, warn }: Context, rules: Rules): Promise<PastGame[]> {
  const file = savedGamesFile();
  try {
    return existsSync(file) ? await gamesUnder(rules, readEntries(file, recalledBytes)) : [];
  } catch {
    warn(say.game.notRecalled(printable(file)));
    return [];
  }
}

/** Readies the named bot, plays the game with it, and clears up after it. Fails if the bot forfeits. */
export async function withOpponent(
  context: Context,
  choice: OpponentChoice,
  play: (opponent: ReadyOpponent) => Promise<MatchResult>,
): Promise<void> {
  const { language, stop } = context;
  const { rules } = choice;
  const random = createRandom(choice.seed);
  const workspace = new Workspace();
  try {
    const entrant = await enter(language, choice.name, { ...choice, stop, workspace }, "--opponent");
    if ("builtIn" in entrant) {
      const name = entrant.builtIn;
      const past = name === "reader" && choice.seed === undefined ? await recentGames(context, rules) : [];
      await play({ name, past, startOpponent: (rounds) => bots[name]({ rules, rounds, random }) });
      return;
    }

    let running: RunningBot | undefined;
    stop.addEventListener("abort", () => void running?.close());
    const { ending, score } = await play({
      name: entrant.name,
      startOpponent(rounds) {
        const start = { rules, rounds, seed: random.below(seedLimit) };
        running = new ProcessBot(entrant.command, start, limitsOf(choice), workspace.folder);
        return running;
      },
    });
    const lastWords = await running?.close();
    if (lastWords && ending.reason !== "completed" && ending.reason !== "quit") {
      throw forfeitFailure(arenaText[language], entrant.name, {
        reason: ending.reason,
        round: roundsPlayed(score) + 1,
        ...lastWords,
      });
    }
  } finally {
    workspace.close();
  }
}
