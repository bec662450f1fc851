// Node joins a child to its parent by sockets. Real pipes make a round about a sixth quicker.
import { spawnSync } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";

import { MachineFault } from "./run-error.ts";

interface Pipes {
  /** The descriptors for the child's standard input and output. Close them once it has started. */
  readonly childEnds: readonly [number, number];
  readonly input: Writable;
  readonly output: Readable;
}

/** For Linux, where opening a named pipe both ways keeps its other ends from waiting for each other. */
function openEnds(path: string): { reading: number; writing: number } {
  const both = openSync(path, constants.O_RDWR);
  const ends = { reading: openSync(path, constants.O_RDONLY), writing: openSync(path, constants.O_WRONLY) };
  closeSync(both);
  return ends;
}

export function makePipes(workspace: string): Pipes {
  const folder = mkdtempSync(join(workspace, "pipes-"));
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };
  const { status, stderr, error } = spawnSync("mkfifo", ["in", "out"], { cwd: folder, env, encoding: "utf8" });
  if (status !== 0) throw new MachineFault(error?.message ?? stderr.trim());
  const toChild = openEnds(join(folder, "in"));
  const fromChild = openEnds(join(folder, "out"));
  rmSync(folder, { recursive: true });
  return {
    childEnds: [toChild.reading, fromChild.writing],
    input: new Socket({ fd: toChild.writing, readable: false }),
    output: new Socket({ fd: fromChild.reading, writable: false }),
  };
}
