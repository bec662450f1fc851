// A sheet from Canvas or Moodle that takes the marks back. The layouts are from their source: instructure/canvas-lms,
// lib/gradebook_importer.rb, and moodle/moodle, mod/assign/gradingtable.php and feedback/offline/importgradeslib.php.

import { excerpt, printable } from "../../../engine/strings.ts";
import type { Student } from "../../entrant.ts";
import { defaultPoints } from "../../marking/marks.ts";
import { readTable, refusal } from "./table.ts";

/** A student's row. */
export interface GradebookRow {
  readonly id: string;
  readonly name: string;
  readonly cells: readonly string[];
  /** Why no mark may be uploaded for it. */
  readonly bar?: "locked" | "draft";
}

interface Layout {
  readonly platform: Student["platform"];
  readonly rows: readonly GradebookRow[];
  /** The indexes of the columns that an upload needs, besides the marks'. */
  readonly needed: readonly number[];
  /** Each cell that says what the marks are out of. */
  readonly maxima: readonly string[];
  /** False for a worksheet in a language in which we can't tell a locked grade or a draft. */
  readonly areBarsKnown: boolean;
}

export interface Gradebook extends Layout {
  readonly file: string;
  readonly header: readonly string[];
  readonly hasByteOrderMark: boolean;
  /** The index of the marks' column. */
  readonly column: number;
}

/** Takes a decimal point or comma. NaN for a cell with no number. */
export const numberIn = (cell = ""): number => (cell ? Number(cell.replace(",", ".")) : Number.NaN);

const fold = (text = "") => text.trim().normalize("NFKC").toLowerCase();

/** Canvas's headings are always in English. */
const canvasNameHeadings = ["student", "lastname", "firstname"];
/** Canvas takes any column with these words in its title for one of its totals. */
const canvasTotal = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade)/;

function readCanvas(file: string, header: readonly string[], table: readonly string[][], column: number): Layout {
  const headings = header.map(fold);
  const title = header[column] ?? "";
  // An assignment's heading ends with its id, and any other column takes no marks.
  if (!/\(\d+\)$/.test(title)) throw refusal(file, "noMaximum", printable(title));
  const [total] = canvasTotal.exec(title) ?? [];
  if (total) throw refusal(file, "ignoredTitle", printable(title), total);
  const section = headings.indexOf("section");
  if (section < 0 || section > column) throw refusal(file, "lacksColumn", "Section");

  const rows = table.map((cells) => ({
    id: cells[headings.indexOf("id")] ?? "",
    name: cells.filter((_cell, index) => canvasNameHeadings.includes(headings[index] ?? "")).join(", "),
    cells,
  }));
  const rounded = rows.find(({ id }) => /^[\d.,]+e\+?\d+$/i.test(id));
  if (rounded) throw refusal(file, "roundedId", printable(rounded.name), rounded.id);
  const maxima = rows.filter(({ name }) => /points possible/i.test(name)).map(({ cells }) => cells[column] ?? "");
  return {
    platform: "canvas",
    rows: rows.filter(({ id }) => id),
    needed: [...header.keys()].slice(0, section + 1),
    // An assignment for extra credit is out of 0, and takes any mark.
    maxima: maxima.filter((maximum) => numberIn(maximum) !== 0),
    areBarsKnown: true,
  };
}

/** In English and in French, from Moodle's language packs. */
const moodleWords = {
  canBeChanged: ["grade can be changed", "la note peut être modifiée"],
  no: ["no", "non"],
  draft: /^(draft \(not submitted\)|brouillon \(non remis\))/,
  courseExport: /course total|total du cours|\((real|brut)\)$/,
};

/** A date is known by its year and by the time at its end, which holds in any language. */
const isDateOrDash = (cell = "") =>
  cell === "-" || (/\p{Nd}{4}/u.test(cell) && /\p{Nd}[:.h]\p{Nd}{2}.{0,6}$/u.test(cell));

/** A worksheet's first cell is such as "Participant 17". */
const moodleIdOf = ([identifier = ""]: readonly string[]) => /\d*$/.exec(identifier)?.[0] ?? "";

/** Moodle's headings are in the teacher's language, so its columns are found by their places and their cells. */
function readMoodle(file: string, header: readonly string[], table: readonly string[][], column: number): Layout {
  const canBeChanged = header.findIndex((heading) => moodleWords.canBeChanged.includes(fold(heading)));
  function barIn(cells: readonly string[]): GradebookRow["bar"] {
    if (moodleWords.no.includes(fold(cells[canBeChanged]))) return "locked";
    return cells.slice(0, column).some((cell) => moodleWords.draft.test(fold(cell))) ? "draft" : undefined;
  }
  const students = table.filter(moodleIdOf);
  const dates = [...header.keys()].filter((index) => students.every((cells) => isDateOrDash(cells[index])));
  if (dates.length === 0) throw refusal(file, "lacksColumn", "Last modified (grade)");
  return {
    platform: "moodle",
    rows: students.map((cells) => ({ id: moodleIdOf(cells), name: cells[1] ?? "", cells, bar: barIn(cells) })),
    needed: [0, ...dates],
    maxima: students.map((cells) => cells[column + 1] ?? ""),
    areBarsKnown: canBeChanged >= 0,
  };
}

/** Throws a RunError unless the file has this column, for marks out of `--points`. */
export function readGradebook(file: string, title: string, givenPoints?: number): Gradebook {
  const { rows, hasByteOrderMark } = readTable(file);
  const [header = [], ...table] = rows;
  const headings = header.map(fold);
  const isCanvas = headings.includes("id") && canvasNameHeadings.some((heading) => headings.includes(heading));
  if (!isCanvas && headings.some((heading) => moodleWords.courseExport.test(heading)))
    throw refusal(file, "courseExport");
  if (!isCanvas && !table.some(moodleIdOf)) throw refusal(file, "unknownLayout");

  const column = headings.indexOf(fold(title));
  const quoted = header.filter(Boolean).map((heading) => `"${excerpt(heading, 200)}"`);
  if (!title || column < 0) throw refusal(file, "noColumn", printable(title), quoted);
  if (column !== headings.lastIndexOf(fold(title))) throw refusal(file, "twoColumns", printable(title));

  const layout = (isCanvas ? readCanvas : readMoodle)(file, header, table, column);
  const maxima = layout.maxima.map(numberIn);
  if (maxima.some(Number.isNaN)) throw refusal(file, "noMaximum", printable(title));
  if (maxima.length === 0 && givenPoints === undefined) throw refusal(file, "needsPoints", printable(title));
  const points = givenPoints ?? defaultPoints;
  const otherMaximum = maxima.find((maximum) => maximum !== points);
  if (otherMaximum !== undefined) throw refusal(file, "otherMaximum", printable(title), otherMaximum, points);
  return { ...layout, file, header, hasByteOrderMark, column };
}
