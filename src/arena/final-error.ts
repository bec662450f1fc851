import type { BotForfeit } from "./entrant.ts";

/** What Node prints after an error, besides the indented lines of its stack. */
const trailer = /^(\}|Node\.js v\d|Require stack:|- )/;

/** When a program has crashed, this is its error: what follows Python's last traceback, or else the last line that isn't in a stack. */
export function finalError(log: string): string {
  const lines = log.split(/\r?\n/);
  const lastFrame = lines.map((line) => /^ +File "/.test(line)).lastIndexOf(true);
  const messages = lines.slice(lastFrame + 1).filter((line) => /^\S/.test(line) && !trailer.test(line));
  return lastFrame >= 0 ? messages.join(" ") : (messages.at(-1) ?? "");
}

/** Whether the bot gave up by itself, with a status that says it failed. If not, the end of its log is no error. */
export const endedInError = ({ reason, detail }: Pick<BotForfeit, "reason" | "detail">): boolean =>
  reason === "crash" && /^exit [1-9]/.test(detail);
