import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CommandLine } from "../../entrant.ts";
import { MachineFault } from "../run-error.ts";
import { endProcesses, isWindows } from "../running/processes.ts";
import { remove } from "./files.ts";

/** The temporary folder that holds the copies of users' bots. Nothing in it, or started in it, outlives the command. */
export class Workspace {
  #open: { folder: string; cleaner: ChildProcess } | undefined;

  /** Made when first asked for, so that built-in bots alone need no disk. */
  get folder(): string {
    if (!this.#open) {
      const folder = makeFolder();
      this.#open = { folder, cleaner: startCleaner(folder) };
    }
    return this.#open.folder;
  }

  /** An empty one within the workspace. */
  newFolder(): string {
    return mkdtempSync(join(this.folder, "bot-"));
  }

  close(): void {
    if (!this.#open) return;
    const { folder, cleaner } = this.#open;
    this.#open = undefined;
    try {
      endProcesses(folder);
      remove(folder);
      cleaner.kill("SIGKILL");
    } catch {
      // Windows holds a folder until its last process has gone. The cleaner will try again.
      cleaner.stdin?.destroy();
      cleaner.unref();
    }
  }
}

/** It clears the folder away once its input closes. That is seldom needed, so a shell does the waiting, where there is one. */
function startCleaner(folder: string): ChildProcess {
  const cleanUp: CommandLine = [process.execPath, join(import.meta.dirname, "clean-up.js"), folder];
  const [program, ...args] = isWindows ? cleanUp : ["/bin/sh", "-c", 'read line; exec "$@"', "sh", ...cleanUp];
  const cleaner = spawn(program, args, {
    cwd: tmpdir(),
    detached: true,
    windowsHide: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // The run can go on without it, since `close` does the same work unless this process is killed.
  return cleaner.on("error", () => {});
}

/** Its name is hidden, so that it is never among the files of a bot that was saved in the temporary folder. */
function makeFolder(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), ".rps-")));
  } catch (error) {
    throw new MachineFault((error as Error).message);
  }
}
