import { setImmediate as nextTurn } from "node:timers/promises";
import type { RunningBot } from "../../core/arena/entrant.ts";
import { createSeed, defaultRounds, type Plan } from "../../core/arena/plan.ts";
import { referee, seatBots } from "../../core/arena/referee.ts";
import { arenaText } from "../../core/language/arena.ts";
import { enter } from "../../node/arena/field.ts";
import { Runner } from "../../node/bots/runner.ts";
import { MatchView } from "../../terminal/match-view.ts";
import { type Context, defineCommand } from "../command.ts";
import { matchOptions, tournamentOptions, withBots } from "../entrants.ts";
import { rulesArgument } from "../rules-argument.ts";

/** The bot, made to wait for whoever reads the output, and to quit on a signal. */
function paced(bot: RunningBot, { output, stop }: Context): RunningBot {
  stop.addEventListener("abort", () => void bot.close());
  return {
    async choose() {
      await output.drained();
      const move = stop.aborted ? ({ reason: "quit" } as const) : await bot.choose();
      // What it logged before it answered may be in the other pipe still.
      await nextTurn();
      return move;
    },
    observe: (own, opponent) => bot.observe?.(own, opponent),
    close: () => bot.close(),
  };
}

export const command = defineCommand({
  name: "match",
  operands: ["A", "B"],
  options: { number: tournamentOptions.matches, ...matchOptions, json: "flag" },

  async run(context, values, [first = "", second = ""]) {
    const { number = 1, rounds = defaultRounds, seed = createSeed() } = values;
    const rules = await rulesArgument(context.language, values.rules);
    await withBots(context, values, { rules }, async (setting) => {
      const { limits, workspace } = setting;
      const entrants = [await enter(first, setting), await enter(second, setting)];
      const plan: Plan = { entrants, ranked: 2, rules, rounds, matches: number, seed, limits };
      const view = new MatchView(arenaText[context.language], context, plan, number, values.json === true);
      const runner = new Runner(() => workspace.folder, limits);
      const [a, b] = seatBots(plan, [0, 1], number, (program, start, seat) =>
        runner.start(program, start, (text) => view.log(seat, text)),
      );
      view.end(await referee(plan, number, [paced(a, context), paced(b, context)], (round) => view.round(round)));
      await runner.close();
    });
  },
});
