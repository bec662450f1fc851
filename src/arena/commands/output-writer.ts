import { excerpt, printable } from "../../engine/strings.ts";
import { CommandError } from "../../ui/commands/command.ts";
import { errorCode } from "../../ui/node/errors.ts";
import type { ArenaText } from "../text/arena.ts";

/** Writes a command's outputs so that one which fails doesn't cost the others. */
export class OutputWriter {
  readonly #say: ArenaText;
  readonly #failures: string[] = [];

  constructor(say: ArenaText) {
    this.#say = say;
  }

  async attempt(path: string, write: () => Promise<unknown>): Promise<void> {
    try {
      await write();
    } catch (error) {
      this.#failures.push(this.#say.arena.notWritten(printable(path), errorCode(error) || excerpt(String(error), 200)));
    }
  }

  /** Throws a CommandError that names each file which couldn't be written. */
  finish(): void {
    if (this.#failures.length > 0) throw new CommandError(this.#failures.join("\n"));
  }
}
