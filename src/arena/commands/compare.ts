import { toJson } from "../../engine/strings.ts";
import { defineCommand } from "../../ui/commands/command.ts";
import { positiveNumber } from "../../ui/commands/options.ts";
import { rulesArgument } from "../../ui/commands/rules-argument.ts";
import { playComparison } from "../node/matches/comparison.ts";
import { forfeitsOf } from "../report.ts";
import { comparisonScreen, differenceOf, troubles } from "../terminal/arena-screen.ts";
import { withStatusLine } from "../terminal/progress.ts";
import { arenaText } from "../text/arena.ts";
import { remarksOf } from "../wording.ts";
import { matchOptions, tournamentOptions, withBots } from "./running-bots.ts";

export const command = defineCommand({
  operands: ["NEW", "OLD"],
  options: { margin: positiveNumber, ...tournamentOptions, ...matchOptions, json: "flag" },

  async run(context, values, [newBot = "", oldBot = ""]) {
    const { language, output, display } = context;
    const say = arenaText[language];
    const rules = await rulesArgument(language, values.rules);
    await withBots(context, values, { rules }, async (settings) => {
      const results = await withStatusLine((show) =>
        playComparison({ ...values, bots: [newBot, oldBot] }, settings, (comparison, matches) =>
          show(() => say.compare.progress(matches, differenceOf(say, comparison))),
        ),
      );
      const { plan, totals, comparison } = results;
      const remarks = { forfeits: forfeitsOf(results), ...remarksOf(say, results) };
      if (values.json) output.print(toJson({ ...comparison, matches: totals.matches, seed: plan.seed, ...remarks }));
      else output.print(...comparisonScreen(say, display, results), ...troubles(say, display, rules, remarks));
    });
  },
});
