import type { Readable } from "node:stream";

/** A line or a keypress. One with a fault can't be read as an answer, and its text is at most a short start. */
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

/**
 * Reads lines that end in LF, CR LF or CR, pulling from the stream only as they are asked for.
 * Unlike `node:readline`, it refuses an overlong line as soon as it passes the limit, and never holds it.
 */
export class LineReader implements Input {
  readonly #stream: Readable;
  readonly #limit: number;
  #chunk = "";
  #position = 0;
  #line = "";
  #skipping = false;
  #afterReturn = false;
  #closed = false;
  #wake = () => {};

  constructor(stream: Readable, stop: AbortSignal, limit = lineLimit) {
    this.#limit = limit;
    this.#stream = stream.setEncoding("utf8");
    stream.pause().on("data", this.#onData);
    stream.on("end", () => this.#wake()).on("error", () => this.#wake());
    stop.addEventListener("abort", () => this.close());
    if (stop.aborted) this.close();
  }

  readonly #onData = (chunk: string) => {
    this.#stream.pause();
    this.#chunk = chunk;
    this.#position = 0;
    this.#wake();
  };

  async next(withdrawn?: AbortSignal): Promise<Typed | undefined> {
    withdrawn?.addEventListener("abort", () => this.#wake());
    while (!this.#closed && !withdrawn?.aborted) {
      const line = this.#scan();
      // Ctrl-Z at the start of a line ends input on Windows.
      if ((line?.text ?? this.#line).startsWith("\x1a")) return void this.close();
      if (line) return line;
      if (this.#stream.errored) throw this.#stream.errored;
      if (this.#stream.readableEnded) return this.#line ? this.#take() : undefined;
      // Resuming at once would let a fast pipe hold up signals and timers for many chunks.
      setImmediate(() => this.#closed || this.#position < this.#chunk.length || this.#stream.resume());
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    return undefined;
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#stream.off("data", this.#onData);
    // A paused pipe would still keep the process alive. A terminal stays open for whoever reads it next.
    if ("isTTY" in this.#stream) this.#stream.pause();
    else this.#stream.destroy();
    this.#wake();
  }

  #scan(): Typed | undefined {
    while (this.#position < this.#chunk.length) {
      const character = this.#chunk.charAt(this.#position++);
      const endsCrLf = this.#afterReturn && character === "\n";
      this.#afterReturn = character === "\r";
      if (endsCrLf) continue;
      if (character === "\n" || character === "\r") {
        if (!this.#skipping) return this.#take();
        this.#skipping = false;
      } else if (!this.#skipping) {
        this.#line += character;
        this.#skipping = this.#line.length > this.#limit;
        if (this.#skipping) return this.#take();
      }
    }
    return undefined;
  }

  #take(): Typed {
    const text = this.#line;
    this.#line = "";
    return typedLine(text, this.#limit);
  }
}

export function typedLine(text: string, limit = lineLimit): Typed {
  // Decoding turns bad bytes into U+FFFD, and UTF-16 puts a NUL beside every letter.
  if (text.includes("\ufffd") || text.includes("\0")) return { text: text.slice(0, 40), fault: "not-utf8" };
  return text.length > limit ? { text: text.slice(0, 40), fault: "too-long" } : { text };
}
