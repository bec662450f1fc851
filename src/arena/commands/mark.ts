import { join, resolve } from "node:path";
import { printable } from "../../engine/strings.ts";
import { type CommandContext, defineCommand, UsageError } from "../../ui/commands/command.ts";
import { fileOption, folderOption, positiveNumber, textOption, type ValueOption } from "../../ui/commands/options.ts";
import { rulesArgument } from "../../ui/commands/rules-argument.ts";
import { canPlay, membershipOf, shortNameOf } from "../entrant.ts";
import { defaultPoints } from "../marking/marks.ts";
import type { BotSettings } from "../node/bot-settings.ts";
import { isClass } from "../node/entering/class.ts";
import { entriesOfClass, memberEntry } from "../node/entering/entries.ts";
import { statOf } from "../node/files/files.ts";
import { readGradebook } from "../node/marking/gradebook.ts";
import { outputNames, withFolderHeld } from "../node/marking/marks-folder.ts";
import { enterClass } from "../node/marking/play-class.ts";
import { markingText } from "../text/marking.ts";
import { studentText } from "../text/student.ts";
import { checkFeedbackFolder, textOf } from "./feedback-folder.ts";
import { type Marking, markClass, markEntered } from "./mark-class.ts";
import { matchOptions, tournamentOptions, withBots } from "./running-bots.ts";

/** It refuses 0.6, which may have been meant as 60%, and would pass nearly everyone. */
const percentOption: ValueOption<number> = {
  placeholder: "PERCENT",
  takes: (language) => markingText[language].marking.somePercent,
  read(given) {
    const digits = /^(100(?:[.,]0+)?|[1-9]\d?(?:[.,]\d{1,4})?|0)\s?%?$/.exec(given)?.[1];
    return digits === undefined ? undefined : Number(digits.replace(",", "."));
  },
};

export const command = defineCommand({
  operands: ["CLASS"],
  options: {
    pass: percentOption,
    points: positiveNumber,
    out: folderOption,
    gradebook: fileOption,
    column: textOption("TITLE"),
    regrade: "ID...",
    ...tournamentOptions,
    ...matchOptions,
  },

  async run(context, values, [work = ""]) {
    const { against, pass, points = defaultPoints, out, gradebook: file, column } = values;
    const say = markingText[context.language].marking;
    const missing = (option: string) => new UsageError(context.say.cli.missingArgument(option));
    if (!against) throw missing("--against BOT...");
    if (pass === undefined) throw missing("--pass PERCENT");
    if ((column !== undefined || values.regrade) && file === undefined) throw missing("--gradebook FILE");
    if (file !== undefined && !out) throw missing("--out FOLDER");
    if (!statOf(work)) throw new UsageError(say.notFound(printable(work)));
    if (out && !isClass(work)) throw new UsageError(say.notAClass(printable(work)));
    if (out) checkFeedbackFolder(context, out);
    const rules = await rulesArgument(context.language, values.rules);
    const regrade = values.regrade?.flatMap((ids) => ids.toLowerCase().match(/[^\s,]+/g) ?? []);
    const marking = { ...values, pass, points, regrade };

    if (!out) return withBots(context, values, { rules }, (settings) => checkOne(context, work, marking, settings));
    // The gradebook is kept from the bots, as the outputs are.
    const outputs = [out, ...Object.values(outputNames).map((name) => join(out, name)), ...(file ? [file] : [])];
    await withBots(context, values, { rules, outputs: outputs.map((path) => resolve(path)) }, (settings) => {
      const gradebook = file === undefined ? undefined : readGradebook(file, column ?? "", values.points);
      return withFolderHeld(out, () => markClass(context, work, out, marking, settings, gradebook));
    });
  },
});

/** Plays one student's work as a member of a class would be played, and prints its feedback. */
async function checkOne(context: CommandContext, work: string, marking: Marking, settings: BotSettings) {
  const say = studentText[context.language];
  const members = isClass(work) ? await entriesOfClass(work, settings).catch(() => []) : [];
  if (members.some((one) => membershipOf(one)?.student)) throw new UsageError(say.marking.isDownload(printable(work)));
  const student = await memberEntry(resolve(work), settings);
  const entered = await enterClass({ entries: [student], classes: [] }, marking, settings);
  const { sheet } = await markEntered(context, entered, marking, settings);
  context.output.print(textOf(say.marking.title, shortNameOf(student), sheet.rows[0]?.feedback ?? []).trimEnd());
  if (entered.students.some(canPlay)) return;
  process.exitCode = 1;
  if (isClass(work)) context.warn(say.marking.mayBeClass);
}
