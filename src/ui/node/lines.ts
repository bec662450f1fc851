import type { Readable } from "node:stream";
import { LineSplitter } from "./line-splitter.ts";

/** A line or a keypress. One with a `fault` can't be read as an answer, and only the start of its text is kept. */
export interface Typed {
  readonly text: string;
  readonly fault?: "too-long" | "not-utf8";
}

export interface Input {
  /** Undefined once input has ended or been closed, or the question is `withdrawn`. Ask for one at a time. */
  next(withdrawn?: AbortSignal): Promise<Typed | undefined>;
  /** Lets go of the stream. A pending `next` settles with undefined. */
  close(): void;
}

export const lineLimit = 1000;

/** Reads lines from a pipe or a plain terminal, pulling from the stream only as they are asked for. */
export class LineReader implements Input {
  readonly #stream: Readable;
  readonly #limit: number;
  readonly #splitter: LineSplitter;
  /** The unread lines of the latest chunk. The stream is paused until they run out. */
  #lines: Iterator<string> | undefined;
  #isClosed = false;
  #wake = () => {};

  constructor(stream: Readable, stop: AbortSignal, limit = lineLimit) {
    this.#limit = limit;
    this.#splitter = new LineSplitter(limit);
    this.#stream = stream.setEncoding("utf8");
    stream.pause().on("data", this.#onData);
    stream.on("end", () => this.#wake()).on("error", () => this.#wake());
    stop.addEventListener("abort", () => this.close());
    if (stop.aborted) this.close();
  }

  readonly #onData = (chunk: string) => {
    this.#stream.pause();
    this.#lines = this.#splitter.add(chunk).values();
    this.#wake();
  };

  async next(withdrawn?: AbortSignal): Promise<Typed | undefined> {
    withdrawn?.addEventListener("abort", () => this.#wake());
    while (!this.#isClosed && !withdrawn?.aborted) {
      const line: string | undefined = this.#lines?.next().value;
      const { unfinished } = this.#splitter;
      // Ctrl-Z at the start of a line ends input on Windows.
      if ((line ?? unfinished).startsWith("\x1a")) return void this.close();
      if (line !== undefined) return typedLine(line, this.#limit);
      this.#lines = undefined;
      if (this.#stream.errored) throw this.#stream.errored;
      if (this.#stream.readableEnded) {
        this.#splitter.unfinished = "";
        return unfinished ? typedLine(unfinished, this.#limit) : undefined;
      }
      // Resuming at once would let a fast pipe hold up signals and timers for many chunks.
      setImmediate(() => {
        if (!this.#isClosed && !this.#lines) this.#stream.resume();
      });
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    return undefined;
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#stream.off("data", this.#onData);
    // A paused pipe would still keep the process alive. A terminal stays open for whoever reads it next.
    if ("isTTY" in this.#stream) this.#stream.pause();
    else this.#stream.destroy();
    this.#wake();
  }
}

export function typedLine(text: string, limit = lineLimit): Typed {
  // Decoding turns bad bytes into U+FFFD, and UTF-16 puts a NUL beside every letter.
  if (text.includes("\ufffd") || text.includes("\0")) return { text: text.slice(0, 40), fault: "not-utf8" };
  return text.length > limit ? { text: text.slice(0, 40), fault: "too-long" } : { text };
}
