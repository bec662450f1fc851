// A user's own bot, as the opponent in a game at the console.

import { seedLimit } from "../../bots/bot.ts";
import type { Player } from "../../engine/match.ts";
import { createRandom } from "../../engine/random.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import type { CommandContext } from "../../ui/commands/command.ts";
import type { OptionValues } from "../../ui/commands/options.ts";
import { type RunningBot, startBot } from "../entrant.ts";
import { enterBot } from "../node/entering/enter-bots.ts";
import { Runner } from "../node/running/runner.ts";
import type { botOptions } from "./bot-options.ts";
import { reportClosing, withBots } from "./running-bots.ts";

interface BotChoice extends OptionValues<typeof botOptions> {
  readonly name: string;
  readonly rules: Rules;
  readonly seed?: string;
}

/** Readies the named bot, hands it to `play`, and clears up after it. Fails if the bot forfeits. */
export async function withOwnOpponent(
  context: CommandContext,
  choice: BotChoice,
  play: (opponent: { name: string; startOpponent(rounds: number): Player }) => Promise<void>,
): Promise<void> {
  const { rules } = choice;
  await withBots(context, choice, { rules, option: "--opponent" }, async (settings) => {
    const entrant = await enterBot(choice.name, settings);
    const runner = new Runner(settings.limits);
    let running: RunningBot | undefined;
    context.stop.addEventListener("abort", () => void running?.close());
    await play({
      name: entrant.name,
      startOpponent(rounds) {
        const start = { rules, rounds, seed: createRandom(choice.seed).below(seedLimit) };
        running = startBot(entrant, start, (program) => runner.start(program, start));
        return running;
      },
    });
    if (running) reportClosing(context, rules, entrant, await running.close());
  });
}
