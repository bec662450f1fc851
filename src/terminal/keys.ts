import { emitKeypressEvents, type Key } from "node:readline";
import type { ReadStream } from "node:tty";
import type { Input, Typed } from "../node/lines.ts";

/** What the digit keys 0 to 9 give without Shift on an AZERTY keyboard. */
const azertyDigits = "à&é\"'(-è_ç";

/**
 * Reads single keypresses from a terminal, which it keeps in raw mode until it is closed. Digits that could still
 * become another number up to `highest` wait for the next digit, or for Enter, and `onPending` hears of them.
 */
export class KeyReader implements Input {
  readonly #stream: ReadStream;
  readonly #pressed: (Typed | undefined)[] = [];
  readonly #highest: number;
  readonly #onPending: ((digits: string) => void) | undefined;
  #digits = "";
  #closed = false;
  #wake = () => {};

  constructor(stream: ReadStream, stop: AbortSignal, highest: number, onPending?: (digits: string) => void) {
    this.#stream = stream;
    this.#highest = highest;
    this.#onPending = onPending;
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
    } else if (!key.ctrl) {
      const digit = text ? azertyDigits.indexOf(text) : -1;
      this.#take(digit < 0 ? text : String(digit), key.name);
    }
    this.#wake();
  };

  #take(text: string | undefined, name: string | undefined): void {
    const before = this.#digits;
    this.#digits = "";
    if (text && /^\d$/.test(text)) {
      const digits = before + text;
      const mayGrow = digits.length < String(this.#highest).length && 10 * Number(digits) <= this.#highest;
      if (mayGrow) this.#digits = digits;
      else this.#pressed.push({ text: digits });
    } else if (name === "backspace") this.#digits = before.slice(0, -1);
    else if (before && (name === "return" || name === "enter" || name === "space"))
      this.#pressed.push({ text: before });
    else if (text?.trim()) this.#pressed.push({ text });
    if (this.#digits !== before) this.#onPending?.(this.#digits);
  }
}
