// Holds a bot to its limits. It is charged for the time that it works or sleeps, but not for time in which it was kept
// waiting: for a core, or for a referee that was busy or suspended.
import { cpus } from "node:os";
import { performance } from "node:perf_hooks";
import { sum } from "../../../engine/collections.ts";
import type { Limits } from "../../entrant.ts";
import { sandboxLimits } from "../sandbox/sandbox.ts";
import type { BotProcess } from "./bot-process.ts";
import type { Usage } from "./usage.ts";

export type ExceededLimit = "timeout" | "memory" | "disk" | "processes";

/** What one look at a bot found. Times are in milliseconds, as are all in this file. */
interface Sample {
  readonly at: number;
  /** The time that all cores have stood idle, for systems that don't show a bot's usage. */
  readonly idle: number;
  readonly worked?: number;
  readonly awake?: ReadonlyMap<string, boolean>;
}

/** The move in hand. It is charged from the first look that finds it unanswered. */
interface Move {
  readonly allowed: number;
  readonly askedAt: number;
  spent: number;
  /** By the clock, less any time for which we were held up. */
  elapsed: number;
  /** Processor time that has been seen but not yet charged. */
  uncharged: number;
  lastSample?: Sample;
}

/** For a host to import a bot's libraries. That isn't the bot's time. */
const hostAllowance = 60_000;
/** A move that is quicker than this is too short for a bot to have written past its limit. */
const quickMove = 10;

/** However little of it can be counted, a move may take only this many times what the bot has left, by the clock. */
const clockFactor = 10;

/**
 * Whether a process that was there at both looks wanted a core at either. One that came or went in between is no
 * excuse, since its processor time may have gone with it.
 */
function mayHaveWaited({ awake: before }: Sample, { awake: after = new Map() }: Sample): boolean {
  return [...after].some(([process, isAwake]) => before?.has(process) && (isAwake || before.get(process)));
}

export class LimitWatch {
  bank: number;
  readonly #process: BotProcess;
  readonly #limits: Limits;
  readonly #share: number;
  readonly #onExceeded: (limit: ExceededLimit) => void;
  readonly #period: number;
  readonly #timer: NodeJS.Timeout;
  #move: Move | undefined;
  #movesMade = 0;
  /** For all its moves but the first, which includes starting up. */
  #timeTaken = 0;

  /** `share` is the part of a core that the bot can count on, for systems that don't show what it had. */
  constructor(process: BotProcess, limits: Limits, share: number, onExceeded: (limit: ExceededLimit) => void) {
    this.bank = limits.bank * 1000;
    this.#process = process;
    this.#limits = limits;
    this.#share = share;
    this.#onExceeded = onExceeded;
    this.#period = Math.min(50, Math.max(5, limits.move * 100));
    this.#timer = setInterval(() => this.#look(), this.#period);
  }

  /** Starts the clock for a move, or for a host to get ready. */
  start(what: "move" | "host"): void {
    const allowed = what === "host" ? hostAllowance : this.#limits.move * 1000;
    this.#move = { allowed, askedAt: performance.now(), spent: 0, elapsed: 0, uncharged: 0 };
  }

  /** Stops the clock. After a slow move the other limits are checked at once, since the match may end before the next look. */
  stop(): void {
    const move = this.#move;
    this.#move = undefined;
    if (!move) return;
    this.bank = Math.max(0, this.bank - Math.max(0, move.spent - move.allowed));
    const taken = performance.now() - move.askedAt;
    if (this.#movesMade > 0) this.#timeTaken += taken;
    this.#movesMade++;
    if (taken > quickMove) this.#look();
  }

  /** The mean, by the clock. It is 0 until the bot has made three moves. */
  get secondsPerMove(): number {
    return this.#movesMade < 3 ? 0 : this.#timeTaken / (this.#movesMade - 1) / 1000;
  }

  close(): void {
    clearInterval(this.#timer);
  }

  #look(): void {
    const usage = this.#process.usage();
    const { memory } = this.#limits;
    const isSandboxed = this.#process.program.sandbox !== undefined;
    if (isSandboxed && this.#process.isFull()) this.#onExceeded("disk");
    else if (isSandboxed && usage && usage.threads > sandboxLimits.processes) this.#onExceeded("processes");
    else if (usage && usage.megabytesAtMost > memory && usage.megabytes() > memory) this.#onExceeded("memory");
    else if (this.#move) this.#charge(this.#move, usage);
  }

  #charge(move: Move, usage: Usage | undefined): void {
    const last = move.lastSample;
    const idle = usage ? 0 : sum(cpus().map(({ times }) => times.idle));
    const look: Sample = { at: performance.now(), idle, worked: usage?.worked, awake: usage?.awake() };
    move.lastSample = look;
    if (!last) return;
    // A look that comes late means that we were held up, and perhaps the bot with us.
    const elapsed = Math.min(look.at - last.at, 2 * this.#period);
    if (look.worked === undefined) {
      // While any core stood idle, nothing was waiting for one.
      move.spent += Math.min(elapsed, Math.max(idle - last.idle, elapsed * this.#share));
    } else {
      move.uncharged += Math.max(0, look.worked - (last.worked ?? look.worked));
      move.spent += mayHaveWaited(last, look) ? Math.min(elapsed, move.uncharged) : elapsed;
      // Processor time comes in steps of 10 ms, which may be longer than a period.
      move.uncharged = Math.min(10, Math.max(0, move.uncharged - elapsed));
    }
    move.elapsed += elapsed;
    const left = move.allowed + this.bank;
    if (move.spent > left || move.elapsed > clockFactor * left) this.#onExceeded("timeout");
  }
}
