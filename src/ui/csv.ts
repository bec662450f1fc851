import { printable } from "../engine/strings.ts";

export type CsvRow = readonly (string | number | boolean | null)[];

/**
 * One line of CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe. Where numbers have a
 * decimal comma, semicolons separate the cells.
 */
export function csvLine(cells: CsvRow, decimalComma = false): string {
  const fields = cells.map((cell) => {
    if (typeof cell !== "string") return String(cell ?? "").replace(".", decimalComma ? "," : ".");
    const text = printable(cell).replace(/(^|;)(?=\s*[=+\-@])/g, "$1'");
    return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${fields.join(decimalComma ? ";" : ",")}\n`;
}
