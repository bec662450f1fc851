import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { setTimeout as delay, setImmediate as nextTurn } from "node:timers/promises";
import spawn from "cross-spawn";
import type { CommandLine } from "../../core/arena/entrant.ts";
import { isWindows, killTree, marker, runningNote } from "./workspace.ts";

export interface Listener {
  output(text: string): void;
  log(text: string): void;
  /** How it ended. All that it wrote has been heard by then. */
  exit(detail: string): void;
}

export interface Surroundings {
  readonly workspace: string;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
}

/** Milliseconds for a program to exit once its input ends, and for its last words to arrive once it has. */
const grace = 200;

/** A program that was just copied is busy until a fork that another thread made meanwhile has started its own. */
function spawnWhenFree([program, ...args]: CommandLine, { workspace, cwd, env }: Surroundings) {
  for (const giveUpAt = performance.now() + 5000; ; ) {
    try {
      // On Windows, to be detached is to have no console, and then each child that it starts opens one.
      const options = { cwd, env: { ...env, [marker]: workspace }, detached: !isWindows, windowsHide: true };
      return spawn(program, args, options) as ChildProcessWithoutNullStreams;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ETXTBSY" || performance.now() > giveUpAt) throw error;
    }
  }
}

/** A process in a group of its own. When it ends, so does the group. */
export class Child {
  listener: Listener | undefined;
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #workspace: string;
  readonly #closed: Promise<unknown>;
  #pid: number | undefined;

  constructor(command: CommandLine, surroundings: Surroundings) {
    const child = spawnWhenFree(command, surroundings);
    this.#process = child;
    this.#workspace = surroundings.workspace;
    this.#pid = child.pid;
    if (child.pid) writeFileSync(runningNote(this.#workspace, child.pid), "");
    this.#closed = new Promise((resolve) => child.on("close", resolve));
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.listener?.output(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => this.listener?.log(text));
    // A bot that stops reading is dealt with by its exit or its silence.
    child.stdin.on("error", () => {});
    child.on("error", (error: NodeJS.ErrnoException) => this.listener?.exit(String(error.code)));
    child.on("exit", (status, signal) => void this.kill().then(() => this.listener?.exit(signal ?? `exit ${status}`)));
  }

  /** Undefined once it has ended, since the number may then be another process's. */
  get pid(): number | undefined {
    return this.#pid;
  }

  send(text: string): void {
    this.#process.stdin.write(text);
  }

  /** Gives it a moment to exit by itself. Not on Windows, where its children couldn't be found afterwards. */
  async endInput(): Promise<void> {
    if (isWindows) return;
    this.#process.stdin.end();
    await this.#closedOrGrace();
  }

  /** Ends the group, which closes the pipes, and waits for what was still in them. */
  async kill(): Promise<void> {
    if (this.#pid) {
      // A group keeps its number for as long as it has members. Windows frees a process's at once.
      const hasExited = this.#process.exitCode !== null || this.#process.signalCode !== null;
      if (!(isWindows && hasExited)) killTree(this.#pid);
      rmSync(runningNote(this.#workspace, this.#pid), { force: true });
      this.#pid = undefined;
    }
    await this.#closedOrGrace();
    for (const stream of this.#process.stdio) stream?.destroy();
  }

  async #closedOrGrace(): Promise<void> {
    await Promise.race([this.#closed, delay(grace, undefined, { ref: false })]);
    // If we were held up, the timer fired before the pipes were read.
    await nextTurn();
  }
}
