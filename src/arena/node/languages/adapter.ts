// `--adapter`: a command of the user's that is given an entrant's path, and plays it over the line protocol.
import { resolve } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import { pathExcerpt } from "../../../engine/strings.ts";
import { Unplayable } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { statOf } from "../files/files.ts";
import { filesAt } from "../files/own-files.ts";
import { orStop } from "../run-error.ts";
import { type ResolvedCommand, readCommand } from "./executable.ts";
import type { Prepared } from "./prepared.ts";

/** Gives the bot that plays a path. That is "./FILE" or ".", from the bot's working folder. */
export type Adapter = (path: string) => Prepared;

/** Undefined if there is no adapter. A missing program or script stops the command. */
export async function readAdapter({ adapter: line }: BotSettings): Promise<ResolvedCommand | undefined> {
  if (line === undefined) return undefined;
  return orStop("--adapter", () => {
    const [, script = ""] = parseArgsStringToArgv(line);
    const isScript = /\.(py|sh|java|[cm]?[jt]s)$/.test(script);
    if (isScript && !statOf(script)) throw new Unplayable("noFile", pathExcerpt(script, 200));
    return readCommand(line);
  });
}

/** Copies the files that the command names. Every bot that it plays can read that copy. */
export function prepareAdapter(command: ResolvedCommand, { copies }: BotSettings): Adapter {
  const files = command.paths.flatMap((path) => filesAt(path));
  const copy = copies.of({ root: resolve(), contents: new Map(files.map((path) => [path, path])) });
  const words = command.wordsWith(copy.pathOf);
  const fingerprint = copy.fingerprint(command.line);
  return (path) => ({
    style: "protocol",
    isAdapted: true,
    command: [...words, path],
    keySalt: `adapter ${fingerprint} ${path}`,
    visiblePaths: [...command.visiblePaths, copy.folder],
    env: command.env,
  });
}
