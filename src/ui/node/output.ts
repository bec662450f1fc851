import type { Writable } from "node:stream";

/** In characters. Larger batches are no faster, and outlive garbage collections, which grows the heap. */
const batchLength = 1024;

/** Gathers small writes into large ones, and sends them at the latest when the program next waits. */
export class Output {
  /** What has been written since the last line ended, such as a prompt. */
  openLine = "";
  /** Goes up whenever a line ends. */
  linesEnded = 0;
  readonly #stream: Writable;
  #pending = "";
  #scheduled = false;
  #sent = Promise.resolve();

  constructor(stream: Writable) {
    this.#stream = stream;
  }

  write(text: string): void {
    const end = text.lastIndexOf("\n");
    if (end >= 0) this.endedLine();
    // Text that starts with ESC 7 (save the cursor) or ESC [H (home) is drawn elsewhere on the screen.
    if (!/^\p{Cc}(7|\[H)/u.test(text)) this.openLine += text.slice(end + 1);
    this.#pending += text;
    if (this.#pending.length >= batchLength) this.flush();
    if (this.#scheduled) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      this.flush();
    });
  }

  /** Call when something else, such as the user's Enter, has ended the line. */
  endedLine(): void {
    this.openLine = "";
    this.linesEnded++;
  }

  /** Writes each line with a line ending. */
  print(...lines: string[]): void {
    for (const line of lines) this.write(`${line}\n`);
  }

  flush(): void {
    const text = this.#pending;
    this.#pending = "";
    if (text) this.#sent = new Promise((resolve) => this.#stream.write(text, () => resolve()));
  }

  /** Settles when the last batch has been taken or has failed. Awaiting it keeps memory flat behind a slow reader. */
  drained(): Promise<void> {
    return this.#sent;
  }
}
