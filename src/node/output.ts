import type { Writable } from "node:stream";

/** Larger batches are no faster, and outlive garbage collections, which grows the heap. */
const batchLength = 1024;

/** Gathers small writes into large ones, and sends them at the latest when the program next waits. */
export class Output {
  readonly #stream: Writable;
  #pending = "";
  #scheduled = false;
  #sent = Promise.resolve();

  constructor(stream: Writable) {
    this.#stream = stream;
  }

  write(text: string): void {
    this.#pending += text;
    if (this.#pending.length >= batchLength) this.flush();
    if (this.#scheduled) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      this.flush();
    });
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
