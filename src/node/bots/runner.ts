import { mkdtempSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve, sep } from "node:path";
import type { Limits, Program, RunningBot } from "../../core/arena/entrant.ts";
import type { MatchStart } from "../../core/bots/bot.ts";
import { getOrCreate } from "../../core/collections.ts";
import type { Rules } from "../../core/rules/rules.ts";
import { Child } from "./child.ts";
import { restore } from "./files.ts";
import { HostedBot } from "./hosted-bot.ts";
import { copyName } from "./own-folder.ts";
import { ProcessBot } from "./process-bot.ts";
import { offerRules } from "./protocol.ts";

const mostIdleHosts = 6;

/** Starts users' bots, and keeps their hosts and the copies of their folders from one match to the next. */
export class Runner {
  readonly #workspace: () => string;
  readonly #limits: Limits;
  readonly #share: number;
  /** Least recently used first. */
  readonly #idleHosts: { readonly key: string; readonly child: Child }[] = [];
  /** By snapshot. */
  readonly #idleCopies = new Map<string, string[]>();
  #env: NodeJS.ProcessEnv | undefined;

  /** `workspace` is asked for only once a bot starts. `jobs` is how many matches the machine is playing at once. */
  constructor(workspace: () => string, limits: Limits, jobs = 1) {
    this.#workspace = workspace;
    this.#limits = limits;
    this.#share = Math.min(1, availableParallelism() / (2 * jobs));
  }

  /** Every match must have the same rules. `onLog` hears the bot's log as it is written. */
  start(program: Program, start: MatchStart, onLog?: (text: string) => void): RunningBot {
    const { style, command, load, snapshot, subfolder } = program;
    const workspace = this.#workspace();
    const env = this.#environment(start.rules);
    const idleCopies = getOrCreate(this.#idleCopies, snapshot ?? "", () => []);
    const copy = snapshot && this.#restored(snapshot, idleCopies.pop());
    const folder = copy ? join(copy, copyName, subfolder) : workspace;

    const key = JSON.stringify(command);
    const [executable, ...args] = command;
    const child = load
      ? (this.#idleHost(key) ?? new Child(command, { workspace, cwd: workspace, env }))
      : new Child([resolve(folder, executable), ...args], {
          workspace,
          cwd: folder,
          env: { ...env, TMPDIR: folder, TEMP: folder, TMP: folder, PYTHONHASHSEED: String(start.seed) },
        });
    const seating = {
      style,
      child,
      start,
      limits: this.#limits,
      share: this.#share,
      onLog,
      tidy: (log: string) => log.replaceAll(folder + sep, "").replaceAll("\r\n", "\n"),
      onClosed: () => {
        if (copy) idleCopies.push(copy);
        if (child.pid) this.#idleHosts.push({ key, child });
        if (this.#idleHosts.length > mostIdleHosts) void this.#idleHosts.shift()?.child.kill();
      },
    };
    return load ? new HostedBot(seating, load, folder) : new ProcessBot(seating);
  }

  /** Ends the idle hosts. Close the bots first. */
  async close(): Promise<void> {
    await Promise.all(this.#idleHosts.splice(0).map(({ child }) => child.kill()));
  }

  #idleHost(key: string): Child | undefined {
    const place = this.#idleHosts.findLastIndex((host) => host.key === key && host.child.pid);
    return place < 0 ? undefined : this.#idleHosts.splice(place, 1)[0]?.child;
  }

  /** A used copy may still be held by a process that its last match left behind. */
  #restored(snapshot: string, used: string | undefined): string {
    const copy = used ?? this.#newFolder();
    try {
      restore(snapshot, copy);
      return copy;
    } catch (error) {
      if (used) return this.#restored(snapshot, undefined);
      throw error;
    }
  }

  #newFolder(): string {
    return mkdtempSync(join(this.#workspace(), "match-"));
  }

  #environment(rules: Rules): NodeJS.ProcessEnv {
    this.#env ??= {
      // Java looks for "java Mine" in the working folder, which is now another.
      CLASSPATH: process.cwd(),
      // The arena already fills every core, and numerical libraries slow to a crawl when they fight over them.
      OMP_NUM_THREADS: "1",
      ...process.env,
      ...offerRules(rules, join(this.#newFolder(), "rules.json")),
      PYTHONHASHSEED: "0",
      PYTHONUNBUFFERED: "1",
      PYTHONDONTWRITEBYTECODE: "1",
      PYTHONIOENCODING: "utf-8",
    };
    return this.#env;
  }
}
