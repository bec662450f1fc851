// What stops a command that runs bots.

import type { Rules } from "../../../engine/rules/rules.ts";
import { excerpt, printable } from "../../../engine/strings.ts";
import { errorCode } from "../../../ui/node/errors.ts";
import { UnplayableBotsError } from "../../entrant.ts";
import type { ArenaText } from "../../text/arena.ts";
import { unplayableCause } from "../../wording.ts";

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

/** Words any of these errors, or the bots that can't play, a line each. Undefined for any other error. */
export function explainError(say: ArenaText, rules: Rules, error: unknown): string[] | undefined {
  if (error instanceof RunError) return [error.explain(say)];
  if (error instanceof UnplayableBotsError)
    return error.bots.map((bot) => say.because(printable(bot.name), unplayableCause(say, rules, bot)));
  return isMachineFault(error) ? [say.machineFault(excerpt(error.message, 200))] : undefined;
}
