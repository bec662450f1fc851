import { availableParallelism, totalmem } from "node:os";
import type { MatchStart } from "../../../bots/bot.ts";
import { sum } from "../../../engine/collections.ts";
import type { Limits, Program, RunningBot } from "../../entrant.ts";
import { botsAtOnce } from "../../plan.ts";
import { BotProcess } from "./bot-process.ts";
import { HostedBot } from "./hosted-bot.ts";
import { ProcessBot } from "./process-bot.ts";

/** What a host is taken to use, where the system doesn't show it. */
const usualMegabytes = 100;

/** Starts users' bots, and keeps their hosts from one match to the next. No host ever serves two bots. */
export class Runner {
  readonly #limits: Limits;
  readonly #share: number;
  /** For idle hosts. The runners of one command share an eighth of the machine's memory. */
  readonly #megabytes: number;
  /** Least recently used first. */
  readonly #idleHosts: { readonly host: BotProcess; readonly megabytes: number }[] = [];

  /** `jobs` is how many matches the machine is playing at once. */
  constructor(limits: Limits, jobs = 1) {
    this.#limits = limits;
    this.#share = Math.min(1, availableParallelism() / (2 * jobs));
    this.#megabytes = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20 / 8 / jobs;
  }

  /** `onLog` hears the bot's log as it is written. */
  start(program: Program, start: MatchStart, onLog?: (text: string) => void): RunningBot {
    const isHosted = program.style !== "protocol";
    const idle = this.#takeIdleHost(program);
    const process = idle ?? new BotProcess(program, isHosted ? 0 : start.seed);
    const onClosed = () => this.#keep(process);
    const setup = { process, start, limits: this.#limits, share: this.#share, onLog, onClosed };
    return isHosted ? new HostedBot(setup, idle !== undefined) : new ProcessBot(setup);
  }

  /** Ends the idle hosts. Close the bots first. */
  async close(): Promise<void> {
    await Promise.all(this.#idleHosts.splice(0).map(({ host }) => host.kill()));
  }

  #takeIdleHost(program: Program): BotProcess | undefined {
    const index = this.#idleHosts.findLastIndex(({ host }) => host.program === program && host.isRunning);
    return index < 0 ? undefined : this.#idleHosts.splice(index, 1)[0]?.host;
  }

  /** The last match's two hosts are kept whatever their size, since the next match is likely to be theirs. */
  #keep(host: BotProcess): void {
    if (!host.isRunning) return;
    const idle = this.#idleHosts;
    idle.push({ host, megabytes: (host.usage()?.megabytesAtMost ?? usualMegabytes) + host.program.bytes / 2 ** 20 });
    const isTooMuch = () => idle.length > botsAtOnce || sum(idle.map((one) => one.megabytes)) > this.#megabytes;
    while (idle.length > 2 && isTooMuch()) void idle.shift()?.host.kill();
  }
}
