import { statSync } from "node:fs";
import { resolve } from "node:path";
import { reportOf } from "../../core/arena/report.ts";
import { remarksOf, standingRows } from "../../core/arena/wording.ts";
import { arenaText } from "../../core/language/arena.ts";
import { printable, toJson } from "../../core/language/text.ts";
import { holdTournament } from "../../node/arena/tournament.ts";
import { writeCsv } from "../../node/csv-file.ts";
import { replaceFile } from "../../node/replace-file.ts";
import { readReportPage } from "../../node/site.ts";
import { arenaScreen } from "../../terminal/arena-screen.ts";
import { progressOf, withStatusLine } from "../../terminal/progress.ts";
import { defineCommand, UsageError } from "../command.ts";
import { matchOptions, tournamentOptions, withBots } from "../entrants.ts";
import { text } from "../options.ts";
import { checkReportFile } from "../report-file.ts";
import { rulesArgument } from "../rules-argument.ts";

export const command = defineCommand({
  name: "arena",
  operands: ["[BOT...]"],
  options: {
    ...tournamentOptions,
    ...matchOptions,
    keep: text("FILE"),
    json: "flag",
    csv: text("FILE"),
    html: text("FILE"),
  },

  async run(context, values, bots) {
    const { language, output, display } = context;
    const { keep, csv, html } = values;
    if (csv !== undefined) checkReportFile(context.say, csv, ".csv");
    if (html !== undefined) checkReportFile(context.say, html, ".html");
    const outputs = [keep, csv, html].flatMap((file) => (file === undefined ? [] : resolve(file)));
    if (new Set(outputs).size < outputs.length)
      throw new UsageError(context.say.cli.needsFileName(html ? ".html" : ".csv"));
    const [say, rules] = [arenaText[language], await rulesArgument(language, values.rules)];

    await withBots(context, values, { rules, outputs }, async (setting) => {
      const progress = progressOf(say.arena.progress);
      const results = await withStatusLine((show) => {
        const onProgress = (done: number, total: number) => show(() => progress(done, total));
        return holdTournament({ ...values, bots, replays: html !== undefined, onProgress }, setting);
      });
      const report = reportOf(results.plan, results.tallies, remarksOf(say, results));
      const given = Object.entries({ ...values, seed: report.seed }).filter(([name]) => name in matchOptions);
      const options = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
      const matchCommand = { options, isWindows: process.platform === "win32" };
      output.print(...(values.json ? [toJson(report)] : arenaScreen(say, display, rules, report, matchCommand)));
      function mayWrite(file: string | undefined): file is string {
        const isSpared = file && report.partial && statSync(file, { throwIfNoEntry: false })?.size;
        if (isSpared) context.warn(say.arena.notReplaced(printable(file)));
        return file !== undefined && !isSpared;
      }
      if (mayWrite(csv)) await writeCsv(csv, standingRows(report));
      if (!mayWrite(html)) return;
      const { reportPage } = await import("../../web/report/page.tsx");
      await replaceFile(html, await reportPage(readReportPage(), language, results, matchCommand));
    });
  },
});
