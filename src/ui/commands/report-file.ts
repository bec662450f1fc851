import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import { printable } from "../../engine/strings.ts";
import type { CommandText } from "../text/command-line.ts";
import { CommandError, UsageError } from "./command.ts";

/**
 * Fails, before any work is done, if a report couldn't be written there. An existing file is replaced only when it
 * has the report's extension, so that a forgotten file name can't cost someone a bot or their saved games.
 */
export function checkReportFile(say: CommandText, file: string, extension: string): void {
  if (file === "" || file === "-") throw new UsageError(say.cli.needsFileName(extension));
  const existing = existsSync(file) ? statSync(file) : undefined;
  const isOtherKind = existing?.isFile() && existing.size > 0 && extname(file).toLowerCase() !== extension;
  if (isOtherKind || existing?.isDirectory()) throw new CommandError(say.cli.wontReplace(printable(file), extension));
  try {
    accessSync(existing ? file : `${dirname(file)}/`, constants.W_OK);
  } catch {
    throw new CommandError(say.cli.cantWrite(printable(file)));
  }
}
