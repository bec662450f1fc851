import { forfeitsOf } from "../../core/arena/report.ts";
import { remarksOf } from "../../core/arena/wording.ts";
import { arenaText } from "../../core/language/arena.ts";
import { toJson } from "../../core/language/text.ts";
import { holdComparison } from "../../node/arena/comparison.ts";
import { enter } from "../../node/arena/field.ts";
import { comparisonScreen, differenceOf, troubles } from "../../terminal/arena-screen.ts";
import { withStatusLine } from "../../terminal/progress.ts";
import { defineCommand } from "../command.ts";
import { matchOptions, tournamentOptions, withBots } from "../entrants.ts";
import { positiveNumber } from "../options.ts";
import { rulesArgument } from "../rules-argument.ts";

export const command = defineCommand({
  name: "compare",
  operands: ["NEW", "OLD"],
  options: { margin: positiveNumber, ...tournamentOptions, ...matchOptions, json: "flag" },

  async run(context, { margin = 10, ...values }, [fresh = "", old = ""]) {
    const { language, output, display } = context;
    const [say, rules] = [arenaText[language], await rulesArgument(language, values.rules)];
    await withBots(context, values, { rules }, async (setting) => {
      const challengers = [await enter(fresh, setting), await enter(old, setting)] as const;
      const results = await withStatusLine((show) =>
        holdComparison(challengers, { ...values, margin }, setting, (comparison, matches) =>
          show(() => say.compare.progress(matches, differenceOf(say, comparison))),
        ),
      );
      const { plan, tallies, comparison } = results;
      const remarks = { forfeits: forfeitsOf(plan, tallies), ...remarksOf(say, results) };
      if (values.json) output.print(toJson({ ...comparison, matches: tallies.matches, seed: plan.seed, ...remarks }));
      else output.print(...comparisonScreen(say, display, results, margin), ...troubles(say, display, rules, remarks));
    });
  },
});
