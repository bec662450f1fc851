// A host is a process of ours that plays one user's bot after another, each fresh. Its exchange extends the protocol.
//
// It is sent a `HostedMatch` as JSON, then "round OWN OPPONENT BANK" for each later round, then "end".
// It says "!ready" before it runs any of the bot, then a sign a round, and at the end "!done", or "!spent" if it can't take another.
// At any time it may say "!note" and a `Note` as JSON, "!wrong" and an answer that isn't a sign, or "!factory".
import { setImmediate as nextTurn } from "node:timers/promises";
import type { ClosingReport, Limits, Note } from "../../core/arena/entrant.ts";
import type { Sign } from "../../core/rules/rules.ts";
import { ProcessBot, type Seating } from "./process-bot.ts";

export interface HostedMatch<Load = object> {
  readonly load: Load;
  /** To work in. */
  readonly folder: string;
  readonly rounds: number;
  readonly seed: number;
  readonly limits: Limits;
}

/** Milliseconds to wait for "!done". A host that takes longer is replaced. */
const patience = 2000;

export class HostedBot extends ProcessBot {
  readonly #notes: Note[] = [];
  #isReady = false;
  #onDone: ((isReusable: boolean) => void) | undefined;

  constructor(seating: Seating, load: object, folder: string) {
    super(seating);
    const { rounds, seed } = seating.start;
    this.request = `${JSON.stringify({ load, folder, rounds, seed, limits: seating.limits } satisfies HostedMatch)}\n`;
  }

  override observe(own: Sign, opponent: Sign): void {
    super.observe(own, opponent);
    this.request = `round ${own} ${opponent} ${Math.floor(this.meter.bank) / 1000}\n`;
  }

  override async close(): Promise<ClosingReport> {
    return { ...(await super.close()), notes: this.#notes };
  }

  protected override startClock(): void {
    this.meter.start(this.#isReady ? "move" : "host");
  }

  protected override async finish(): Promise<boolean> {
    const { child } = this.seating;
    const done = new Promise<boolean>((resolve) => (this.#onDone = resolve));
    const timer = setTimeout(() => this.#onDone?.(false), patience);
    child.send("end\n");
    const isReusable = child.pid !== undefined && (await done);
    clearTimeout(timer);
    // The last of the log may be in the other pipe still.
    await nextTurn();
    return isReusable;
  }

  protected override hearExit(detail: string): void {
    super.hearExit(detail);
    this.#onDone?.(false);
  }

  protected override hearLine(line: string, isLast: boolean): void {
    if (!line.startsWith("!")) super.hearLine(line, isLast);
    else if (line.startsWith("!note ")) this.#notes.push(JSON.parse(line.slice("!note ".length)));
    else if (line.startsWith("!wrong")) this.refuse(line.slice("!wrong ".length));
    else if (line === "!factory") this.fail("crash", "", "factory");
    else if (line === "!ready" && !this.#isReady) {
      this.#isReady = true;
      this.startClock();
    } else if ((line === "!done" || line === "!spent") && this.#onDone) this.#onDone(line === "!done");
    else this.fail("crash", "exit");
  }
}
