import { printable } from "../../engine/strings.ts";
import type { Display } from "../../ui/terminal/display.ts";
import { aligned, paragraph } from "../../ui/terminal/layout.ts";
import type { MarkRow, MarkSheet } from "../marking/mark-sheet.ts";
import type { MarkingText } from "../text/marking.ts";
import { remarkLines } from "./arena-screen.ts";

/** How many passed each opponent, the files, how many were marked, and who needs a look. */
export function markingScreen(
  say: MarkingText,
  display: Display,
  { opponents, rows }: MarkSheet,
  files: readonly string[],
): string[] {
  const { colours, columns } = display;
  const words = say.marking;
  const marked = rows.filter(({ points }) => points !== undefined);
  const passes = opponents.map((opponent) => {
    const count = marked.filter(({ results }) => results?.get(opponent)?.isPassed).length;
    return [printable(opponent), `${count}/${marked.length}`];
  });
  const nameOf = ({ name, id }: MarkRow) => (id ? `${name} (${id})` : name);
  const leftOut = rows
    .filter(({ points }) => points === undefined)
    .map((row) => ({ bot: nameOf(row), cause: row.check }));
  const notes = marked.filter(({ check }) => check).map((row) => ({ bot: nameOf(row), message: row.check }));
  return [
    ...aligned("lr", [words.columns.map(colours.bold), ...passes]),
    "",
    ...paragraph(words.written(files.map(printable)), columns),
    "",
    ...paragraph(words.marked(marked.length, rows.length), columns, colours.bold),
    ...remarkLines(say, display, { leftOut, notes }),
  ];
}
