import { type CsvRow, csvLine } from "../csv.ts";
import { replaceFile } from "./replace-file.ts";

/**
 * Writes a file that Excel opens right. Excel needs a byte-order mark to read UTF-8, and takes its separators
 * from the system's region. A device such as /dev/stdout gets plain CSV.
 */
export function writeCsv(path: string, rows: Iterable<CsvRow> | AsyncIterable<CsvRow>, mode?: number): Promise<void> {
  const isDevice = /^\/(dev\/(?!shm\/)|proc\/)/.test(path);
  const hasExcel = !isDevice && (process.platform === "win32" || process.platform === "darwin");
  const decimalComma = hasExcel && new Intl.NumberFormat().format(0.5).includes(",");
  async function* lines(): AsyncGenerator<string> {
    if (!isDevice) yield "\ufeff";
    for await (const row of rows) yield csvLine(row, decimalComma);
  }
  return replaceFile(path, lines(), mode);
}
