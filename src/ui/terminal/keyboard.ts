import { emitKeypressEvents, type Key } from "node:readline";
import type { ReadStream } from "node:tty";
import type { Input, Typed } from "../node/lines.ts";
import { onSuspend, suspendJob } from "./job-control.ts";

/** A terminal read a key at a time, which it keeps in raw mode until it is closed. Keys become answers in `press`. */
export abstract class Keyboard implements Input {
  readonly #stream: ReadStream;
  readonly #answers: (Typed | undefined)[] = [];
  readonly #forgetSuspend: () => void;
  #closed = false;
  #wake = () => {};

  constructor(stream: ReadStream, stop: AbortSignal) {
    this.#stream = stream;
    emitKeypressEvents(stream);
    stream.setRawMode(true).on("keypress", this.#onKey).resume();
    stream.on("end", () => this.close()).on("error", () => this.close());
    this.#forgetSuspend = onSuspend({ leave: () => stream.setRawMode(false), resume: () => this.resume() });
    stop.addEventListener("abort", () => this.close());
    if (stop.aborted) queueMicrotask(() => this.close());
  }

  async next(withdrawn?: AbortSignal): Promise<Typed | undefined> {
    withdrawn?.addEventListener("abort", () => this.#wake());
    const isOver = () => this.#closed || withdrawn?.aborted;
    while (!isOver() && this.#answers.length === 0) await new Promise<void>((resolve) => (this.#wake = resolve));
    // The end of input is never taken off the queue, so that every later call finds it too.
    if (isOver() || !this.#answers[0]) return undefined;
    return this.#answers.shift();
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#forgetSuspend();
    this.#stream.off("keypress", this.#onKey).setRawMode(false).pause();
    this.#wake();
  }

  protected abstract press(text: string | undefined, key: Key): void;

  /** Queues an answer for `next`. Undefined ends the input. */
  protected answer(typed: Typed | undefined): void {
    this.#answers.push(typed);
    this.#wake();
  }

  protected resume(): void {
    this.#stream.setRawMode(true);
  }

  // In raw mode the terminal sends no signals. One sent to ourselves would be a plain kill on Windows.
  readonly #onKey = (text: string | undefined, key: Key) => {
    if (key.ctrl && key.name === "c") process.emit("SIGINT", "SIGINT");
    else if (key.ctrl && key.name === "z" && process.platform !== "win32") suspendJob();
    else this.press(text, key);
  };
}
