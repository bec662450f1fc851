import { existsSync } from "node:fs";
import type { RunningBot } from "../core/arena/entrant.ts";
import { seedLimit } from "../core/bots/bot.ts";
import { bots } from "../core/bots/catalogue.ts";
import { printable } from "../core/language/text.ts";
import { createRandom } from "../core/random.ts";
import type { Rules } from "../core/rules/rules.ts";
import { gamesUnder } from "../core/solo/entries.ts";
import type { PastGame } from "../core/solo/game.ts";
import { enter } from "../node/arena/field.ts";
import { Runner } from "../node/bots/runner.ts";
import { readEntries, savedGamesFile } from "../node/saved-games.ts";
import type { Game } from "../terminal/solo/play.ts";
import type { Context } from "./command.ts";
import { reportLastWords, withBots } from "./entrants.ts";
import type { botOptions, Values } from "./options.ts";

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
  play: (opponent: ReadyOpponent) => Promise<unknown>,
): Promise<void> {
  const { rules } = choice;
  const random = createRandom(choice.seed);
  await withBots(context, choice, { rules, option: "--opponent" }, async (setting) => {
    const entrant = await enter(choice.name, setting);
    if ("builtIn" in entrant) {
      const name = entrant.builtIn;
      const past = name === "reader" && choice.seed === undefined ? await recentGames(context, rules) : [];
      await play({ name, past, startOpponent: (rounds) => bots[name]({ rules, rounds, random }) });
      return;
    }

    const runner = new Runner(() => setting.workspace.folder, setting.limits);
    let running: RunningBot | undefined;
    context.stop.addEventListener("abort", () => void running?.close());
    await play({
      name: entrant.name,
      startOpponent(rounds) {
        running = runner.start(entrant.program, { rules, rounds, seed: random.below(seedLimit) });
        return running;
      },
    });
    if (running) reportLastWords(context, rules, entrant, await running.close());
  });
}
