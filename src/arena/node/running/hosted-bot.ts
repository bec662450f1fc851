// A host is a process of ours that plays one user's bot, afresh for each match. Its exchange extends the line protocol.
//
// It says "!ready" once, before it runs any of the bot. For each match it is sent "start ROUNDS SEED", then
// "round OWN OPPONENT BANK" for each later round, then "end". It answers the last with "!done" if it can play again.
// At any time it may say "!note" and a `MatchNote` as JSON, "!wrong" and an answer that isn't a sign, or "!fail" and a code for advice.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Sign } from "../../../engine/rules/rules.ts";
import type { ClosingReport, MatchNote } from "../../entrant.ts";
import { orUndefined } from "../files/files.ts";
import { roundLines } from "./known-lines.ts";
import { type MatchSetup, ProcessBot } from "./process-bot.ts";

/** Milliseconds to wait for "!done". A host that takes longer is replaced. */
const patience = 2000;
const mostNotes = 20;
const hostAdvice = ["factory", "exits", "asks"] as const;
/** How many details each of a host's notes has. */
const noteDetails = new Map(
  Object.entries({ helperLast: 2, notAnInt: 1, unusedImport: 1, returnsNothing: 1, emptyFirstAnswer: 0 }),
);

/** A note is checked, because the bot runs inside its host and could forge one. */
function readNote(json: string): MatchNote | undefined {
  const note: unknown = orUndefined(() => JSON.parse(json));
  const isWords = Array.isArray(note) && note.every((word) => typeof word === "string");
  return isWords && noteDetails.get(note[0] ?? "") === note.length - 1 ? (note as unknown as MatchNote) : undefined;
}

export class HostedBot extends ProcessBot {
  readonly #notes: MatchNote[] = [];
  #isReady: boolean;
  #isAsked = false;
  #bankInLines: number | undefined;
  #onDone: ((canPlayAgain: boolean) => void) | undefined;

  /** `isReady` is true for a host that has played before. */
  constructor(setup: MatchSetup, isReady: boolean) {
    super(setup);
    this.#isReady = isReady;
    this.request = `start ${setup.start.rounds} ${setup.start.seed}\n`;
  }

  override async close(): Promise<ClosingReport> {
    return { ...(await super.close()), notes: this.#notes };
  }

  override observe(own: Sign, opponent: Sign): void {
    const { bank } = this.watch;
    if (bank !== this.#bankInLines) {
      this.#bankInLines = bank;
      this.lineFor = roundLines((own, opponent) => `round ${own} ${opponent} ${Math.floor(bank) / 1000}\n`);
    }
    super.observe(own, opponent);
  }

  protected override ask(): void {
    this.#isAsked = true;
    if (this.#isReady) super.ask();
    else this.watch.start("host");
  }

  protected override async finish(): Promise<boolean> {
    const { process } = this.setup;
    const done = new Promise<boolean>((resolve) => (this.#onDone = resolve));
    const timer = setTimeout(() => this.#onDone?.(false), patience);
    process.send("end\n");
    const canPlayAgain = process.isRunning && (await done);
    clearTimeout(timer);
    // The last of the log may be in the other pipe still.
    await nextTurn();
    return canPlayAgain && process.program.isReusable === true && process.isClean();
  }

  protected override hearExit(detail: string): void {
    super.hearExit(detail);
    this.#onDone?.(false);
  }

  protected override hearLine(line: string, isLast: boolean): void {
    if (line.startsWith("!")) this.#hearHost(line);
    else super.hearLine(line, isLast);
  }

  #hearHost(line: string): void {
    const [word = ""] = line.split(" ", 1);
    const rest = line.slice(word.length + 1);
    const note = word === "!note" && this.#notes.length < mostNotes && readNote(rest);
    if (note) this.#notes.push(note);
    else if (word === "!wrong") this.refuse(rest);
    else if (word === "!ready" && !this.#isReady) void this.#begin();
    else if (word === "!done" && this.#onDone) this.#onDone(true);
    else if (word !== "!note") {
      const advice = hostAdvice.find((known) => known === rest);
      this.fail("crash", advice ? "" : "exit", advice);
    }
  }

  async #begin(): Promise<void> {
    await this.setup.process.recordCleanState();
    this.#isReady = true;
    if (this.#isAsked) this.ask();
  }
}
