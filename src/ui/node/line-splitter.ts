import { createReadStream } from "node:fs";

/**
 * Splits text that arrives in pieces into lines, which may end in LF, CR LF or CR. Unlike `node:readline`, it never holds
 * an overlong line: as soon as one passes the limit it is given, cut to one character more, and its rest is dropped.
 */
export class LineSplitter {
  /** The start of a line whose end has yet to come. */
  unfinished = "";
  readonly #limit: number;
  #isDropping = false;
  #endedWithReturn = false;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** The lines that this piece of text completes. */
  add(piece: string): string[] {
    const endsSplitCrLf = this.#endedWithReturn && piece.startsWith("\n");
    this.#endedWithReturn = piece.endsWith("\r");
    const text = piece.includes("\r") ? piece.replace(/\r\n?/g, "\n") : piece;
    const lines: string[] = [];
    for (let start = endsSplitCrLf ? 1 : 0; start < text.length; ) {
      const lineEnd = text.indexOf("\n", start);
      const isEnded = lineEnd >= 0;
      const end = isEnded ? lineEnd : text.length;
      if (!this.#isDropping) this.unfinished += text.slice(start, end);
      if (!this.#isDropping && (isEnded || this.unfinished.length > this.#limit)) {
        lines.push(this.unfinished.slice(0, this.#limit + 1));
        this.unfinished = "";
        this.#isDropping = true;
      }
      if (isEnded) this.#isDropping = false;
      start = end + 1;
    }
    return lines;
  }
}

/** In characters. The longest that we write, a round with the largest rules, is a fraction of this. */
const maxFileLine = 2 ** 22;

/** A file's lines from byte `start` that match, trimmed. By default that is all but the blank ones. An overlong line is cut short. */
export async function* fileLines(file: string, { start = 0, matching = /\S/ } = {}): AsyncGenerator<string> {
  const splitter = new LineSplitter(maxFileLine);
  for await (const text of createReadStream(file, { start, encoding: "utf8", highWaterMark: 2 ** 14 })) {
    // Splitting costs far more than searching, so of a piece with no match, only the unfinished end is kept.
    const hasMatch = matching.test(splitter.unfinished + text);
    const kept = hasMatch ? text : text.slice(Math.max(0, text.lastIndexOf("\n")));
    for (const line of splitter.add(kept)) if (matching.test(line)) yield line.trim();
  }
  if (matching.test(splitter.unfinished)) yield splitter.unfinished.trim();
}
