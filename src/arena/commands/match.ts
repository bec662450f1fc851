import { setImmediate as nextTurn } from "node:timers/promises";
import { type CommandContext, defineCommand } from "../../ui/commands/command.ts";
import { rulesArgument } from "../../ui/commands/rules-argument.ts";
import type { RunningBot } from "../entrant.ts";
import { enterNamedBots } from "../node/entering/enter-bots.ts";
import { Runner } from "../node/running/runner.ts";
import { createSeed, defaultRounds, type Plan } from "../plan.ts";
import { referee, startPair } from "../referee.ts";
import { jsonMatchView, textMatchView } from "../terminal/match-view.ts";
import { arenaText } from "../text/arena.ts";
import { matchOptions, tournamentOptions, withBots } from "./running-bots.ts";

/** Wraps a bot so that it waits for a slow reader of the output, and quits on a signal. */
function paced(bot: RunningBot, { output, stop }: CommandContext): RunningBot {
  stop.addEventListener("abort", () => void bot.close());
  return {
    async choose() {
      await output.drained();
      const move = stop.aborted ? ({ reason: "quit" } as const) : await bot.choose();
      // Lets its log arrive, since that comes by another pipe than its move.
      await nextTurn();
      return move;
    },
    observe: (own, opponent) => bot.observe?.(own, opponent),
    close: () => bot.close(),
  };
}

export const command = defineCommand({
  operands: ["A", "B"],
  options: { number: tournamentOptions.matches, ...matchOptions, without: "PATH...", json: "flag" },

  async run(context, values, [first = "", second = ""]) {
    const { number = 1, rounds = defaultRounds, seed = createSeed() } = values;
    const rules = await rulesArgument(context.language, values.rules);
    await withBots(context, values, { rules }, async (settings) => {
      const { limits } = settings;
      const entrants = await enterNamedBots([first, second], { rounds }, settings);
      const plan: Plan = { entrants, ranked: 2, rules, rounds, matches: number, seed, limits };
      const createView = values.json ? jsonMatchView : textMatchView;
      const view = createView(arenaText[context.language], context, plan, number);
      const runner = new Runner(limits);
      const [a, b] = startPair(plan, [0, 1], number, (program, start, seat) =>
        runner.start(program, start, (text) => view.log(seat, text)),
      );
      const record = await referee(plan, number, [paced(a, context), paced(b, context)], view.round);
      view.end(record);
      await runner.close();
    });
  },
});
