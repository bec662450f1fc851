import { printable } from "../../engine/strings.ts";
import type { Display } from "../../ui/terminal/display.ts";
import { aligned, paragraph } from "../../ui/terminal/layout.ts";
import type { MarkRow, MarkSheet, UploadSummary } from "../marking/mark-sheet.ts";
import type { MarkingText } from "../text/marking.ts";
import { listItem, remarkLines } from "./arena-screen.ts";
/** Their paths. */
export interface WrittenFiles {
  readonly marks: string;
  readonly feedback: string;
  /** The two files to upload, where there are any. */
  readonly gradebook?: string;
  readonly zip?: string;
}

const nameOf = ({ name, id }: Pick<MarkRow, "name" | "id">) =>
  id && !name.endsWith(` ${id}`) ? `${name} (${id})` : name;

/** What is in the file to upload, and the platform's steps in the order that works. */
function uploadLines(
  { marking: { upload: words } }: MarkingText,
  display: Display,
  files: WrittenFiles,
  summary?: UploadSummary,
): string[] {
  const { colours, columns } = display;
  const { gradebook, zip, feedback } = files;
  const isCanvas = summary?.platform === "canvas";
  const steps = [
    gradebook && words[isCanvas ? "canvasMarks" : "moodleMarks"](printable(gradebook)),
    zip && words.moodleFeedback(printable(zip)),
    isCanvas && gradebook && words.canvasFeedback(printable(feedback)),
  ].filter((step) => typeof step === "string");
  if (!summary && steps.length === 0) return [];

  const regraded = (summary?.regraded ?? []).map(({ old, mark, ...who }) =>
    words.regraded(printable(nameOf(who)), old, mark),
  );
  const heading = summary ? words.count(summary.count) : words.noGradebook;
  return [
    "",
    ...paragraph(heading, columns, colours.bold),
    ...regraded.flatMap((line) => listItem(line, columns)),
    ...(gradebook && !summary?.areBarsKnown ? paragraph(words.barsUnknown, columns, colours.yellow) : []),
    ...(gradebook && summary?.isStale ? paragraph(words.stale, columns, colours.yellow) : []),
    ...steps.flatMap((step, index) => listItem(`${index + 1}. ${step}`, columns)),
    ...(summary
      ? paragraph(isCanvas ? words.canvasLater : words.moodleLater, columns)
      : paragraph(words.groups, columns)),
  ];
}

/** How many passed each opponent, how many were marked, who needs the teacher, and what to upload. */
export function markingScreen(
  say: MarkingText,
  display: Display,
  { opponents, rows }: MarkSheet,
  files: WrittenFiles,
  summary?: UploadSummary,
): string[] {
  const { colours, columns } = display;
  const words = say.marking;
  const marked = rows.filter(({ points }) => points !== undefined);
  const passes = opponents.map((opponent) => {
    const count = marked.filter(({ results }) => results?.get(opponent)?.isPassed).length;
    return [printable(opponent), `${count}/${marked.length}`];
  });
  const blank = rows.filter(({ points }) => points === undefined);
  const leftOut = blank.map((row) => ({ bot: nameOf(row), cause: row.checks.join(" ") }));
  const notes = marked.flatMap((row) => row.checks.map((message) => ({ bot: nameOf(row), message })));
  return [
    ...aligned("lr", [words.columns.map(colours.bold), ...passes]),
    "",
    ...paragraph(words.marked(marked.length, rows.length), columns, colours.bold),
    ...paragraph(words.written(printable(files.marks), printable(files.feedback)), columns),
    ...remarkLines(say, display, { leftOut, notes }),
    ...uploadLines(say, display, files, summary),
  ];
}
