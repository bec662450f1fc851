// The file to upload holds only new marks: a row for each marked student whose cell is empty, and only the columns that
// the platform needs. Whatever else it held would overwrite what the teacher has done since the export.
import { stringify } from "csv-stringify/sync";
import { excerpt, printable } from "../../../engine/strings.ts";
import { isSameName, type Student } from "../../entrant.ts";
import type { MarkRow, UploadSummary } from "../../marking/mark-sheet.ts";
import type { MarkingText } from "../../text/marking.ts";
import { type Gradebook, type GradebookRow, numberIn } from "./gradebook.ts";
import { refusal } from "./table.ts";

interface Upload {
  /** The rows of marks.csv, with what the gradebook adds to them. */
  readonly rows: readonly MarkRow[];
  /** Undefined if there is no new mark. */
  readonly text?: string;
  readonly summary: UploadSummary;
}

/** Under blind marking, Moodle's name for a student is in the first cell. */
const isBlindRowOf = ({ cells: [identifier = ""] }: GradebookRow, { name, id }: Student) =>
  isSameName(identifier, name + id);

/** A Moodle group's id can equal a student's, so there the name must agree too. A site may put more before the name. */
function isRowOf({ platform }: Gradebook, row: GradebookRow, student?: Student): boolean {
  if (platform !== student?.platform || row.id !== student.id) return false;
  const endings = [...student.name.matchAll(/^|[ -]/g)].map(({ index }) => student.name.slice(index));
  return platform === "canvas" || isBlindRowOf(row, student) || endings.some((name) => isSameName(name, row.name));
}

/** A Canvas quiz's files have the name and the id run together, so "student1102" may be Student 1, whose id is 102. */
const mayBeQuizOf = ({ id, name }: GradebookRow, student?: Student): boolean =>
  student?.platform === "canvas" && id !== student.id && isSameName(name + id, student.name + student.id);

/** Throws a RunError if none of the class is in the gradebook, or if someone to regrade isn't. */
export function checkStudents(gradebook: Gradebook, students: readonly Student[], regrade: readonly string[]): void {
  const { file, rows } = gradebook;
  const example = students.find(({ id }) => id) ?? students[0];
  if (!example) throw refusal(file, "noIds");
  if (!students.some((student) => rows.some((row) => isRowOf(gradebook, row, student)))) {
    const row = rows.find(({ id }) =>
      students.some((student) => student.id === id && student.platform === gradebook.platform),
    );
    const { id, name } = students.find((student) => student.id === row?.id) ?? example;
    if (row) throw refusal(file, "otherNames", id, printable(row.name), printable(name));
    throw refusal(file, "otherIds", printable(name), printable(id));
  }
  const unknown = regrade.find((id) => id !== "all" && !rows.some((row) => row.id === id));
  if (unknown !== undefined) throw refusal(file, "noSuchId", excerpt(unknown));
}

/** Commas and a decimal point suit both platforms in every language, whatever a spreadsheet has saved the sheet with. */
function uploadText(
  { header, needed, column, hasByteOrderMark }: Gradebook,
  marks: ReadonlyMap<GradebookRow, number>,
): string {
  const columns = [...header.keys()].filter((index) => index === column || needed.includes(index));
  const rows = [...marks].map(([{ cells }, mark]) =>
    columns.map((index) => (index === column ? String(mark) : cells[index])),
  );
  // No formula is escaped, since every cell must go back to the platform as it came.
  return stringify([columns.map((index) => header[index]), ...rows], { bom: hasByteOrderMark });
}

/** `regrade` has the ids whose numbers may be replaced, or "all". */
export function uploadFor(
  say: MarkingText,
  gradebook: Gradebook,
  marked: readonly MarkRow[],
  regrade: readonly string[],
): Upload {
  const words = say.marking.notUploaded;
  const { platform, column, areBarsKnown } = gradebook;
  const cellOf = ({ cells }: GradebookRow) => cells[column] ?? "";
  const marks = new Map<GradebookRow, number>();
  const regraded: UploadSummary["regraded"][number][] = [];

  /** Puts the mark in the upload, or else says why not. There is nothing to say if the cell already holds it. */
  function offer(row: GradebookRow, name: string, mark: number): string[] {
    const old = cellOf(row);
    if (numberIn(old) === mark) return [];
    if (row.bar) return [words[row.bar]];
    if (old && Number.isNaN(numberIn(old))) return [words.holdsText(excerpt(old))];
    if (old && !regrade.includes(row.id) && !regrade.includes("all")) return [words.holdsNumber(old, mark, row.id)];
    if (old) regraded.push({ id: row.id, name, old, mark });
    marks.set(row, mark);
    return [];
  }

  const rows = marked.map((one): MarkRow => {
    const { student, points, checks } = one;
    const isUnsure = gradebook.rows.some((row) => mayBeQuizOf(row, student));
    const own = isUnsure ? [] : gradebook.rows.filter((row) => isRowOf(gradebook, row, student));
    const row = own.find(cellOf) ?? own[0];
    if (!row) return { ...one, isIdentified: false, checks: [...checks, words.unlisted] };
    const name = platform === "canvas" ? row.name : one.name;
    return { ...one, name, checks: [...checks, ...(points === undefined ? [] : offer(row, name, points))] };
  });

  const isBlind = marked.some(({ student }) => student && gradebook.rows.some((row) => isBlindRowOf(row, student)));
  for (const row of gradebook.rows) {
    const withItsId = marked.filter(({ id }) => id === row.id);
    if (withItsId.some(({ student }) => isRowOf(gradebook, row, student))) continue;
    const check = withItsId.length > 0 ? say.marking.otherName : say.marking.nothingHandedIn;
    rows.push({
      id: row.id,
      name: isBlind && platform === "moodle" ? (row.cells[0] ?? "") : row.name,
      checks: [check],
    });
  }
  const text = marks.size > 0 ? uploadText(gradebook, marks) : undefined;
  return { rows, text, summary: { platform, count: marks.size, regraded, areBarsKnown } };
}
