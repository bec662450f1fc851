// Reads a CSV file as a platform or a spreadsheet saved it.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { CsvError, parse } from "csv-parse/sync";
import { maxBy } from "../../../engine/collections.ts";
import { type CodedMessage, wordMessage } from "../../../engine/language/languages.ts";
import { printable } from "../../../engine/strings.ts";
import { type MarkingText, markingText } from "../../text/marking.ts";
import { orUndefined } from "../files/files.ts";
import { RunError } from "../run-error.ts";

/** Stops the command, and says what is wrong with the file. */
export const refusal = (file: string, ...reason: CodedMessage<MarkingText["marking"]["gradebook"]>): RunError =>
  new RunError((say) => say.because(printable(file), wordMessage(markingText[say.language].marking.gradebook, reason)));

/** Its delimiter is the one that splits its first row into the most cells. Throws a RunError if it can't be read. */
export function readTable(file: string): { rows: string[][]; hasByteOrderMark: boolean } {
  const bytes = orUndefined(() => readFileSync(file));
  if (!bytes) throw refusal(file, "unreadable");
  if (!isUtf8(bytes)) throw refusal(file, "notUtf8");
  const text = bytes.toString();
  const options = {
    bom: true,
    trim: true,
    relax_column_count: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
    record_delimiter: ["\r\n", "\n", "\r"],
  };
  const widthWith = (delimiter: string) => orUndefined(() => parse(text, { ...options, delimiter, to: 1 })[0]?.length);
  const delimiter = maxBy([",", ";", "\t"], (one) => widthWith(one) ?? 0);
  try {
    return { rows: parse(text, { ...options, delimiter }), hasByteOrderMark: text.startsWith("\ufeff") };
  } catch (error) {
    throw error instanceof CsvError ? refusal(file, "damaged", Number(error.lines)) : error;
  }
}
