import type { BotForfeit } from "./entrant.ts";

/** What Node prints after an error, besides the indented lines of its stack. */
const trailer = /^(\}|Node\.js v\d|Require stack:|- )/;

/** The last line of a log that isn't part of a stack trace. When a program has crashed, that is its error. */
export function finalError(log: string): string {
  return log.split(/\r?\n/).findLast((line) => /^\S/.test(line) && !trailer.test(line)) ?? "";
}

/** Whether the bot gave up by itself, with a status that says it failed. If not, the end of its log is no error. */
export const endedInError = ({ reason, detail }: Pick<BotForfeit, "reason" | "detail">): boolean =>
  reason === "crash" && /^exit [1-9]/.test(detail);
