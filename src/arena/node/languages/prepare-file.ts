// Checks and compiles one file, by its kind. See "Naming a bot" in docs/reference/bots.md.
import { basename } from "node:path";
import { pathExcerpt } from "../../../engine/strings.ts";
import { NotABot, Unplayable } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { headOf } from "../files/files.ts";
import { isCode } from "../files/own-files.ts";
import { prepareExecutable } from "./executable.ts";
import { isExecutable } from "./interpreters.ts";
import { prepareJava } from "./java-file.ts";
import { prepareModule } from "./module-file.ts";
import type { BotSource, Prepared } from "./prepared.ts";
import { preparePython } from "./python-file.ts";

/** Whether the file could only be an executable, since we neither load nor compile its kind. */
export const isRunAsItIs = (path: string): boolean =>
  !isCode(path) || (/[jt]s$/i.test(path) && headOf(path).toString().startsWith("#!") && isExecutable(path));

/** Throws Unplayable, with the cause, for a file that couldn't play. */
export async function prepareFile(source: BotSource, settings: BotSettings): Promise<Prepared> {
  const { path } = source;
  if (/\.(rar|7z)$/i.test(path)) throw new NotABot("packed");
  if (/\.(py|java|[jt]s)\.txt$/i.test(path)) throw new NotABot("misnamed", pathExcerpt(basename(path).slice(0, -4)));
  if (isRunAsItIs(path)) return prepareExecutable(source);
  const head = headOf(path);
  if (head.length === 0) throw new NotABot("emptyFile");
  if (head.includes(0)) throw new Unplayable("notUtf8");
  if (/\.py$/i.test(path)) return preparePython(source, settings);
  if (/\.java$/i.test(path)) return prepareJava(source, settings);
  if (/\.ipynb$/i.test(path)) return (await import("./notebook.ts")).prepareNotebook(source, settings);
  return prepareModule(source, settings);
}
