import type { BotForfeit, ClosingReport, Limits, RunningBot, Style } from "../../core/arena/entrant.ts";
import type { MatchStart } from "../../core/bots/bot.ts";
import type { Departure } from "../../core/match.ts";
import { isSign, type Sign } from "../../core/rules/rules.ts";
import { lineLimit } from "../lines.ts";
import type { Child } from "./child.ts";
import { Meter } from "./meter.ts";
import { roundLine, startLine } from "./protocol.ts";

/** A log may grow to `logAllowance` characters, and by `logAllowancePerRound` more for each round. */
const logAllowance = 4 * 2 ** 20;
const logAllowancePerRound = 16 * 2 ** 10;
const logKept = 2000;

export interface Seating {
  readonly style: Style;
  readonly child: Child;
  readonly start: MatchStart;
  readonly limits: Limits;
  /** The part of a core that it can count on. */
  readonly share: number;
  /** Turns paths within its copy of its folder into the names that its author knows. */
  tidy(log: string): string;
  /** Hears the log as it is written. */
  onLog?(text: string): void;
  /** Called once the match is over. The child is still running only if it can play another. */
  onClosed(): void;
}

type Failure = Pick<BotForfeit, "reason" | "detail" | "cure">;

const cures = { module: "signs", protocol: "lines", kaggle: "numbers", fcc: "letters", rpscontest: "letters" } as const;

/** A program that plays one match over the line protocol. */
export class ProcessBot implements RunningBot {
  protected readonly seating: Seating;
  protected readonly meter: Meter;
  protected request: string;
  #round = 0;
  #log = "";
  #logLeft = logAllowance;
  #heard = "";
  #waiting: ((move: Sign | Departure) => void) | undefined;
  #failure: Failure | undefined;
  /** A failure is a forfeit only once it has stood in for a move. */
  #forfeit: (Failure & { round: number }) | undefined;
  #closing: Promise<ClosingReport> | undefined;

  constructor(seating: Seating) {
    const { child, start, limits, share } = seating;
    this.seating = seating;
    this.request = startLine(start);
    this.meter = new Meter(child.pid ?? -1, limits, share, (reason) => {
      if (reason === "memory") this.fail(reason, String(limits.memory));
      else this.fail(reason, "", seating.style === "protocol" && this.#round === 1 ? "flush" : undefined);
    });
    child.listener = {
      output: (text) => this.#hear(text),
      log: (text) => this.#addToLog(text),
      exit: (detail) => this.hearExit(detail),
    };
  }

  choose(): Promise<Sign | Departure> {
    return new Promise((resolve) => {
      this.#round++;
      this.#waiting = resolve;
      if (this.#failure) return this.#depart(this.#failure);
      this.seating.child.send(this.request);
      this.startClock();
    });
  }

  /** The line waits for the next `choose`, since none follows the last round. */
  observe(own: Sign, opponent: Sign): void {
    this.request = roundLine(own, opponent);
    this.#logLeft += logAllowancePerRound;
  }

  /** Ends the bot and its descendants. A pending `choose` gives "quit". */
  close(): Promise<ClosingReport> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<ClosingReport> {
    const { child, tidy, onClosed } = this.seating;
    const behaved = !this.#failure && !this.#waiting && this.#round > 0;
    this.fail("quit");
    if (!behaved || !(await this.finish())) await child.kill();
    child.listener = undefined;
    onClosed();
    const forfeit = this.#forfeit && { ...this.#forfeit, log: tidy(this.#log).slice(-logKept) };
    return { ...(forfeit && { forfeit }), notes: [] };
  }

  protected startClock(): void {
    this.meter.start("move");
  }

  /** Tells a bot that has behaved that the match is over. Gives true if its process can play another. */
  protected async finish(): Promise<boolean> {
    await this.seating.child.endInput();
    return false;
  }

  protected hearExit(detail: string): void {
    this.fail("crash", detail);
  }

  /** `isLast` is false when more output came with the line. */
  protected hearLine(line: string, isLast: boolean): void {
    const sign = line.toLowerCase().normalize("NFC");
    if (!isSign(this.seating.start.rules, sign)) this.refuse(line);
    else if (!this.#waiting || !isLast) this.fail("flood");
    else this.#give(sign);
  }

  protected refuse(answer: string): void {
    this.fail("illegal-move", answer.slice(0, 80), cures[this.seating.style]);
  }

  protected fail(reason: Failure["reason"], detail = "", cure?: Failure["cure"]): void {
    if (this.#failure) return;
    this.#failure = { reason, detail, ...(cure && { cure }) };
    this.meter.close();
    if (this.#waiting) this.#depart(this.#failure);
  }

  #depart(failure: Failure): void {
    if (failure.reason !== "quit") this.#forfeit ??= { ...failure, round: this.#round };
    this.#give({ reason: failure.reason === "memory" ? "crash" : failure.reason });
  }

  #give(move: Sign | Departure): void {
    this.meter.stop();
    this.#waiting?.(move);
    this.#waiting = undefined;
  }

  #hear(text: string): void {
    this.#heard += text;
    for (let end = this.#heard.indexOf("\n"); end >= 0; end = this.#heard.indexOf("\n")) {
      const line = this.#heard.slice(0, end).trim();
      this.#heard = this.#heard.slice(end + 1);
      this.hearLine(line, this.#heard === "");
    }
    if (this.#heard.length <= lineLimit) return;
    this.#heard = "";
    this.fail("flood");
  }

  #addToLog(text: string): void {
    this.seating.onLog?.(this.seating.tidy(text));
    this.#log = (this.#log + text).slice(-2 * logKept);
    this.#logLeft -= text.length;
    if (this.#logLeft < 0) this.fail("flood");
  }
}
