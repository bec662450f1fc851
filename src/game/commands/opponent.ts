import { reportClosing, withBots } from "../../arena/commands/running-bots.ts";
import type { RunningBot } from "../../arena/entrant.ts";
import { Runner } from "../../arena/node/bots/runner.ts";
import { enterBot } from "../../arena/node/enter-bots.ts";
import { seedLimit } from "../../bots/bot.ts";
import { bots } from "../../bots/catalogue.ts";
import { createRandom } from "../../engine/random.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { printable } from "../../engine/strings.ts";
import type { CommandContext } from "../../ui/commands/command.ts";
import type { botOptions, OptionValues } from "../../ui/commands/options.ts";
import { recentGames } from "../node/history.ts";
import { savedGamesFile } from "../node/saved-games.ts";
import type { PastGame } from "../solo.ts";
import type { Game } from "../terminal/play.ts";

interface OpponentChoice extends OptionValues<typeof botOptions> {
  readonly name: string;
  readonly rules: Rules;
  readonly seed?: string;
}

export interface ReadyOpponent extends Pick<Game, "startOpponent" | "past"> {
  readonly name: string;
}

async function recall({ say, warn }: CommandContext, rules: Rules): Promise<PastGame[]> {
  try {
    return await recentGames(rules);
  } catch {
    warn(say.game.notRecalled(printable(savedGamesFile())));
    return [];
  }
}

/** Readies the named bot, plays the game with it, and clears up after it. Fails if the bot forfeits. */
export async function withOpponent(
  context: CommandContext,
  choice: OpponentChoice,
  play: (opponent: ReadyOpponent) => Promise<unknown>,
): Promise<void> {
  const { rules } = choice;
  const random = createRandom(choice.seed);
  await withBots(context, choice, { rules, option: "--opponent" }, async (settings) => {
    const entrant = await enterBot(choice.name, settings);
    if ("builtIn" in entrant) {
      const name = entrant.builtIn;
      const past = name === "reader" && choice.seed === undefined ? await recall(context, rules) : [];
      await play({ name, past, startOpponent: (rounds) => bots[name]({ rules, rounds, random }) });
      return;
    }

    const runner = new Runner(settings.limits);
    let running: RunningBot | undefined;
    context.stop.addEventListener("abort", () => void running?.close());
    await play({
      name: entrant.name,
      startOpponent(rounds) {
        running = runner.start(entrant.program, { rules, rounds, seed: random.below(seedLimit) });
        return running;
      },
    });
    if (running) reportClosing(context, rules, entrant, await running.close());
  });
}
