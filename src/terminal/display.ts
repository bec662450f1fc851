import type { WriteStream } from "node:tty";
import { eastAsianWidth } from "get-east-asian-width";
import picocolors from "picocolors";
import { type Input, LineReader } from "../node/lines.ts";
import type { Output } from "../node/output.ts";

export type Colours = ReturnType<typeof picocolors.createColors>;

/** What the other end of a stream can show. */
export interface Display {
  readonly isTerminal: boolean;
  /** False for a pipe or a dumb terminal, which get plain text and no cursor movement. */
  readonly drawn: boolean;
  /** Each leaves its text alone where colour isn't wanted. */
  readonly colours: Colours;
  /** Follows resizing. Infinity for a pipe. */
  readonly columns: number;
  readonly rows: number;
}

export const plainDisplay: Display = {
  isTerminal: false,
  drawn: false,
  colours: picocolors.createColors(false),
  columns: Number.POSITIVE_INFINITY,
  rows: Number.POSITIVE_INFINITY,
};

export function displayOf(stream: WriteStream, env: NodeJS.ProcessEnv): Display {
  if (!stream.isTTY) return plainDisplay;
  const drawn = env.TERM !== "dumb";
  return {
    isTerminal: true,
    drawn,
    colours: picocolors.createColors(drawn && !env.NO_COLOR),
    get columns() {
      return stream.columns || 80;
    },
    get rows() {
      return stream.rows || 24;
    },
  };
}

/** How many columns uncoloured text takes. Like a terminal, it goes by code point. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) {
    if (character < "\u0300") width++;
    else if (!/[\p{Mn}\p{Me}\p{Cf}]/u.test(character)) width += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}

/** Uncoloured text, ending in "…" if it had to be cut to fit. */
export function clip(text: string, columns: number): string {
  if (widthOf(text) <= columns) return text;
  const characters = [...text];
  while (widthOf(characters.join("")) >= columns) characters.pop();
  return `${characters.join("")}…`;
}

/** Breaks uncoloured text between words. French punctuation stays with its word, and a long word stays whole. */
export function wrap(text: string, columns: number): string[] {
  if (columns === Number.POSITIVE_INFINITY || widthOf(text) <= columns) return [text];
  const lines: string[] = [];
  for (const word of text.split(/(?<!«) (?![:;!?»])/)) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= columns) lines[lines.length - 1] = `${last} ${word}`;
    else if (word) lines.push(word);
  }
  return lines.map((line) => line.trimEnd());
}

/** Rows of a name and its description, the descriptions aligned and wrapped. */
export function describedList(rows: readonly (readonly [string, string])[], columns: number): string[] {
  const indent = Math.max(...rows.map(([name]) => name.length)) + 4;
  return rows.flatMap(([name, description]) =>
    wrap(description, Math.max(columns - indent, 20)).map(
      (line, index) => (index ? "" : `  ${name}`).padEnd(indent) + line,
    ),
  );
}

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

/** Lines of input, which can be edited where a person types them at a terminal that can be drawn on. */
export async function openLines(streams: Streams): Promise<Input> {
  if (!streams.stdin.isTTY || !streams.display.drawn) return new LineReader(streams.stdin, streams.stop);
  return new (await import("./line-editor.ts")).LineEditor(streams);
}
