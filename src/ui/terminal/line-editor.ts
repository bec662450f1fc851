import { createInterface, type Interface, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import { lineLimit, type Typed, typedLine } from "../node/lines.ts";
import type { Output } from "../node/output.ts";
import type { Streams } from "./display.ts";
import { Keyboard } from "./keyboard.ts";

/** How a Windows console shows Ctrl-Z, which ends input there when it begins a line. */
const endOfInput = "^Z";

/** Lines from a terminal, with Node's editing keys and history. The prompt is whatever the output's last line holds. */
export class LineEditor extends Keyboard {
  readonly #output: Output;
  readonly #editor: Interface;
  /** How many lines had been output when the line being typed was last drawn. */
  #drawnAt = 0;
  #hasEnded = false;
  /** Keys wait here between a line and the next prompt, so that a paste isn't drawn through the game's replies. */
  readonly #typedAhead: [text: string | undefined, key: Key][] = [];
  #isAsking = false;

  constructor({ stdin, output, stop }: Streams) {
    super(stdin, stop);
    this.#output = output;
    // The editor isn't given stdin: `press` passes keys on to it, and stops at the limit on a line's length.
    this.#editor = createInterface({ input: new PassThrough(), output: process.stdout, terminal: true, prompt: "" });
    this.#editor.on("close", () => {
      this.#hasEnded = true;
      this.answer(undefined);
    });
    this.#editor.on("line", (line) => {
      this.#isAsking = false;
      output.endedLine();
      this.#editor.setPrompt("");
      this.answer(line === endOfInput && process.platform === "win32" ? undefined : typedLine(line));
    });
  }

  override next(withdrawn?: AbortSignal): Promise<Typed | undefined> {
    if (this.#hasEnded) return super.next(withdrawn);
    this.#output.flush();
    this.#editor.setPrompt(this.#output.openLine);
    // If lines were printed since they began to type, their text is drawn again below those.
    if (this.#drawnAt !== this.#output.linesEnded && this.#editor.line) this.#editor.prompt(true);
    this.#drawnAt = this.#output.linesEnded;
    this.#isAsking = true;
    for (const [text, key] of this.#typedAhead.splice(0)) this.press(text, key);
    return super.next(withdrawn);
  }

  override close(): void {
    super.close();
    this.#editor.close();
  }

  protected override resume(): void {
    super.resume();
    if (!this.#hasEnded) this.#editor.prompt(true);
  }

  protected press(text: string | undefined, key: Key): void {
    if (this.#hasEnded) return;
    if (!this.#isAsking) this.#typedAhead.push([text, key]);
    else if (key.ctrl && key.name === "z") this.#editor.write(endOfInput);
    else if (this.#editor.line.length <= lineLimit || !text || /\p{Cc}/u.test(text)) this.#editor.write(text, key);
  }
}
