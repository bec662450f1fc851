import type { Output } from "../io/output.ts";
import type { Display } from "./display.ts";

/** The program's ends: a terminal, pipes, or one of each. */
export interface Streams {
  readonly stdin: NodeJS.ReadStream;
  readonly output: Output;
  readonly display: Display;
  /** Aborts on a signal or when the output closes. The command then winds up; the exit status is already set. */
  readonly stop: AbortSignal;
}

/** Whether the terminal itself shows each typed line among the output. */
export const echoesInput = ({ stdin, display }: Streams): boolean => stdin.isTTY === true && display.isTerminal;
