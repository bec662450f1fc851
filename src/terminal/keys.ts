import { emitKeypressEvents, type Key } from "node:readline";
import type { ReadStream } from "node:tty";
import type { Input, Typed } from "../node/lines.ts";

/** What the digit keys 0 to 9 give without Shift on an AZERTY keyboard. */
const azertyDigits = "à&é\"'(-è_ç";

/** Reads single keypresses from a terminal, which it keeps in raw mode until it is closed. */
export class KeyReader implements Input {
  readonly #stream: ReadStream;
  readonly #pressed: (Typed | undefined)[] = [];
  #closed = false;
  #wake = () => {};

  constructor(stream: ReadStream, stop: AbortSignal) {
    this.#stream = stream;
    emitKeypressEvents(stream);
    stream.setRawMode(true).on("keypress", this.#onKey).resume();
    stream.on("end", () => this.close()).on("error", () => this.close());
    process.on("SIGCONT", this.#onResume);
    stop.addEventListener("abort", () => this.close());
    if (stop.aborted) this.close();
  }

  async next(): Promise<Typed | undefined> {
    while (!this.#closed && this.#pressed.length === 0) await new Promise<void>((resolve) => (this.#wake = resolve));
    return this.#closed ? undefined : this.#pressed.shift();
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    process.off("SIGCONT", this.#onResume);
    this.#stream.off("keypress", this.#onKey).setRawMode(false).pause();
    this.#wake();
  }

  readonly #onResume = () => this.#stream.setRawMode(true);

  // In raw mode the terminal sends no signals, so the usual control keys are given their meaning here.
  readonly #onKey = (text: string | undefined, key: Key) => {
    if (key.ctrl && key.name === "c") process.kill(process.pid, "SIGINT");
    else if (key.ctrl && key.name === "d") this.#pressed.push(undefined);
    else if (key.ctrl && key.name === "z" && process.platform !== "win32") {
      this.#stream.setRawMode(false);
      process.kill(process.pid, "SIGTSTP");
    } else if (text?.trim() && !key.ctrl && key.name !== "backspace") {
      const digit = azertyDigits.indexOf(text);
      this.#pressed.push({ text: digit < 0 ? text : String(digit) });
    }
    this.#wake();
  };
}
