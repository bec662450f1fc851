import type { WriteStream } from "node:tty";
import picocolors from "picocolors";
import type { Output } from "../node/output.ts";

/** Colours or styles some text. `String` is the one that leaves it alone. */
export type Paint = (text: string) => string;

/** What the other end of a stream can show. */
export interface Display {
  readonly isTerminal: boolean;
  /** False for a pipe or a dumb terminal, which get plain text and no cursor movement. */
  readonly canDraw: boolean;
  /** Each leaves its text alone where colour isn't wanted. */
  readonly colours: ReturnType<typeof picocolors.createColors>;
  /** Follows resizing. Infinity for a pipe. */
  readonly columns: number;
  readonly rows: number;
}

export const plainDisplay: Display = {
  isTerminal: false,
  canDraw: false,
  colours: picocolors.createColors(false),
  columns: Number.POSITIVE_INFINITY,
  rows: Number.POSITIVE_INFINITY,
};

export function displayOf(stream: WriteStream, env: NodeJS.ProcessEnv): Display {
  if (!stream.isTTY) return plainDisplay;
  const canDraw = env.TERM !== "dumb";
  return {
    isTerminal: true,
    canDraw,
    colours: picocolors.createColors(canDraw && !env.NO_COLOR),
    get columns() {
      return stream.columns || 80;
    },
    get rows() {
      return stream.rows || 24;
    },
  };
}

/** A command's input and output. Each may be a terminal or a pipe. */
export interface Streams {
  readonly stdin: NodeJS.ReadStream;
  readonly output: Output;
  readonly display: Display;
  /** Aborts on a signal or when the output closes. The command then winds up; the exit status is already set. */
  readonly stop: AbortSignal;
}

/** Whether the terminal itself shows each typed line among the output. */
export const echoesInput = ({ stdin, display }: Streams): boolean => stdin.isTTY === true && display.isTerminal;
