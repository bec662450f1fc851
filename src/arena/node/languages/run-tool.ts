// Runs a compiler or a parser on a bot's files. A file can make one read other files, or work without end, so it runs
// as the bot will: in the sandbox if there is one, and under limits.

import { join } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { defaultLimits, Unplayable } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { BotProcess } from "../running/bot-process.ts";
import { LimitWatch } from "../running/limit-watch.ts";
import type { BotSource, Prepared } from "./prepared.ts";
import { makeProgram } from "./program.ts";

const toolSeconds = 60;
const mostOutput = 2 ** 26;

interface Tool extends Pick<Prepared, "command" | "visiblePaths" | "env"> {
  /** The files that it starts with in its working folder, each by its path from there. */
  readonly files?: ReadonlyMap<string, string>;
  /** An empty folder, for the files that it leaves in its working folder. */
  readonly keepsFilesIn?: string;
}

interface ToolResult {
  readonly hasSucceeded: boolean;
  readonly output: string;
  readonly log: string;
}

/** Throws Unplayable if it passes a limit. */
export async function runTool(source: BotSource, tool: Tool, settings: BotSettings): Promise<ToolResult> {
  const { stop } = settings;
  stop.throwIfAborted();
  const { root } = source;
  const contents = new Map([...(tool.files ?? [])].map(([name, file]) => [join(root, name), file]));
  const process = new BotProcess(
    makeProgram(source, { ...tool, style: "protocol", contents, folder: root }, settings),
    0,
  );
  const limits = { move: toolSeconds, bank: 0, memory: Math.max(defaultLimits.memory, settings.limits.memory) };
  const result = { output: "", log: "" };
  process.keepsFilesIn = tool.keepsFilesIn;

  const decoder = new StringDecoder();
  let giveUp = () => {};
  const watch = new LimitWatch(process, limits, 1, () => giveUp());
  const ending = await new Promise<string | undefined>((resolve) => {
    giveUp = () => resolve(undefined);
    const addTo = (stream: keyof typeof result) => (text: string) => {
      result[stream] += text;
      if (result[stream].length > mostOutput) giveUp();
    };
    process.listener = {
      output: (buffer, length) => addTo("output")(decoder.write(buffer.subarray(0, length))),
      log: addTo("log"),
      exit: resolve,
    };
    stop.addEventListener("abort", giveUp);
    process.launch.input?.end();
    watch.start("move");
  });
  stop.removeEventListener("abort", giveUp);
  watch.close();
  await process.kill();

  stop.throwIfAborted();
  if (process.fault) throw process.fault;
  if (ending === undefined) throw new Unplayable("tooComplex");
  return { ...result, hasSucceeded: ending === "exit 0" };
}
