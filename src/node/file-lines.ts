import { createReadStream } from "node:fs";

/** In characters. The longest that we write, a round with the largest rules, is a fraction of this. */
const longestLine = 2 ** 22;

/** A file's lines from byte `start`, trimmed, without the blank ones. An overlong line is cut short, and never held. */
export async function* fileLines(file: string, start = 0): AsyncGenerator<string> {
  let open = "";
  for await (const chunk of createReadStream(file, { start, encoding: "utf8", highWaterMark: 2 ** 14 })) {
    for (const [index, piece] of (chunk as string).split(/[\r\n]/).entries()) {
      if (index > 0 && open.trim()) yield open.trim();
      if (index > 0) open = "";
      if (open.length < longestLine) open += piece;
    }
  }
  if (open.trim()) yield open.trim();
}
