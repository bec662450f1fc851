// A sheet from Canvas or Moodle that takes the marks back. The layouts are from their source: instructure/canvas-lms,
// lib/gradebook_importer.rb, and moodle/moodle, mod/assign/gradingtable.php and feedback/offline/importgradeslib.php.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { CsvError, parse } from "csv-parse/sync";
import { maxBy } from "../../../engine/collections.ts";
import { type CodedMessage, wordMessage } from "../../../engine/language/languages.ts";
import { excerpt, joinWords, printable } from "../../../engine/strings.ts";
import type { Student } from "../../entrant.ts";
import type { MarkRow } from "../../marking/mark-sheet.ts";
import { defaultPoints } from "../../marking/marks.ts";
import { type MarkingText, markingText } from "../../text/marking.ts";
import { orUndefined } from "../files/files.ts";
import { RunError } from "../run-error.ts";

/** A student's row. */
interface SheetRow extends Pick<Student, "platform" | "id" | "name"> {
  readonly cells: string[];
}

interface Table {
  readonly text: string;
  readonly delimiter: string;
  readonly rows: readonly string[][];
}

export interface Gradebook extends Table {
  readonly file: string;
  readonly entries: readonly SheetRow[];
  /** The index of the marks' column. */
  readonly column: number;
  readonly decimalMark: string;
}

const refusal = (file: string, ...reason: CodedMessage<MarkingText["marking"]["gradebook"]>) =>
  new RunError((say) => say.because(printable(file), wordMessage(markingText[say.language].marking.gradebook, reason)));

/** Takes a decimal point or comma. NaN for a cell with no number. */
const numberIn = (cell = "") => (cell.trim() ? Number(cell.replace(",", ".")) : Number.NaN);

/** Its delimiter is the one that splits its first row into the most cells. */
function readTable(file: string): Table {
  const bytes = orUndefined(() => readFileSync(file));
  if (!bytes) throw refusal(file, "unreadable");
  if (!isUtf8(bytes)) throw refusal(file, "notUtf8");
  const text = bytes.toString();
  const options = {
    bom: true,
    relax_column_count: true,
    skip_empty_lines: true,
    record_delimiter: ["\r\n", "\n", "\r"],
  };
  const widthWith = (delimiter: string) => orUndefined(() => parse(text, { ...options, delimiter, to: 1 })[0]?.length);
  const delimiter = maxBy([",", ";", "\t"], (one) => widthWith(one) ?? 0);
  try {
    return { text, delimiter, rows: parse(text, { ...options, delimiter }) };
  } catch (error) {
    throw error instanceof CsvError ? refusal(file, "damaged", Number(error.lines)) : error;
  }
}

/** Canvas's headings are always in English. */
const canvasNameHeadings = ["student", "lastname", "firstname"];

function readCanvas(rows: string[][], headings: readonly string[], column: number) {
  const entries = rows.map((cells): SheetRow => {
    const name = cells.filter((_cell, index) => canvasNameHeadings.includes(headings[index] ?? "")).join(", ");
    return { platform: "canvas", id: cells[headings.indexOf("id")]?.trim() ?? "", name, cells };
  });
  const pointsRows = entries.filter(({ name }) => /points possible/i.test(name));
  return { entries, maxima: pointsRows.map(({ cells }) => cells[column] ?? "") };
}

/** Moodle's headings are in the teacher's language, so its columns are found by their places. */
function readMoodle(rows: string[][], column: number) {
  const entries = rows.map((cells): SheetRow => {
    const [identifier = "", name = ""] = cells;
    return { platform: "moodle", id: /\d*$/.exec(identifier.trim())?.[0] ?? "", name: name.trim(), cells };
  });
  return { entries, maxima: entries.filter(({ id }) => id).map(({ cells }) => cells[column + 1] ?? "") };
}

/** Throws a RunError unless the file has this column, for marks out of `--points`. */
export function readGradebook(file: string, title: string, givenPoints?: number): Gradebook {
  const table = readTable(file);
  const [header = [], ...rows] = table.rows;
  const fold = (heading: string) => heading.trim().normalize("NFKC").toLowerCase();
  const headings = header.map(fold);
  const column = headings.indexOf(fold(title));
  const quoted = header.filter(Boolean).map((heading) => `"${excerpt(heading, 200)}"`);
  if (quoted.length === 0) throw refusal(file, "empty");
  if (!title || column < 0) throw refusal(file, "noColumn", printable(title), quoted);
  if (column !== headings.lastIndexOf(fold(title))) throw refusal(file, "twoColumns", printable(title));

  const isCanvas = headings.includes("id") && canvasNameHeadings.some((heading) => headings.includes(heading));
  const { entries, maxima } = isCanvas ? readCanvas(rows, headings, column) : readMoodle(rows, column);
  // In Canvas an assignment's heading ends with its id, and any other column takes no marks.
  const takesMarks = !isCanvas || /\(\d+\)$/.test(fold(title));
  if (!takesMarks || maxima.map(numberIn).some(Number.isNaN)) throw refusal(file, "noMaximum", printable(title));
  if (maxima.length === 0 && givenPoints === undefined) throw refusal(file, "needsPoints", printable(title));
  const points = givenPoints ?? defaultPoints;
  const otherMaximum = maxima.map(numberIn).find((maximum) => maximum !== points);
  if (otherMaximum !== undefined) throw refusal(file, "otherMaximum", printable(title), otherMaximum, points);
  const decimalMark = maxima[0]?.includes(",") ? "," : ".";
  return { ...table, file, column, decimalMark, entries: entries.filter(({ id }) => id) };
}

/** Moodle leaves punctuation out of the names in a download. */
const bare = (name = "") => name.normalize().replace(/[^\p{L}\p{N}]/gu, "");

/** A Moodle group's id can equal a student's, so there the name must agree too. In blind marking it is in the first cell. */
function isEntryOf({ platform, id, name, cells }: SheetRow, student?: Student): boolean {
  if (platform !== student?.platform || id !== student.id) return false;
  return platform === "canvas" || bare(name) === bare(student.name) || bare(cells[0]) === bare(student.name + id);
}

/** A Canvas quiz's files have the name and the id run together, so "student1102" may be Student 1, whose id is 102. */
const mayBeQuizOf = ({ id, name }: SheetRow, student?: Student): boolean =>
  student?.platform === "canvas" && id !== student.id && bare(name).toLowerCase() + id === student.name + student.id;

/** Throws a RunError if none of the class is in the gradebook. */
export function checkStudents({ file, entries }: Gradebook, students: readonly Student[]): void {
  const [example] = students;
  if (!example) throw refusal(file, "noIds");
  const isFitting = students.some((student) => entries.some((entry) => isEntryOf(entry, student)));
  if (!isFitting) throw refusal(file, "otherIds", printable(example.name), printable(example.id));
}

/** Unlike our own spreadsheets, it escapes no formula, since every cell must go back to the platform as it came. */
function textOf({ text, delimiter, rows }: Table): string {
  const needsQuotes = (cell: string) => cell.includes(delimiter) || /["\r\n]/.test(cell);
  const quote = (cell = "") => (needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const start = text.startsWith("\ufeff") ? "\ufeff" : "";
  const lineEnd = /\r\n|\n/.exec(text)?.[0] ?? "\n";
  return start + rows.map((cells) => Array.from(cells, quote).join(delimiter) + lineEnd).join("");
}

/** Gives the gradebook's text with the marks filled in, and the rows of marks.csv with what the gradebook adds to them. */
export function fillGradebook(say: MarkingText, gradebook: Gradebook, marked: readonly MarkRow[]) {
  const { entries, column, decimalMark } = gradebook;
  const rows = marked.map((row): MarkRow => {
    const isUnsure = entries.some((entry) => mayBeQuizOf(entry, row.student));
    const own = isUnsure ? [] : entries.filter((entry) => isEntryOf(entry, row.student));
    const [entry] = own;
    if (!entry) return { ...row, isUnlisted: true, check: joinWords(row.check, say.marking.notInGradebook) };
    const old = entry.cells[column]?.trim() ?? "";
    const isChanged = row.points !== undefined && numberIn(old) !== row.points;
    if (isChanged) for (const { cells } of own) cells[column] = String(row.points).replace(".", decimalMark);
    const name = entry.platform === "canvas" ? entry.name : row.name;
    return { ...row, name, check: joinWords(row.check, isChanged && old && say.marking.replaced(excerpt(old))) };
  });
  for (const entry of entries) {
    const { id, name } = entry;
    const withItsId = marked.filter((row) => row.id === id);
    if (withItsId.some(({ student }) => isEntryOf(entry, student))) continue;
    rows.push({ id, name, check: withItsId.length > 0 ? say.marking.otherName : say.marking.nothingHandedIn });
  }
  return { rows, text: textOf(gradebook) };
}
