// Finds and ends the processes of users' bots.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { orUndefined } from "../files/files.ts";

export const isWindows = process.platform === "win32";

/** Outside the sandbox a bot's environment has this, set to the workspace's folder, and its descendants inherit it. */
export const workspaceVariable = "RPS_WORKSPACE";

/** An empty file by this name stands for each bot that is running. */
export const pidFile = (workspace: string, pid: number): string => join(workspace, `running-${pid}`);

/** The ids in a /proc folder. Empty where there is none. */
export const listProcesses = (proc = "/proc"): string[] =>
  (orUndefined(() => readdirSync(proc)) ?? []).filter((name) => /^\d+$/.test(name));

/** Ends a bot and its descendants: on Windows those whose parents still run, and elsewhere those in its group. */
export function killTree(pid: number): void {
  if (isWindows) {
    const taskkill = join(process.env.SystemRoot ?? "", "System32/taskkill.exe");
    spawnSync(taskkill, ["/pid", `${pid}`, "/t", "/f"], { windowsHide: true });
  }
  orUndefined(() => process.kill(isWindows ? pid : -pid, "SIGKILL"));
}

/** Descendants that left their group. Only Linux shows other processes' environments. */
function strays(workspace: string): number[] {
  const entry = `${workspaceVariable}=${workspace}\0`;
  return listProcesses()
    .filter((pid) => orUndefined(() => readFileSync(`/proc/${pid}/environ`).includes(entry)))
    .map(Number);
}

/** Ends every process that was started in the workspace. */
export function endProcesses(workspace: string): void {
  for (const name of orUndefined(() => readdirSync(workspace)) ?? []) {
    const pid = /^running-(\d+)$/.exec(name)?.[1];
    if (pid) killTree(Number(pid));
  }
  // A stray may start another before it is ended, so look again until no new one turns up.
  const ended = new Set<number>();
  for (let before = -1; ended.size > before; ) {
    before = ended.size;
    for (const pid of strays(workspace)) {
      orUndefined(() => process.kill(pid, "SIGKILL"));
      ended.add(pid);
    }
  }
}
