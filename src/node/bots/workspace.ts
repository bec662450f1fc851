import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { remove } from "./files.ts";

export const isWindows = process.platform === "win32";

/** The temporary folder that holds the copies of users' bots. Nothing in it, or started in it, outlives the command. */
export class Workspace {
  #open: { folder: string; janitor: ChildProcess } | undefined;

  /** Made when first asked for, so that built-in bots alone need no disk. */
  get folder(): string {
    if (!this.#open) {
      const folder = realpathSync(mkdtempSync(join(tmpdir(), "rps-")));
      const janitor = spawn(process.execPath, [join(import.meta.dirname, "janitor.js"), folder], {
        cwd: tmpdir(),
        detached: true,
        windowsHide: true,
        stdio: ["pipe", "ignore", "ignore"],
      });
      this.#open = { folder, janitor };
    }
    return this.#open.folder;
  }

  /** An empty one within the workspace. */
  newFolder(): string {
    return mkdtempSync(join(this.folder, "bot-"));
  }

  close(): void {
    if (!this.#open) return;
    const { folder, janitor } = this.#open;
    this.#open = undefined;
    try {
      endProcesses(folder);
      remove(folder);
      janitor.kill("SIGKILL");
    } catch {
      // Windows holds a folder until its last process has gone. The janitor will try again.
      janitor.stdin?.destroy();
      janitor.unref();
    }
  }
}

/** Every bot's environment has this, set to the workspace's folder, and its descendants inherit it. */
export const marker = "RPS_WORKSPACE";

/** Gives undefined where a process or file went away first. */
export function unlessGone<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Ends a bot and its descendants: on Windows those whose parents still run, and elsewhere those in its group. */
export function killTree(pid: number): void {
  if (isWindows)
    spawnSync(join(process.env.SystemRoot ?? "", "System32/taskkill.exe"), ["/pid", `${pid}`, "/t", "/f"], {
      windowsHide: true,
    });
  unlessGone(() => process.kill(isWindows ? pid : -pid, "SIGKILL"));
}

/** Empty where there is no /proc. */
export const listProcesses = (): string[] =>
  (unlessGone(() => readdirSync("/proc")) ?? []).filter((name) => /^\d+$/.test(name));

/** Descendants that left their group, found by the marker. Only Linux shows other processes' environments. */
function strays(workspace: string): number[] {
  const entry = `${marker}=${workspace}\0`;
  return listProcesses()
    .filter((pid) => unlessGone(() => readFileSync(`/proc/${pid}/environ`).includes(entry)))
    .map(Number);
}

/** Ends every process that was started in the workspace. */
export function endProcesses(workspace: string): void {
  for (const name of unlessGone(() => readdirSync(workspace)) ?? []) {
    const pid = /^running-(\d+)$/.exec(name)?.[1];
    if (pid) killTree(Number(pid));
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
}

/** An empty file by this name stands for each bot that is running. */
export const runningNote = (workspace: string, pid: number): string => join(workspace, `running-${pid}`);
