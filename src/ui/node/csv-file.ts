import { type CsvRow, csvLine } from "../csv.ts";
import { replaceFile } from "./replace-file.ts";

/** Excel needs this to read UTF-8. */
const byteOrderMark = "\ufeff";

/** Excel takes its separators from the system's region. */
function excelHasDecimalComma(): boolean {
  const hasExcel = process.platform === "win32" || process.platform === "darwin";
  return hasExcel && new Intl.NumberFormat().format(0.5).includes(",");
}

/** The text of a file that Excel opens right. */
export function csvText(rows: readonly CsvRow[]): string {
  const decimalComma = excelHasDecimalComma();
  return byteOrderMark + rows.map((row) => csvLine(row, decimalComma)).join("");
}

/** Writes a file that Excel opens right, a row at a time. A device such as /dev/stdout gets plain CSV. */
export function writeCsv(path: string, rows: Iterable<CsvRow> | AsyncIterable<CsvRow>, mode?: number): Promise<void> {
  const isDevice = /^\/(dev\/(?!shm\/)|proc\/)/.test(path);
  const decimalComma = !isDevice && excelHasDecimalComma();
  async function* lines(): AsyncGenerator<string> {
    if (!isDevice) yield byteOrderMark;
    for await (const row of rows) yield csvLine(row, decimalComma);
  }
  return replaceFile(path, lines(), mode);
}
