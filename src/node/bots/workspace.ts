import { type ChildProcess, spawn } from "node:child_process";
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The temporary folder that holds users' bots' scratch folders. Nothing in it, or started in it, outlives the command. */
export class Workspace {
  #open: { folder: string; janitor: ChildProcess } | undefined;

  /** Made when first asked for, so that built-in bots alone need no disk. */
  get folder(): string {
    if (!this.#open) {
      const folder = mkdtempSync(join(tmpdir(), "rps-"));
      const janitor = spawn(process.execPath, [join(import.meta.dirname, "janitor.js"), folder], {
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

/** Every bot's environment has this, set to the workspace's folder, and its descendants inherit it. */
export const marker = "RPS_WORKSPACE";

/** Gives undefined where a process or file went away first. */
function unlessGone<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Ends a bot and all of its descendants that are still in its process group. */
export function killGroup(pid: number): void {
  unlessGone(() => process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL"));
}

/** Descendants that left their group, found by the marker. Only Linux shows other processes' environments. */
function strays(workspace: string): number[] {
  const pids = (unlessGone(() => readdirSync("/proc")) ?? []).filter((name) => /^\d+$/.test(name));
  const entry = `${marker}=${workspace}\0`;
  return pids.filter((pid) => unlessGone(() => readFileSync(`/proc/${pid}/environ`).includes(entry))).map(Number);
}

/** A folder that a bot made read-only couldn't be emptied. */
function unlock(folder: string): void {
  unlessGone(() => {
    chmodSync(folder, 0o700);
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      if (entry.isDirectory()) unlock(join(folder, entry.name));
  });
}

/** Ends every process that was started in the workspace, and removes it. */
export function sweep(workspace: string): void {
  for (const name of unlessGone(() => readdirSync(workspace)) ?? []) {
    const pid = /^running-(\d+)$/.exec(name)?.[1];
    if (pid) killGroup(Number(pid));
  }
  // A stray may start another before it is ended, so look again until no new one turns up.
  const ended = new Set<number>();
  for (let before = -1; ended.size > before; ) {
    before = ended.size;
    for (const pid of strays(workspace)) {
      unlessGone(() => process.kill(pid, "SIGKILL"));
      ended.add(pid);
    }
  }
  unlock(workspace);
  rmSync(workspace, { recursive: true, force: true, maxRetries: 3 });
}

/** An empty file by this name stands for each bot that is running. */
export const runningNote = (workspace: string, pid: number): string => join(workspace, `running-${pid}`);
