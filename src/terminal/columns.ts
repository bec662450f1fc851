import { stripVTControlCharacters } from "node:util";
import { type Display, widthOf } from "./display.ts";

/** Of text that may be coloured. */
export const visibleWidth = (cell = ""): number => widthOf(stripVTControlCharacters(cell));

/** Aligns rows of cells under one another. `alignment` has an "l" or an "r" for each column. */
export function aligned(alignment: string, rows: readonly (readonly string[])[]): string[] {
  const widths = [...alignment].map((_side, column) => Math.max(...rows.map((row) => visibleWidth(row[column]))));
  return rows.map((row) =>
    row
      .map((cell, column) => {
        const padding = " ".repeat((widths[column] ?? 0) - visibleWidth(cell));
        return alignment[column] === "r" ? padding + cell : cell + padding;
      })
      .join("  ")
      .trimEnd(),
  );
}

/** A cell that is filled in proportion to `share`. */
export function bar({ colours, columns }: Display, share: number): string {
  const width = Math.max(4, Math.min(20, columns - 50));
  const filled = Math.round(share * width);
  return colours.cyan("█".repeat(filled)) + colours.dim("░".repeat(width - filled));
}
