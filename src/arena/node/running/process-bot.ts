import { sep } from "node:path";
import { StringDecoder } from "node:string_decoder";
import type { MatchStart } from "../../../bots/bot.ts";
import type { Departure } from "../../../engine/match.ts";
import { isSign, type Sign } from "../../../engine/rules/rules.ts";
import { LineSplitter } from "../../../ui/node/line-splitter.ts";
import { lineLimit } from "../../../ui/node/lines.ts";
import type { BotForfeit, ClosingReport, Limits, RunningBot } from "../../entrant.ts";
import { endedInError, finalError } from "../../final-error.ts";
import { MachineFault } from "../run-error.ts";
import { sandboxLimits } from "../sandbox/sandbox.ts";
import { adviceFor, noSpaceError } from "./advice.ts";
import type { BotProcess } from "./bot-process.ts";
import { answerReader, roundLines } from "./known-lines.ts";
import { type ExceededLimit, LimitWatch } from "./limit-watch.ts";
import { roundLine, startLine } from "./protocol.ts";

/** A log may grow to `logAllowance` characters, and by `logAllowancePerRound` more for each round. */
const logAllowance = 4 * 2 ** 20;
const logAllowancePerRound = 16 * 2 ** 10;
const logKept = 2000;
const newline = "\n".charCodeAt(0);

/** One side of one match. */
export interface MatchSetup {
  readonly process: BotProcess;
  readonly start: MatchStart;
  readonly limits: Limits;
  /** The part of a core that it can count on. */
  readonly share: number;
  /** Hears the log as it is written. */
  onLog?(text: string): void;
  /** Called once the match is over. The process is still running only if it can play another. */
  onClosed(): void;
}

type Failure = Pick<BotForfeit, "reason" | "detail" | "cure">;

const adviceOnAnswers = {
  module: "signs",
  protocol: "lines",
  kaggle: "numbers",
  fcc: "letters",
  rpscontest: "letters",
} as const;

/** A program that plays one match over the line protocol. */
export class ProcessBot implements RunningBot {
  protected readonly setup: MatchSetup;
  protected readonly watch: LimitWatch;
  protected lineFor = roundLines(roundLine);
  protected request: string | Buffer;
  readonly #lines = new LineSplitter(lineLimit);
  readonly #decoder = new StringDecoder();
  readonly #readAnswer: ReturnType<typeof answerReader>;
  /** False while the start of a line is waiting for its end. */
  #isBetweenLines = true;
  #round = 0;
  #log = "";
  #logLeft = logAllowance;
  /** What it has logged since its last move but one. Logs and moves come by different pipes, so the last alone won't do. */
  readonly #recentLog: [before: string, since: string] = ["", ""];
  #waiting: ((move: Sign | Departure) => void) | undefined;
  #failure: Failure | undefined;
  #fault: Error | undefined;
  /** A failure becomes a forfeit only when the bot is asked for a move, so it may exit after its last one. */
  #forfeit: (Failure & { round: number }) | undefined;
  #closing: Promise<ClosingReport> | undefined;

  constructor(setup: MatchSetup) {
    const { process, start, limits, share } = setup;
    this.setup = setup;
    this.request = startLine(start);
    this.#readAnswer = answerReader(start.rules);
    this.watch = new LimitWatch(process, limits, share, (limit) => this.#failFor(limit));
    process.listener = {
      output: (buffer, length) => this.#hear(buffer, length),
      log: (text) => this.#addToLog(text),
      exit: (detail) => this.hearExit(detail),
    };
  }

  choose(): Promise<Sign | Departure> {
    return new Promise((resolve) => this.requestMove(resolve));
  }

  requestMove(onMove: (move: Sign | Departure) => void): void {
    this.#round++;
    this.#waiting = onMove;
    if (this.#failure) this.#depart(this.#failure);
    else this.ask();
  }

  /** The line isn't sent until the next `choose`, because no line follows the last round. */
  observe(own: Sign, opponent: Sign): void {
    this.request = this.lineFor(own, opponent);
    this.#logLeft += logAllowancePerRound;
  }

  secondsPerMove(): number {
    return this.watch.secondsPerMove;
  }

  /** Ends the bot and its descendants. A pending `choose` gives "quit". Rejects if the machine was at fault. */
  close(): Promise<ClosingReport> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<ClosingReport> {
    const { process, onClosed } = this.setup;
    const behaved = !this.#failure && !this.#waiting && this.#round > 0;
    this.fail("quit");
    if (this.#forfeit?.reason === "timeout") await process.askWhereStuck();
    if (!behaved || !(await this.finish())) await process.kill();
    process.listener = undefined;
    onClosed();
    if (this.#fault) throw this.#fault;
    const log = this.#tidy(this.#log).slice(-logKept);
    if (!this.#forfeit) return { notes: [], ...(log && { log: log.slice(-logKept / 2) }) };
    const isSandboxed = process.program.sandbox !== undefined;
    const advice =
      this.#forfeit.cure ??
      (endedInError(this.#forfeit) ? adviceFor(this.#tidy(this.#recentLog.join("")), isSandboxed) : undefined);
    return { forfeit: { ...this.#forfeit, ...(advice && { cure: advice }), log }, notes: [] };
  }

  protected ask(): void {
    this.watch.start("move");
    this.setup.process.send(this.request);
  }

  /** Tells a bot that has behaved that the match is over. Gives true if its process can play another. */
  protected async finish(): Promise<boolean> {
    await this.setup.process.endInput();
    return false;
  }

  protected hearExit(detail: string): void {
    const { process } = this.setup;
    // A file that filled the sandbox may have gone with the bot, which leaves only its error.
    if (process.program.sandbox && (process.isFull() || noSpaceError.test(finalError(this.#log))))
      this.#failFor("disk");
    else this.fail("crash", detail);
  }

  /** `isLast` is false when more output came with the line. */
  protected hearLine(line: string, isLast: boolean): void {
    const sign = line.toLowerCase().normalize("NFC");
    if (!isSign(this.setup.start.rules, sign)) this.refuse(line);
    else if (isLast) this.#hearSign(sign);
    else this.fail("flood");
  }

  #hearSign(sign: Sign): void {
    if (!this.#waiting) {
      this.fail("flood");
      return;
    }
    this.watch.stop();
    this.#recentLog[0] = this.#recentLog[1];
    this.#recentLog[1] = "";
    this.#give(sign);
  }

  protected refuse(answer: string): void {
    const { style, isAdapted } = this.setup.process.program;
    this.fail("illegal-move", answer.slice(0, 80), isAdapted ? undefined : adviceOnAnswers[style]);
  }

  protected fail(reason: Failure["reason"], detail = "", advice?: Failure["cure"]): void {
    if (this.#failure) return;
    const { process } = this.setup;
    const isDiskFull = reason !== "quit" && !process.program.sandbox && process.isFull();
    this.#fault = isDiskFull ? new MachineFault("ENOSPC: no space left on device") : process.fault;
    this.#failure = this.#fault ? { reason: "quit", detail: "" } : { reason, detail, ...(advice && { cure: advice }) };
    this.watch.close();
    // Frees its memory and its processes now, since its opponent may still be choosing.
    if (reason !== "quit" && reason !== "timeout" && reason !== "illegal-move") void process.kill();
    if (this.#waiting) this.#depart(this.#failure);
  }

  #failFor(limit: ExceededLimit): void {
    const { process, limits } = this.setup;
    const { style, isAdapted } = process.program;
    const mayNotFlush = style === "protocol" && !isAdapted && this.#round === 1;
    if (limit === "memory") this.fail("memory", String(limits.memory));
    else if (limit === "disk") this.fail("disk", String(sandboxLimits.megabytesWritten));
    else if (limit === "processes") this.fail("crash", String(sandboxLimits.processes), "processes");
    else this.fail("timeout", "", mayNotFlush ? "flush" : undefined);
  }

  #depart(failure: Failure): void {
    const { reason } = failure;
    if (reason !== "quit") this.#forfeit ??= { ...failure, round: this.#round };
    this.#give({ reason: reason === "memory" || reason === "disk" ? "crash" : reason });
  }

  #give(move: Sign | Departure): void {
    this.#waiting?.(move);
    this.#waiting = undefined;
  }

  #hear(buffer: Buffer, length: number): void {
    const sign = this.#isBetweenLines ? this.#readAnswer(buffer, length) : undefined;
    if (sign) this.#hearSign(sign);
    else this.#hearText(buffer.subarray(0, length));
  }

  #hearText(bytes: Buffer): void {
    const lines = this.#lines.add(this.#decoder.write(bytes));
    this.#isBetweenLines = bytes.at(-1) === newline;
    for (const [index, line] of lines.entries()) {
      if (line.length > lineLimit) this.fail("flood");
      else this.hearLine(line.trim(), index === lines.length - 1 && this.#lines.unfinished === "");
    }
  }

  #addToLog(text: string): void {
    this.setup.onLog?.(this.#tidy(text));
    this.#log = (this.#log + text).slice(-2 * logKept);
    this.#recentLog[1] = (this.#recentLog[1] + text).slice(-logKept);
    this.#logLeft -= text.length;
    if (this.#logLeft < 0) this.fail("flood");
  }

  /** Turns paths within the bot's copy of its folder into the names that its author knows. */
  #tidy(log: string): string {
    const folder = this.setup.process.launch.folder + sep;
    return log.replaceAll(`file://${folder}`, "").replaceAll(folder, "").replaceAll("\r\n", "\n");
  }
}
