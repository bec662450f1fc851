// `rps mark --out`: marks a class, and writes the marks, the feedback and the files to upload.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { printable } from "../../engine/strings.ts";
import type { CommandContext } from "../../ui/commands/command.ts";
import { csvText } from "../../ui/node/csv-file.ts";
import { canPlay, isUnplayable, membershipOf, UnplayableBotsError } from "../entrant.ts";
import { type MarkRow, type MarkSheet, markSheetOf, marksCsvRows } from "../marking/mark-sheet.ts";
import type { Scheme } from "../marking/marks.ts";
import { matchCommand } from "../match-command.ts";
import type { BotSettings } from "../node/bot-settings.ts";
import { emptyClasses } from "../node/entering/line-up.ts";
import { isSameFile } from "../node/files/files.ts";
import type { Gradebook } from "../node/marking/gradebook.ts";
import {
  checkWholeClass,
  isCalled,
  isOlderThanUpload,
  mayStoppedRunWrite,
  outputNames,
  recordWhetherStopped,
} from "../node/marking/marks-folder.ts";
import {
  type EnteredClass,
  enterClass,
  listStudents,
  type MarkingSettings,
  playClass,
} from "../node/marking/play-class.ts";
import { checkStudents, uploadFor } from "../node/marking/upload.ts";
import { KeptMatches } from "../node/matches/kept-matches.ts";
import { entrantsOf, type Pair } from "../plan.ts";
import { markingScreen, type WrittenFiles } from "../terminal/marking-screen.ts";
import { tournamentProgress, withStatusLine } from "../terminal/progress.ts";
import { markingText } from "../text/marking.ts";
import { removeOwnFiles, textOf, writeOwnFiles } from "./feedback-folder.ts";
import { asStem } from "./feedback-names.ts";
import { OutputWriter } from "./output-writer.ts";
import { matchCommandFor } from "./running-bots.ts";

export interface Marking extends Scheme, MarkingSettings {
  readonly regrade?: readonly string[];
}

/** Plays them with a progress line, and works out their marks. */
export async function markEntered(
  { language }: CommandContext,
  entered: EnteredClass,
  marking: Marking,
  settings: BotSettings,
  kept?: KeptMatches,
) {
  const results = await withStatusLine((show) =>
    playClass(entered, { ...marking, ...tournamentProgress(markingText[language], show) }, settings, kept),
  );
  const command = matchCommandFor({ ...marking, seed: results.plan.seed });
  const replayOf = (pair: Pair) =>
    kept?.hasOldSeeds(pair) ? undefined : matchCommand(command, entrantsOf(results.plan, pair), 1);
  return { sheet: markSheetOf(language, results, marking, replayOf), wasStopped: results.totals.isPartial };
}

/** Moodle finds the student by the number between the first two underscores. Older versions need the last one too. */
function moodleZipOf(rows: readonly (MarkRow & { text: string })[]): Buffer {
  const pathOf = ({ name, id }: MarkRow) =>
    `${asStem(name).replaceAll("_", " ")}_${id}_assignsubmission_file_/feedback.txt`;
  return Buffer.from(zipSync(Object.fromEntries(rows.map((row) => [pathOf(row), strToU8(row.text)]))));
}

/** Gives where each of them went. */
async function writeResults(
  context: CommandContext,
  folder: string,
  sheet: MarkSheet,
  writer: OutputWriter,
  upload?: string,
  input?: string,
): Promise<WrittenFiles> {
  const { title } = markingText[context.language].marking;
  const handedBack = sheet.rows.flatMap((row) =>
    row.feedback ? { ...row, text: textOf(title, row.name, row.feedback) } : [],
  );
  const forMoodle = handedBack.filter(
    ({ student, id, isIdentified }) => student?.platform === "moodle" && id && isIdentified,
  );
  const write = async (name: string, content: string | Buffer) =>
    (await writeOwnFiles(context, folder, [[name, content]], writer, input))[0];

  // An earlier run's files hold that run's marks, and must not be uploaded by mistake.
  const earlier = readdirSync(folder).filter(
    (file) => isCalled(file, outputNames.gradebook, outputNames.zip) && !isSameFile(join(folder, file), input),
  );
  removeOwnFiles(folder, earlier);

  const marks = (await write(outputNames.marks, csvText(marksCsvRows(sheet)))) as string;
  const gradebook = upload === undefined ? undefined : await write(outputNames.gradebook, upload);
  const zip = forMoodle.length === 0 ? undefined : await write(outputNames.zip, moodleZipOf(forMoodle));
  const feedback = join(folder, outputNames.feedback, "/");
  const files = handedBack.map(
    ({ id, name, student, text }) => [`${asStem(id ? `${id}_${student?.name}` : name)}.txt`, text] as const,
  );
  await writer.attempt(feedback, () => writeOwnFiles(context, feedback, files, writer));
  return { marks, gradebook, zip, feedback };
}

export async function markClass(
  context: CommandContext,
  className: string,
  folder: string,
  marking: Marking,
  settings: BotSettings,
  gradebook?: Gradebook,
): Promise<void> {
  const say = markingText[context.language];
  const { regrade = [] } = marking;
  const kept = await KeptMatches.open(join(folder, outputNames.matches), settings.trust ?? false);
  const listed = await listStudents(className, settings);
  const students = listed.entries.flatMap((entry) => membershipOf(entry)?.student ?? []);
  if (gradebook) checkStudents(gradebook, students, regrade);
  checkWholeClass(folder, listed);
  const entered = await enterClass(listed, marking, settings);
  const unplayable = entered.students.filter(isUnplayable);
  if (!entered.students.some(canPlay)) throw new UnplayableBotsError([...unplayable, ...emptyClasses(listed, [])]);

  const { sheet: played, wasStopped } = await markEntered(context, entered, marking, settings, kept);
  if (wasStopped && !mayStoppedRunWrite(folder, played.rows))
    return context.warn(say.marking.leftAsItWas(printable(folder)));
  const upload = gradebook && uploadFor(say, gradebook, played.rows, regrade);
  const rows = (upload ?? played).rows.toSorted((a, b) => a.name.localeCompare(b.name, context.language));
  const sheet = { ...played, rows };

  const writer = new OutputWriter(say);
  const isStale = gradebook !== undefined && isOlderThanUpload(folder, gradebook.file);
  recordWhetherStopped(folder, wasStopped);
  const written = await writeResults(context, folder, sheet, writer, upload?.text, gradebook?.file);
  context.output.print(
    ...markingScreen(say, context.display, sheet, written, upload && { ...upload.summary, isStale }),
  );
  writer.finish();
}
