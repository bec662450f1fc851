import { printable } from "./language/text.ts";

/** One line of CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvRow(cells: readonly (string | number | boolean | null)[]): string {
  const fields = cells.map((cell) => {
    if (typeof cell !== "string") return cell ?? "";
    const text = printable(cell).replace(/(^|;)(?=\s*[=+\-@])/g, "$1'");
    return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${fields.join(",")}\n`;
}
