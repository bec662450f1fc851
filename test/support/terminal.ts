import { closeSync, constants, openSync } from "node:fs";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import { environment, main, needsPosix, patiently, root } from "./rps.ts";

/** Starts the built command, or the given program, in a real pseudo-terminal read by a real terminal emulator. */
export function terminal(args, { columns = 80, rows = 24, env = {}, program = [process.execPath, main] } = {}) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const [file, ...before] = program;
  needsPosix("terminals");
  const options = { cols: columns, rows, cwd: root, name: env.TERM ?? "xterm-256color", env: environment(env) };
  const pty = spawn(file, [...before, ...args], options);
  // If the program's end of the terminal closed as it exited, output that hadn't been read yet could be lost.
  const programsEnd = openSync(pty._pty, constants.O_RDWR | constants.O_NOCTTY);
  const session = {
    pty,
    emulator,
    /** Every byte written so far. */
    raw: "",
    status: new Promise((resolve) => pty.onExit(({ exitCode }) => emulator.write("", () => resolve(exitCode)))),
    /** The screen with what has scrolled off it. */
    text() {
      const { active } = emulator.buffer;
      return Array.from({ length: active.length }, (_, row) => active.getLine(row).translateToString(true))
        .join("\n")
        .trimEnd();
    },
    type: (keys) => pty.write(keys),
    shows: (expected) => expect.poll(() => session.text(), patiently).toMatch(expected),
  };
  pty.onData((data) => {
    session.raw += data;
    emulator.write(data);
  });
  onTestFinished(() => {
    pty.kill("SIGKILL");
    closeSync(programsEnd);
  });
  return session;
}
