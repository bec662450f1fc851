import { renderUnicodeCompact } from "uqr";
import { printable } from "../../engine/strings.ts";
import type { Display } from "../../ui/terminal/display.ts";
import { wrap } from "../../ui/terminal/layout.ts";

/** Some notes, then the link's QR code where it fits, then the link, so that both are whole on a screen of 24 rows. */
export function invitation({ colours, columns }: Display, notes: readonly string[], link: string): string[] {
  const code = renderUnicodeCompact(link, { border: 2 }).split("\n");
  const fits = code.every((row) => row.length <= columns);
  return [
    ...notes.flatMap((note) => wrap(note, columns)),
    // White on black whatever the terminal's own colours, since many scanners can't read an inverted code.
    ...(fits ? code.map((row) => colours.bgBlack(colours.whiteBright(row))) : []),
    colours.bold(printable(link)),
  ];
}
