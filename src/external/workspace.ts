import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sweep } from "./sweep.ts";

/** The temporary folder that holds users' bots' scratch folders. Nothing in it, or started in it, outlives the command. */
export class Workspace {
  #open: { folder: string; janitor: ChildProcess } | undefined;

  /** Made when first asked for, so that built-in bots alone need no disk. */
  get folder(): string {
    if (!this.#open) {
      const folder = mkdtempSync(join(tmpdir(), "rps-"));
      const janitor = spawn(process.execPath, [join(__dirname, "janitor.js"), folder], {
        detached: true,
        stdio: ["pipe", "ignore", "ignore"],
      });
      this.#open = { folder, janitor };
    }
    return this.#open.folder;
  }

  close(): void {
    if (!this.#open) return;
    try {
      sweep(this.#open.folder);
    } finally {
      this.#open.janitor.kill("SIGKILL");
      this.#open = undefined;
    }
  }
}
