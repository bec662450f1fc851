import type { Key } from "node:readline";
import type { ReadStream } from "node:tty";
import { lastNumber, type Menu, readAnswer } from "../../engine/language/answer.ts";
import { Keyboard } from "../../ui/terminal/keyboard.ts";

/** What the digit keys 0 to 9 give without Shift on an AZERTY keyboard. */
const azertyDigits = "à&é\"'(-è_ç";

const unshifted = (key: string) => (azertyDigits.includes(key) ? String(azertyDigits.indexOf(key)) : key);

/**
 * Takes each keypress as an answer. Digits that could still become another number on the menu wait for the next digit,
 * or for Enter, and `onPending` hears of them. Text that arrives all at once was pasted, and is read by words.
 */
export class KeyReader extends Keyboard {
  readonly #menu: Menu;
  readonly #onPending: ((digits: string) => void) | undefined;
  /** The keys that have arrived together and are still to be read. */
  #burst = "";
  #digits = "";

  constructor(stream: ReadStream, stop: AbortSignal, menu: Menu, onPending?: (digits: string) => void) {
    super(stream, stop);
    this.#menu = menu;
    this.#onPending = onPending;
  }

  protected press(text: string | undefined, { ctrl, name }: Key): void {
    if (ctrl) {
      this.#readBurst();
      if (name === "d" || name === "z") this.answer(undefined);
      return;
    }
    if (!this.#burst) setImmediate(() => this.#readBurst());
    this.#burst += name === "backspace" ? "\b" : (text ?? "");
  }

  #readBurst(): void {
    const isSign = (text: string) => readAnswer(text, this.#menu).kind === "sign";
    for (const piece of this.#burst.match(/[^\s\b]+|./gs) ?? []) {
      const keys = [...piece].map(unshifted);
      // Quick fingers, or a slow connection, can also send several keys at once.
      const isSignName = !/^\d+$/.test(piece) && isSign(piece);
      const isKeys = keys.length === 1 || (!isSignName && keys.every((key) => /\d/.test(key) || isSign(key)));
      for (const key of isKeys ? keys : [piece]) this.#take(key);
    }
    this.#burst = "";
  }

  #take(text: string): void {
    const before = this.#digits;
    const highest = lastNumber(this.#menu);
    this.#digits = "";
    if (/^\d$/.test(text)) {
      const digits = before + text;
      const mayGrow = digits.length < String(highest).length && 10 * Number(digits) <= highest;
      if (mayGrow) this.#digits = digits;
      else this.answer({ text: digits });
    } else if (text === "\b") this.#digits = before.slice(0, -1);
    else if (text.trim() || before) this.answer({ text: text.trim() || before });
    if (this.#digits !== before) this.#onPending?.(this.#digits);
  }
}
