import { rmSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { setTimeout as delay, setImmediate as nextTurn } from "node:timers/promises";
import { errorCode } from "../../../ui/node/errors.ts";
import type { Program } from "../../entrant.ts";
import { copyFolder, orUndefined, watchFolder } from "../files/files.ts";
import { isMachineFault, MachineFault } from "../run-error.ts";
import { copyName, type Launch, startInFolder, startInSandbox } from "../sandbox/launch.ts";
import type { OnOutput } from "../sandbox/pipes.ts";
import { isWindows, killTree, pidFile } from "./processes.ts";
import { type Usage, usageOf } from "./usage.ts";

interface Listener {
  output: OnOutput;
  log(text: string): void;
  /** How it ended. All that it wrote has been heard by then. */
  exit(detail: string): void;
}

/** Milliseconds for a program to exit once its input ends, and for its last words to arrive once it has. */
const grace = 200;
/** What a host is taken to use, where the system doesn't show it. */
const usualMegabytes = 100;

/** The sandbox passes on a signal as a shell does, by a status of 128 plus its number. */
function describeExit(status: number | null, signal: string | null): string {
  const passedOn = Object.entries(constants.signals).find(([, number]) => status === 128 + number)?.[0];
  return signal ?? passedOn ?? `exit ${status}`;
}

/** A bot's running program, with all the processes that it starts. They end together. */
export class BotProcess {
  listener: Listener | undefined;
  /** Set if the machine, and not the bot, kept it from starting. */
  fault: Error | undefined;
  /** If this is set, the plain files that it leaves among its own are copied to that folder when it ends. */
  keepsFilesIn: string | undefined;
  readonly program: Program;
  readonly launch: Launch;
  readonly #closed: Promise<unknown>;
  #pid: number | undefined;
  #ending: Promise<void> | undefined;
  #wasFull = false;
  #size = { megabytes: 0, at: Number.NEGATIVE_INFINITY };
  #cleanState: { processes: number | undefined; hasChangedFiles(): boolean } | undefined;

  /** `hashSeed` decides the order of Python's sets. */
  constructor(program: Program, hashSeed: number) {
    const env = { ...program.env, PYTHONHASHSEED: String(hashSeed) };
    this.program = program;
    const onOutput = (buffer: Buffer, length: number) => this.listener?.output(buffer, length);
    const { sandbox } = program;
    this.launch = sandbox ? startInSandbox(program, sandbox, env, onOutput) : startInFolder(program, env, onOutput);
    const { child, input, output } = this.launch;
    this.#pid = child.pid;
    this.#closed = Promise.all([child, output].map((one) => new Promise((resolve) => one?.on("close", resolve))));
    child.on("error", (error) => {
      if (program.sandbox || isMachineFault(error)) this.fault = new MachineFault(error.message);
      this.listener?.exit(errorCode(error));
    });
    child.on("exit", async (status, signal) => {
      const wasKilled = !this.isRunning;
      const isSetUp = await this.launch.isSetUp;
      await this.kill();
      if (!isSetUp && !wasKilled) this.fault = new MachineFault(firstLog.trim() || describeExit(status, signal));
      this.listener?.exit(describeExit(status, signal));
    });
    let firstLog = "";
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      firstLog ||= text;
      this.listener?.log(text);
    });
    // A bot that stops reading is dealt with by its exit or its silence.
    input?.on("error", () => {});
    if (child.pid) writeFileSync(pidFile(program.workspace, child.pid), "");
  }

  get isRunning(): boolean {
    return this.#pid !== undefined;
  }

  send(line: string | Buffer): void {
    this.launch.input?.write(line);
  }

  /** Undefined where the system doesn't show it. */
  usage(): Usage | undefined {
    const processes = this.launch.processes();
    return processes && usageOf(processes);
  }

  /** What it holds between matches, with its files. Finding out costs as much as many rounds, so this may be a second old. */
  idleMegabytes(): number {
    if (performance.now() > this.#size.at + 1000) {
      const megabytes = (this.usage()?.megabytesAtMost ?? usualMegabytes) + this.program.bytes / 2 ** 20;
      this.#size = { megabytes, at: performance.now() };
    }
    return this.#size.megabytes;
  }

  /** As `Launch.isFull`. Once the program has ended, this gives the answer from its last moment. */
  isFull(): boolean {
    return this.isRunning ? this.launch.isFull() : this.#wasFull;
  }

  /** Notes its files and processes as they are before any bot has run. */
  async recordCleanState(): Promise<void> {
    await this.launch.isSetUp;
    const writable = this.launch.writable();
    const hasChangedFiles = writable && orUndefined(() => watchFolder(writable));
    if (hasChangedFiles) this.#cleanState = { processes: this.launch.processes()?.length, hasChangedFiles };
  }

  /** Whether it is still as `recordCleanState` found it, so that nothing of one match would reach the next. */
  isClean(): boolean {
    if (!this.isRunning || !this.#cleanState) return false;
    return this.launch.processes()?.length === this.#cleanState.processes && !this.#cleanState.hasChangedFiles();
  }

  /** Has a Python bot log the line that it is on, and exit. Other programs ignore this signal. */
  async askWhereStuck(): Promise<void> {
    const pid = this.#pid;
    if (isWindows || !pid) return;
    orUndefined(() => process.kill(-pid, "SIGURG"));
    await this.#closedWithin(2 * grace);
  }

  /** Gives it a moment to exit by itself. Not on Windows, where its children couldn't be found afterwards. */
  async endInput(): Promise<void> {
    if (isWindows) return;
    this.launch.input?.end();
    await this.#closedWithin(grace);
  }

  /** Ends all its processes, waits for what was still in their pipes, and removes what they wrote. */
  kill(): Promise<void> {
    this.#ending ??= this.#end();
    return this.#ending;
  }

  async #end(): Promise<void> {
    const { child, input, output } = this.launch;
    if (this.#pid) {
      // A group keeps its number for as long as it has members. Windows frees a process's at once.
      const hasExited = child.exitCode !== null || child.signalCode !== null;
      if (!(isWindows && hasExited)) killTree(this.#pid);
      this.#wasFull = this.launch.isFull();
      rmSync(pidFile(this.program.workspace, this.#pid), { force: true });
      this.#pid = undefined;
    }
    await this.#closedWithin(grace);
    for (const stream of [input, output, ...(child.stdio ?? [])]) stream?.destroy();
    this.#keepFiles();
    await this.launch.clear();
  }

  #keepFiles(): void {
    const writable = this.launch.writable();
    try {
      if (writable && this.keepsFilesIn) copyFolder(join(writable, copyName), this.keepsFilesIn);
    } catch (error) {
      this.fault = error as Error;
    }
  }

  async #closedWithin(milliseconds: number): Promise<void> {
    await Promise.race([this.#closed, delay(milliseconds, undefined, { ref: false })]);
    // If we were held up, the timer fired before the pipes were read.
    await nextTurn();
  }
}
