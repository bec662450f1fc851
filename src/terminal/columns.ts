import stringWidth from "string-width";

/** Aligns rows of cells under one another. `alignment` has an "l" or an "r" for each column. */
export function aligned(alignment: string, rows: readonly (readonly string[])[]): string[] {
  const widths = [...alignment].map((_side, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? ""))));
  return rows.map((row) =>
    row
      .map((cell, column) => {
        const padding = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
        return alignment[column] === "r" ? padding + cell : cell + padding;
      })
      .join("  ")
      .trimEnd(),
  );
}
