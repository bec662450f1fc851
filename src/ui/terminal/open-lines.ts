import { type Input, LineReader } from "../node/lines.ts";
import type { Streams } from "./display.ts";

/** Lines of input, which can be edited where a person types them at a terminal that can be drawn on. */
export async function openLines(streams: Streams): Promise<Input> {
  if (!streams.stdin.isTTY || !streams.display.canDraw) return new LineReader(streams.stdin, streams.stop);
  return new (await import("./line-editor.ts")).LineEditor(streams);
}
