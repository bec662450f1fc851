import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { printable, toJson } from "../../engine/strings.ts";
import { type CommandContext, defineCommand, UsageError } from "../../ui/commands/command.ts";
import { fileOption, folderOption } from "../../ui/commands/options.ts";
import { checkReportFile } from "../../ui/commands/report-file.ts";
import { rulesArgument } from "../../ui/commands/rules-argument.ts";
import { writeCsv } from "../../ui/node/csv-file.ts";
import { replaceFile } from "../../ui/node/replace-file.ts";
import { headOf, statOf } from "../node/files/files.ts";
import { playTournament } from "../node/matches/tournament.ts";
import { type Report, reportOf } from "../report.ts";
import { spreadsheetRows } from "../spreadsheet.ts";
import { arenaScreen } from "../terminal/arena-screen.ts";
import { tournamentProgress, withStatusLine } from "../terminal/progress.ts";
import { arenaText } from "../text/arena.ts";
import { remarksOf } from "../wording.ts";
import { checkFeedbackFolder, hasEarlierFeedback, isEmptyOrFeedback, writeFeedback } from "./feedback-folder.ts";
import { OutputWriter } from "./output-writer.ts";
import { matchCommandFor, matchOptions, tournamentOptions, withBots } from "./running-bots.ts";

export const command = defineCommand({
  operands: ["[BOT...]"],
  options: {
    ...tournamentOptions,
    ...matchOptions,
    keep: fileOption,
    json: "flag",
    csv: fileOption,
    html: fileOption,
    feedback: folderOption,
  },

  async run(context, values, bots) {
    const { language, output, display } = context;
    const { keep, csv, html, feedback } = values;
    if (csv !== undefined) checkReportFile(context.say, csv, ".csv");
    if (html !== undefined) checkReportFile(context.say, html, ".html");
    if (feedback !== undefined) checkFeedbackFolder(context, feedback);
    const outputs = [keep, csv, html, feedback].flatMap((file) => (file === undefined ? [] : resolve(file)));
    const isFileNamedTwice = new Set(outputs).size < outputs.length;
    if (isFileNamedTwice) throw new UsageError(context.say.cli.needsFileName(html ? ".html" : ".csv"));
    const say = arenaText[language];
    const rules = await rulesArgument(language, values.rules);

    const replaced = [csv, html].flatMap((file) => (file && !isEmptyOrReport(file) ? file : []));
    if (feedback && !isEmptyOrFeedback(feedback)) replaced.push(feedback);

    await withBots(context, values, { rules, outputs, replaced }, async (settings) => {
      const results = await withStatusLine((show) => {
        // A log is handed back, so a bot mustn't be able to print the rest of its folder.
        const origin = { kind: feedback ? "handedIn" : "named" } as const;
        const replays = Boolean(html || feedback);
        return playTournament({ ...values, bots, origin, replays, ...tournamentProgress(say, show) }, settings);
      });
      const report = reportOf(results, remarksOf(say, results));
      const matchCommand = matchCommandFor({ ...values, seed: report.seed });
      if (values.json) output.print(toJson(report));
      else output.print(...arenaScreen(say, display, results, report, matchCommand));

      const writer = new OutputWriter(say);
      if (csv && mayWrite(context, report, csv))
        await writer.attempt(csv, () => writeCsv(csv, spreadsheetRows(say, results, report)));
      if (feedback && mayWrite(context, report, feedback, hasEarlierFeedback(feedback)))
        await writer.attempt(feedback, () => writeFeedback(context, feedback, results, writer, settings));
      if (html && mayWrite(context, report, html)) {
        const { reportPage } = await import("../html/page.tsx");
        const template = readFileSync(join(import.meta.dirname, "report.html"), "utf8");
        await writer.attempt(html, () => replaceFile(html, reportPage(template, language, results, matchCommand)));
      }
      writer.finish();
    });
  },
});

/** Whether nothing would be lost with the file but an earlier report. */
function isEmptyOrReport(file: string): boolean {
  if (!statOf(file)?.size) return true;
  const start = new TextDecoder().decode(headOf(file, 1024));
  return /^bot[,;]mean[,;]low|<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha/.test(
    start,
  );
}

/** An interrupted tournament doesn't replace an earlier report, and says so. */
function mayWrite(
  { language, warn }: CommandContext,
  { partial }: Report,
  file: string,
  hasEarlier = Boolean(statOf(file)?.size),
): boolean {
  const keepsEarlier = partial && hasEarlier;
  if (keepsEarlier) warn(arenaText[language].arena.notReplaced(printable(file)));
  return !keepsEarlier;
}
