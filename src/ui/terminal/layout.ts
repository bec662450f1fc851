// Measuring, cutting, wrapping and aligning text for a terminal.
import { stripVTControlCharacters } from "node:util";
import { eastAsianWidth } from "get-east-asian-width";
import type { Display, Paint } from "./display.ts";

/** How many columns uncoloured text takes. Like a terminal, it goes by code point. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) {
    if (character < "\u0300") width++;
    else if (!/[\p{Mn}\p{Me}\p{Cf}]/u.test(character)) width += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}

/** Uncoloured text, ending in "…" if it had to be cut to fit. */
export function clip(text: string, columns: number): string {
  if (widthOf(text) <= columns) return text;
  const characters = [...text];
  while (widthOf(characters.join("")) >= columns) characters.pop();
  return `${characters.join("")}…`;
}

/** Breaks uncoloured text between words. French punctuation stays with its word, and a long word stays whole. */
export function wrap(text: string, columns: number): string[] {
  if (columns === Number.POSITIVE_INFINITY || widthOf(text) <= columns) return [text];
  const lines: string[] = [];
  for (const word of text.split(/(?<!«) (?![:;!?»%])/)) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= columns) lines[lines.length - 1] = `${last} ${word}`;
    else if (word) lines.push(word);
  }
  return lines.map((line) => line.trimEnd());
}

/** Rows of a name and its description, the descriptions aligned and wrapped. */
export function describedList(rows: readonly (readonly string[])[], columns: number): string[] {
  const indent = Math.max(...rows.map(([name = ""]) => name.length)) + 4;
  return rows.flatMap(([name, description = ""]) =>
    wrap(description, Math.max(columns - indent, 20)).map(
      (line, index) => (index ? "" : `  ${name}`).padEnd(indent) + line,
    ),
  );
}

/** As `wrap`, with each line coloured. Empty text gives no lines. */
export function paragraph(text: string, columns: number, paint: Paint = String): string[] {
  return text ? wrap(text, columns).map((line) => paint(line)) : [];
}

/** How many columns text takes that may be coloured. */
export const visibleWidth = (text = ""): number => widthOf(stripVTControlCharacters(text));

/** Fills text out to `width` columns, on its right. */
export function padRight(text: string, width: number, fill = " "): string {
  return text + fill.repeat(Math.max(0, width - visibleWidth(text)));
}

/** One row of a table. `alignment` has an "l" or an "r" for each column. */
export function alignedRow(alignment: string, widths: readonly number[], cells: readonly string[]): string {
  const padded = cells.map((cell, column) => {
    const padding = " ".repeat(Math.max(0, (widths[column] ?? 0) - visibleWidth(cell)));
    return alignment[column] === "r" ? padding + cell : cell + padding;
  });
  return padded.join("  ").trimEnd();
}

/** A table whose columns are each as wide as their widest cell. */
export function aligned(alignment: string, rows: readonly (readonly string[])[]): string[] {
  const widths = [...alignment].map((_side, column) => Math.max(...rows.map((row) => visibleWidth(row[column]))));
  return rows.map((row) => alignedRow(alignment, widths, row));
}

/** A cell that is filled in proportion to `share`. */
export function bar({ colours, columns }: Display, share: number): string {
  const width = Math.max(4, Math.min(20, columns - 50));
  const filled = Math.round(share * width);
  return colours.cyan("█".repeat(filled)) + colours.dim("░".repeat(width - filled));
}
