// Node joins a child to its parent by sockets. Real pipes make a round about a sixth quicker.
import { type ChildProcess, spawnSync } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";

import { MachineFault } from "../run-error.ts";

/** For Linux, where opening a named pipe both ways keeps its other ends from waiting for each other. */
function openEnds(path: string): { reading: number; writing: number } {
  const both = openSync(path, constants.O_RDWR);
  const ends = { reading: openSync(path, constants.O_RDONLY), writing: openSync(path, constants.O_WRONLY) };
  closeSync(both);
  return ends;
}

/** Starts a child, given the descriptors for its standard input and output, and gives our ends of those. */
export function withPipes(workspace: string, start: (ends: [number, number]) => ChildProcess) {
  const folder = mkdtempSync(join(workspace, "pipes-"));
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };
  const { status, stderr, error } = spawnSync("mkfifo", ["in", "out"], { cwd: folder, env, encoding: "utf8" });
  if (status !== 0) throw new MachineFault(error?.message ?? stderr.trim());
  const toChild = openEnds(join(folder, "in"));
  const fromChild = openEnds(join(folder, "out"));
  rmSync(folder, { recursive: true });
  const input = new Socket({ fd: toChild.writing, readable: false });
  const output = new Socket({ fd: fromChild.reading, writable: false });
  try {
    return { child: start([toChild.reading, fromChild.writing]), input, output };
  } catch (error) {
    input.destroy();
    output.destroy();
    throw error;
  } finally {
    closeSync(toChild.reading);
    closeSync(fromChild.writing);
  }
}
