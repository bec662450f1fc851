// Node joins a child to its parent by sockets. Real pipes make a round about a sixth quicker.
import { type ChildProcess, spawnSync } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { type OnReadOpts, Socket, type SocketConstructorOpts } from "node:net";
import { join } from "node:path";

import { MachineFault } from "../run-error.ts";

/** Hears the first `length` bytes of the buffer, which may be overwritten once it returns. */
export type OnOutput = (buffer: Buffer, length: number) => void;

/** One buffer serves every read, where a stream would allocate one for each. */
const readBuffer = Buffer.alloc(2 ** 16);

/** For Linux, where opening a named pipe both ways keeps its other ends from waiting for each other. */
function openEnds(path: string): { reading: number; writing: number } {
  const both = openSync(path, constants.O_RDWR);
  const ends = { reading: openSync(path, constants.O_RDONLY), writing: openSync(path, constants.O_WRONLY) };
  closeSync(both);
  return ends;
}

/** Starts a child, given the descriptors for its standard input and output, and gives our ends of those. */
export function withPipes(workspace: string, onOutput: OnOutput, start: (ends: [number, number]) => ChildProcess) {
  const folder = mkdtempSync(join(workspace, "pipes-"));
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };
  const { status, stderr, error } = spawnSync("mkfifo", ["in", "out"], { cwd: folder, env, encoding: "utf8" });
  if (status !== 0) throw new MachineFault(error?.message ?? stderr.trim());
  const toChild = openEnds(join(folder, "in"));
  const fromChild = openEnds(join(folder, "out"));
  rmSync(folder, { recursive: true });
  const input = new Socket({ fd: toChild.writing, readable: false });
  const onread: OnReadOpts = {
    buffer: readBuffer,
    callback(length) {
      onOutput(readBuffer, length);
      return true;
    },
  };
  const output = new Socket({ fd: fromChild.reading, writable: false, onread } as SocketConstructorOpts);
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
