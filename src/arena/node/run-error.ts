// What stops a command that runs bots.

import type { Rules } from "../../engine/rules/rules.ts";
import { excerpt, printable } from "../../engine/strings.ts";
import { errorCode } from "../../ui/node/errors.ts";
import { Unplayable, UnplayableBotsError } from "../entrant.ts";
import type { ArenaText } from "../text/arena.ts";
import { logLines, unplayableCause } from "../wording.ts";

/** The user asked for something that can't be done. `explain` says why. */
export class RunError extends Error {
  readonly explain: (say: ArenaText) => string;

  constructor(explain: RunError["explain"]) {
    super();
    this.explain = explain;
  }
}

/** The machine failed, and no bot is to blame. It is known by its code, since its class is lost on leaving a worker. */
export class MachineFault extends Error {
  readonly code = "EMACHINE";
}

const machineCodes = ["EMACHINE", "ENOSPC", "EDQUOT", "EROFS", "EIO", "EMFILE", "ENFILE", "ENOMEM", "EAGAIN"];

export const isMachineFault = (error: unknown): error is Error & { code: string } =>
  error instanceof Error && machineCodes.includes(errorCode(error));

/** Returns an error that one entrant's files caused, in place of throwing it. */
export async function attempt<Result>(action: () => Result | Promise<Result>): Promise<Result | Unplayable> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof Unplayable) return error;
    if (!(error instanceof Error) || isMachineFault(error) || error.name === "AbortError") throw error;
    return new Unplayable("fileError", errorCode(error) || excerpt(error.message, 80));
  }
}

/** As `attempt`, for something that the command can't do without. Its error stops the command, under this name. */
export async function orStop<Result>(name: string, action: () => Result | Promise<Result>): Promise<Result> {
  const result = await attempt(action);
  if (!(result instanceof Unplayable)) return result;
  const { reason: cause, file } = result;
  throw new UnplayableBotsError([{ name, label: name, origin: { kind: "named" }, cause, file }]);
}

/** Words any of these errors, or the bots that can't play, with one message each. Undefined for any other error. */
export function explainError(say: ArenaText, rules: Rules, error: unknown): string[] | undefined {
  if (error instanceof RunError) return [error.explain(say)];
  if (error instanceof UnplayableBotsError) {
    return error.bots.map((bot) => {
      const log = bot.trial ? logLines(bot.trial).map((line) => `  | ${line}`) : [];
      return [say.because(printable(bot.name), unplayableCause(say, rules, bot)), ...log].join("\n");
    });
  }
  return isMachineFault(error) ? [say.machineFault(excerpt(error.message, 200))] : undefined;
}
