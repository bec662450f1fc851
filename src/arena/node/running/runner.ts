import { availableParallelism, totalmem } from "node:os";
import type { MatchStart } from "../../../bots/bot.ts";
import { sum } from "../../../engine/collections.ts";
import type { Limits, Program, RunningBot } from "../../entrant.ts";
import { botsAtOnce } from "../../plan.ts";
import { BotProcess } from "./bot-process.ts";
import type { CoreHolder } from "./core-holder.ts";
import { HostedBot } from "./hosted-bot.ts";
import { ProcessBot } from "./process-bot.ts";

/** Starts users' bots, and keeps their hosts from one match to the next. No host ever serves two bots. */
export class Runner {
  readonly #limits: Limits;
  readonly #share: number;
  readonly #core: CoreHolder | undefined;
  /** For idle hosts. The runners of one command share an eighth of the machine's memory. */
  readonly #megabytes: number;
  /** Least recently used first. */
  #idleHosts: BotProcess[] = [];

  /** `jobs` is how many matches the machine is playing at once. */
  constructor(limits: Limits, jobs = 1, core?: CoreHolder) {
    this.#core = core;
    this.#limits = limits;
    this.#share = Math.min(1, availableParallelism() / (2 * jobs));
    this.#megabytes = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20 / 8 / jobs;
  }

  /** `onLog` hears the bot's log as it is written. */
  start(program: Program, start: MatchStart, onLog?: (text: string) => void): RunningBot {
    const isHosted = program.style !== "protocol";
    const idle = this.#takeIdleHost(program);
    const process = idle ?? new BotProcess(program, isHosted ? 0 : start.seed);
    this.#core?.include(process);
    const onClosed = () => this.#keep(process);
    const setup = { process, start, limits: this.#limits, share: this.#share, onLog, onClosed };
    return isHosted ? new HostedBot(setup, idle !== undefined) : new ProcessBot(setup);
  }

  /** Ends the idle hosts of these programs. A later match would start a new one. */
  retire(programs: readonly Program[]): void {
    for (const host of this.#idleHosts) if (programs.includes(host.program)) void host.kill();
    this.#idleHosts = this.#idleHosts.filter((host) => host.isRunning);
  }

  /** Ends the idle hosts. Close the bots first. */
  async close(): Promise<void> {
    await Promise.all(this.#idleHosts.splice(0).map((host) => host.kill()));
  }

  #takeIdleHost(program: Program): BotProcess | undefined {
    const index = this.#idleHosts.findLastIndex((host) => host.program === program && host.isRunning);
    return index < 0 ? undefined : this.#idleHosts.splice(index, 1)[0];
  }

  /** The last match's two hosts are kept whatever their size, since the next match is likely to be theirs. */
  #keep(host: BotProcess): void {
    if (!host.isRunning) return;
    const idle = this.#idleHosts;
    idle.push(host);
    const isTooMuch = () => idle.length > botsAtOnce || sum(idle.map((one) => one.idleMegabytes())) > this.#megabytes;
    while (idle.length > 2 && isTooMuch()) void idle.shift()?.kill();
  }
}
