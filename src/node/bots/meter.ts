// Holds a bot to its limits. It is charged for the time that it works or sleeps, but not for time in which it was kept
// waiting: for a core, or for a referee that was busy or suspended.
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import type { Limits } from "../../core/arena/entrant.ts";
import { listProcesses, unlessGone } from "./workspace.ts";

/** Of all the processes in a bot's session, at one moment. */
interface Usage {
  /** Processor time so far, in milliseconds. */
  readonly worked: number;
  /** Whether no thread has a core or wants one. */
  readonly isAsleep: boolean;
  /** Of the largest process. */
  readonly megabytes: number;
}

/** The fields of a `stat` file in /proc, at the numbers that proc(5) gives them. A name may hold any character. */
function statFields(folder: string): string[] {
  const text = unlessGone(() => readFileSync(`${folder}/stat`, "latin1")) ?? "";
  return ["", "", ...text.slice(text.lastIndexOf(")")).split(" ")];
}

/** Makes the function that reads a session's usage from Linux. */
function usageReader(session: number): () => Usage {
  const strangers = new Set<string>();
  return () => {
    const usage = { worked: 0, isAsleep: true, megabytes: 0 };
    for (const pid of listProcesses().filter((pid) => !strangers.has(pid))) {
      const fields = statFields(`/proc/${pid}`);
      if (Number(fields[6]) !== session) {
        strangers.add(pid);
        continue;
      }
      // Its own and its finished children's, in hundredths of a second.
      usage.worked += 10 * fields.slice(14, 18).reduce((sum, ticks) => sum + Number(ticks), 0);
      const threads = unlessGone(() => readdirSync(`/proc/${pid}/task`)) ?? [];
      usage.isAsleep &&= threads.every((thread) => statFields(`/proc/${pid}/task/${thread}`)[3] !== "R");
      const status = unlessGone(() => readFileSync(`/proc/${pid}/status`, "latin1")) ?? "";
      usage.megabytes = Math.max(usage.megabytes, Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1] ?? 0) / 1024);
    }
    return usage;
  };
}

/** Milliseconds for a host to import a bot's libraries. That isn't the bot's time. */
const hostAllowance = 60_000;

export class Meter {
  /** In milliseconds, as are all times here. */
  bank: number;
  readonly #limits: Limits;
  readonly #share: number;
  readonly #onBreach: (reason: "timeout" | "memory") => void;
  readonly #readUsage: (() => Usage) | undefined;
  readonly #period: number;
  readonly #timer: NodeJS.Timeout;
  /** The move in hand. It is charged from the first look that finds it unanswered. */
  #move:
    | { allowed: number; spent: number; work: number; last?: { at: number; idle: number; usage?: Usage } }
    | undefined;

  /** `share` is the part of a core that the bot can count on, for systems that don't show what it had. */
  constructor(pid: number, limits: Limits, share: number, onBreach: (reason: "timeout" | "memory") => void) {
    this.bank = limits.bank * 1000;
    this.#limits = limits;
    this.#share = share;
    this.#onBreach = onBreach;
    this.#readUsage = process.platform === "linux" ? usageReader(pid) : undefined;
    this.#period = Math.min(50, Math.max(5, limits.move * 100));
    this.#timer = setInterval(() => this.#look(), this.#period);
  }

  /** Starts the clock for a move, or for a host to get ready. */
  start(what: "move" | "host"): void {
    this.#move = { allowed: what === "host" ? hostAllowance : this.#limits.move * 1000, spent: 0, work: 0 };
  }

  stop(): void {
    if (this.#move) this.bank = Math.max(0, this.bank - Math.max(0, this.#move.spent - this.#move.allowed));
    this.#move = undefined;
  }

  close(): void {
    clearInterval(this.#timer);
  }

  #look(): void {
    const [move, at, usage] = [this.#move, performance.now(), this.#readUsage?.()];
    if (usage && usage.megabytes > this.#limits.memory) this.#onBreach("memory");
    if (!move) return;
    const { last } = move;
    const idle = usage ? 0 : cpus().reduce((sum, { times }) => sum + times.idle, 0);
    move.last = { at, idle, usage };
    if (!last) return;
    // A look that comes late means that we were held up, and perhaps the bot with us.
    const elapsed = Math.min(at - last.at, 2 * this.#period);
    if (!usage || !last.usage) {
      // While any core stood idle, nothing was waiting for one.
      move.spent += Math.min(elapsed, Math.max(idle - last.idle, elapsed * this.#share));
    } else {
      move.work += Math.max(0, usage.worked - last.usage.worked);
      move.spent += usage.isAsleep && last.usage.isAsleep ? elapsed : Math.min(elapsed, move.work);
      // Processor time comes in steps of 10 ms, which may be longer than a period.
      move.work = Math.min(10, Math.max(0, move.work - elapsed));
    }
    if (move.spent > move.allowed + this.bank) this.#onBreach("timeout");
  }
}
