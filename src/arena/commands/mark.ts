import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { strToU8, zipSync } from "fflate";
import { printable } from "../../engine/strings.ts";
import { type CommandContext, defineCommand, UsageError } from "../../ui/commands/command.ts";
import { fileOption, folderOption, positiveNumber, textOption, type ValueOption } from "../../ui/commands/options.ts";
import { rulesArgument } from "../../ui/commands/rules-argument.ts";
import { csvText } from "../../ui/node/csv-file.ts";
import { canPlay, membershipOf, shortNameOf } from "../entrant.ts";
import { type MarkRow, markSheetOf, marksCsvRows } from "../marking/mark-sheet.ts";
import { defaultPoints, type Scheme } from "../marking/marks.ts";
import type { BotSettings } from "../node/bot-settings.ts";
import { isClass } from "../node/entering/class.ts";
import { allPlaying } from "../node/entering/enter-bots.ts";
import { entriesOfClass, memberEntry } from "../node/entering/entries.ts";
import { emptyClasses } from "../node/entering/line-up.ts";
import { statOf } from "../node/files/files.ts";
import { checkStudents, fillGradebook, type Gradebook, readGradebook } from "../node/marking/gradebook.ts";
import { type EnteredClass, enterClass, type MarkingSettings, playClass } from "../node/marking/play-class.ts";
import { KeptMatches } from "../node/matches/kept-matches.ts";
import { markingScreen } from "../terminal/marking-screen.ts";
import { tournamentProgress, withStatusLine } from "../terminal/progress.ts";
import { markingText } from "../text/marking.ts";
import { studentText } from "../text/student.ts";
import { checkFeedbackFolder, removeOwnFile, textOf, writeOwnFiles } from "./feedback-folder.ts";
import { asStem } from "./feedback-names.ts";
import { OutputWriter } from "./output-writer.ts";
import { matchOptions, tournamentOptions, withBots } from "./running-bots.ts";

/** It refuses 0.6, which may have been meant as 60%, and would pass nearly everyone. */
const percentOption: ValueOption<number> = {
  placeholder: "PERCENT",
  takes: (language) => markingText[language].marking.somePercent,
  read(given) {
    const digits = /^(100|[1-9]\d?(?:[.,]\d)?|0)\s?%?$/.exec(given)?.[1];
    return digits === undefined ? undefined : Number(digits.replace(",", "."));
  },
};

const outputNames = {
  marks: "marks.csv",
  gradebook: "gradebook.csv",
  feedback: "feedback",
  zip: "feedback.zip",
  matches: "matches.jsonl",
};

type Marking = Scheme & MarkingSettings;

export const command = defineCommand({
  operands: ["CLASS"],
  options: {
    pass: percentOption,
    points: positiveNumber,
    out: folderOption,
    gradebook: fileOption,
    column: textOption("TITLE"),
    ...tournamentOptions,
    ...matchOptions,
  },

  async run(context, values, [work = ""]) {
    const { against, pass, points = defaultPoints, out, gradebook: file, column } = values;
    const say = markingText[context.language].marking;
    const missing = (option: string) => new UsageError(context.say.cli.missingArgument(option));
    if (!against) throw missing("--against BOT...");
    if (pass === undefined) throw missing("--pass PERCENT");
    if (column !== undefined && file === undefined) throw missing("--gradebook FILE");
    if (file !== undefined && !out) throw missing("--out FOLDER");
    if (!statOf(work)) throw new UsageError(say.notFound(printable(work)));
    if (out && !isClass(work)) throw new UsageError(say.notAClass(printable(work)));
    if (out) checkFeedbackFolder(context, out);
    const rules = await rulesArgument(context.language, values.rules);
    const marking = { ...values, pass, points };

    if (!out) return withBots(context, values, { rules }, (settings) => checkOne(context, work, marking, settings));
    // The gradebook is kept from the bots, as the outputs are.
    const outputs = [out, ...Object.values(outputNames).map((name) => join(out, name)), ...(file ? [file] : [])];
    await withBots(context, values, { rules, outputs: outputs.map((path) => resolve(path)) }, (settings) => {
      const gradebook = file === undefined ? undefined : readGradebook(file, column ?? "", values.points);
      return markClass(context, work, out, marking, settings, gradebook);
    });
  },
});

async function play(
  { language }: CommandContext,
  entered: EnteredClass,
  marking: Marking,
  settings: BotSettings,
  kept?: KeptMatches,
) {
  const results = await withStatusLine((show) =>
    playClass(entered, { ...marking, ...tournamentProgress(markingText[language], show) }, settings, kept),
  );
  return markSheetOf(language, results, marking);
}

/** Plays one student's work as a member of a class would be played, and prints its feedback. */
async function checkOne(context: CommandContext, work: string, marking: Marking, settings: BotSettings) {
  const say = studentText[context.language];
  const members = isClass(work) ? await entriesOfClass(work, settings).catch(() => []) : [];
  if (members.some((one) => membershipOf(one)?.student)) throw new UsageError(say.marking.isDownload(printable(work)));
  const student = await memberEntry(resolve(work), settings);
  const entered = await enterClass({ entries: [student], classes: [] }, marking, settings);
  const { rows } = await play(context, entered, marking, settings);
  context.output.print(textOf(say.marking.title, shortNameOf(student), rows[0]?.feedback ?? []).trimEnd());
  if (isClass(work) && !entered.students.some(canPlay)) context.warn(say.marking.mayBeClass);
}

/** Moodle finds the student by the number between the first two underscores. */
function moodleZipOf(rows: readonly (MarkRow & { text: string })[]): Buffer {
  const pathOf = ({ name, id }: MarkRow) => `${name.replaceAll("_", " ")}_${id}_assignsubmission_file/feedback.txt`;
  return Buffer.from(zipSync(Object.fromEntries(rows.map((row) => [pathOf(row), strToU8(row.text)]))));
}

async function markClass(
  context: CommandContext,
  work: string,
  folder: string,
  marking: Marking,
  settings: BotSettings,
  gradebook?: Gradebook,
): Promise<void> {
  const say = markingText[context.language];
  const kept = await KeptMatches.open(join(folder, outputNames.matches), settings.trust ?? false);
  const listed = { entries: await entriesOfClass(work, settings), classes: [work] };
  const students = listed.entries.flatMap((entry) => membershipOf(entry)?.student ?? []);
  if (gradebook) checkStudents(gradebook, students);
  const entered = await enterClass(listed, marking, settings);
  if (!entered.students.some(canPlay)) allPlaying([...entered.students, ...emptyClasses(listed, [])]);
  mkdirSync(folder, { recursive: true });
  const played = await play(context, entered, marking, settings, kept);
  const filled = gradebook && fillGradebook(say, gradebook, played.rows);
  const rows = (filled ?? played).rows.toSorted((a, b) => a.name.localeCompare(b.name, context.language));
  const sheet = { ...played, rows };

  const handedBack = rows.flatMap(({ feedback: sections, ...row }) =>
    sections ? { ...row, text: textOf(say.marking.title, row.name, sections) } : [],
  );
  const forMoodle = handedBack.filter(
    ({ student, id, isUnlisted }) => student?.platform === "moodle" && id && !isUnlisted,
  );
  const files: [string, string | Buffer][] = [[outputNames.marks, csvText(marksCsvRows(sheet))]];
  if (filled) files.push([outputNames.gradebook, filled.text]);
  if (forMoodle.length > 0) files.push([outputNames.zip, moodleZipOf(forMoodle)]);
  const feedbackFiles = handedBack.map(
    ({ id, name, student, text }) => [`${asStem(id ? `${id}_${student?.name}` : name)}.txt`, text] as const,
  );

  const writer = new OutputWriter(say);
  const feedbackFolder = join(folder, outputNames.feedback);
  const written = await writeOwnFiles(context, folder, files, writer, gradebook?.file);
  // An earlier run's copy holds that run's marks, and must not be uploaded by mistake.
  if (!filled) removeOwnFile(folder, outputNames.gradebook);
  await writer.attempt(feedbackFolder, () => writeOwnFiles(context, feedbackFolder, feedbackFiles, writer));
  context.output.print(...markingScreen(say, context.display, sheet, [...written, join(feedbackFolder, "/")]));
  writer.finish();
}
