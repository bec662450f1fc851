import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { CommandLine, LastWords, RunningBot, TimeLimits } from "../../core/arena/entrant.ts";
import type { Start } from "../../core/bots/bot.ts";
import type { Departure } from "../../core/match.ts";
import { isSign, type Sign } from "../../core/rules/rules.ts";
import { lineLimit } from "../lines.ts";
import { offerRules, roundLine, startLine } from "./protocol.ts";
import { killGroup, marker, runningNote } from "./workspace.ts";

/** A log may grow to `logAllowance` characters, and by `logAllowancePerRound` more for each round. */
const logAllowance = 4 * 2 ** 20;
const logAllowancePerRound = 16 * 2 ** 10;
const logKept = 2000;
/** Milliseconds for a bot to exit once its input ends, and for its last words to arrive once it has. */
const grace = 200;

/** A program that plays one match over the line protocol, in a scratch folder and a process group of its own. */
export class ProcessBot implements RunningBot {
  /** Hears the log as it is written. */
  onLog: ((text: string) => void) | undefined;
  readonly #start: Start;
  readonly #moveTime: number;
  readonly #workspace: string;
  readonly #scratch: string;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<unknown>;
  #bank: number;
  #log = "";
  #detail = "";
  #logLeft = logAllowance;
  #request: string;
  #askedAt = 0;
  #timer: NodeJS.Timeout | undefined;
  #heard = "";
  #waiting: ((move: Sign | Departure) => void) | undefined;
  #departure: Departure | undefined;

  constructor([program, ...args]: CommandLine, start: Start, limits: TimeLimits, workspace: string) {
    this.#start = start;
    this.#moveTime = limits.move * 1000;
    this.#bank = limits.bank * 1000;
    this.#request = startLine(start);
    this.#workspace = workspace;
    this.#scratch = mkdtempSync(join(workspace, "match-"));
    const env = {
      // Java looks for "java Mine" in the working folder, which is now the scratch folder.
      CLASSPATH: process.cwd(),
      // The arena already fills every core, and numerical libraries slow to a crawl when they fight over them.
      OMP_NUM_THREADS: "1",
      ...process.env,
      // Beside the scratch folder, which starts empty.
      ...offerRules(start.rules, `${this.#scratch}.json`),
      [marker]: workspace,
      TMPDIR: this.#scratch,
      PYTHONHASHSEED: String(start.seed),
      PYTHONUNBUFFERED: "1",
      PYTHONDONTWRITEBYTECODE: "1",
      PYTHONIOENCODING: "utf-8",
    };
    const child = spawn(program, args, { cwd: this.#scratch, env, detached: true });
    this.#child = child;
    if (child.pid) writeFileSync(runningNote(workspace, child.pid), "");
    this.#closed = new Promise((resolve) => child.on("close", resolve));
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.#hear(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => this.#addToLog(text));
    // A bot that stops reading is dealt with by its exit or its silence.
    child.stdin.on("error", () => {});
    child.on("error", (error) => this.#depart("crash", error.message));
    child.on(
      "exit",
      (status, signal) => void this.#lastWords().then(() => this.#depart("crash", signal ?? `exit ${status}`)),
    );
  }

  choose(): Departure | Promise<Sign | Departure> {
    if (this.#departure) return this.#departure;
    this.#child.stdin.write(this.#request);
    this.#askedAt = performance.now();
    if (!this.#timer) this.#watchClock();
    return new Promise((resolve) => (this.#waiting = resolve));
  }

  /** The line waits for the next `choose`, since none follows the last round. */
  observe(own: Sign, opponent: Sign): void {
    this.#request = roundLine(own, opponent);
    this.#logLeft += logAllowancePerRound;
  }

  /** Ends its input, then the bot and its descendants, and removes its folder. A pending `choose` gives "quit". */
  async close(): Promise<LastWords> {
    const { pid, stdin, stdout, stderr } = this.#child;
    const behaved = !this.#departure && !this.#waiting;
    this.#depart("quit");
    stdin.end();
    if (behaved) await this.#closedOrGrace();
    await this.#lastWords();
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    // What can't be removed yet, such as a folder that a stray is still writing to, is left to the final sweep.
    await rm(this.#scratch, { recursive: true, force: true }).catch(() => {});
    rmSync(`${this.#scratch}.json`, { force: true });
    if (pid) rmSync(runningNote(this.#workspace, pid), { force: true });
    return { detail: this.#detail, log: this.#log };
  }

  /** One timer serves many moves: when it fires early, because the bot has answered since, it is set again. */
  #watchClock(): void {
    const left = this.#askedAt + this.#moveTime + this.#bank - performance.now();
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (!this.#waiting) return;
      if (performance.now() - this.#askedAt >= this.#moveTime + this.#bank) this.#depart("timeout");
      else this.#watchClock();
    }, left);
  }

  #give(move: Sign | Departure): void {
    this.#bank = Math.max(0, this.#bank - Math.max(0, performance.now() - this.#askedAt - this.#moveTime));
    this.#waiting?.(move);
    this.#waiting = undefined;
  }

  #hear(text: string): void {
    if (this.#departure) return;
    this.#heard += text;
    const end = this.#heard.indexOf("\n");
    if (end < 0) {
      if (this.#heard.length > lineLimit) this.#depart("flood");
      return;
    }
    const answer = this.#heard.slice(0, end).trim();
    const sign = answer.toLowerCase().normalize("NFC");
    if (!isSign(this.#start.rules, sign)) this.#depart("illegal-move", answer.slice(0, 80));
    else if (!this.#waiting || end < this.#heard.length - 1) this.#depart("flood");
    else this.#give(sign);
    this.#heard = "";
  }

  #addToLog(text: string): void {
    this.onLog?.(text);
    this.#log = (this.#log + text).slice(-logKept);
    this.#logLeft -= text.length;
    if (this.#logLeft < 0) this.#depart("flood");
  }

  #depart(reason: Departure["reason"], detail = ""): void {
    if (this.#departure) return;
    this.#departure = { reason };
    this.#detail = detail;
    clearTimeout(this.#timer);
    this.#give(this.#departure);
  }

  /** Ends the group, which closes the pipes, and waits for what was still in them. */
  #lastWords(): Promise<unknown> {
    if (this.#child.pid) killGroup(this.#child.pid);
    return this.#closedOrGrace();
  }

  #closedOrGrace(): Promise<unknown> {
    return Promise.race([this.#closed, delay(grace, undefined, { ref: false })]);
  }
}
