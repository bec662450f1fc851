import type { Output } from "../../ui/node/output.ts";
import { onSuspend } from "../../ui/terminal/job-control.ts";

const enter = "\x1b[?1049h\x1b[?25l";
const leave = "\x1b[?25h\x1b[?1049l";

/** Redraws a frame in place on the terminal's alternate screen, and gives the terminal back however the program ends. */
export class LiveScreen {
  readonly #output: Output;
  readonly #frame: () => string[];
  readonly #forgetSuspend: () => void;

  /** `frame` is called for every draw, including after a resize, and must fit the terminal. */
  constructor(output: Output, frame: () => string[]) {
    this.#output = output;
    this.#frame = frame;
    output.write(enter);
    process.on("SIGWINCH", this.draw).on("exit", this.close);
    this.#forgetSuspend = onSuspend({
      leave: () => this.#leave(),
      resume: () => {
        output.write(enter);
        this.draw();
      },
    });
  }

  readonly draw = (): void => {
    this.#output.write(`\x1b[H\x1b[K${this.#frame().join("\n\x1b[K")}\x1b[J`);
  };

  readonly close = (): void => {
    process.off("SIGWINCH", this.draw).off("exit", this.close);
    this.#forgetSuspend();
    this.#leave();
  };

  #leave(): void {
    this.#output.write(leave);
    this.#output.flush();
  }
}
