import { forfeitsOf } from "../../core/arena/report.ts";
import { remarksOf } from "../../core/arena/wording.ts";
import { arenaText } from "../../core/language/arena.ts";
import { toJson } from "../../core/language/text.ts";
import { playComparison } from "../../node/arena/comparison.ts";
import { comparisonScreen, differenceOf, troubles } from "../../terminal/arena-screen.ts";
import { withStatusLine } from "../../terminal/progress.ts";
import { defineCommand } from "../command.ts";
import { positiveNumber } from "../options.ts";
import { rulesArgument } from "../rules-argument.ts";
import { matchOptions, tournamentOptions, withBots } from "../running-bots.ts";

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
