// Holds a worker and its bots to one core while their matches are quick. Such a match is mostly each waking the other,
// and waking another core costs more than a move. A bot whose last match was slow keeps every core.
import { spawnSync } from "node:child_process";
import { readFileSync, readlinkSync } from "node:fs";
import { basename } from "node:path";
import type { Program } from "../../entrant.ts";
import { orUndefined } from "../files/files.ts";
import type { BotProcess } from "./bot-process.ts";

/** A match is quick if it takes no more milliseconds than this for each round, besides what starting it may take. */
const quickRound = 0.1;
const quickStart = 100;

/** The cores that this thread may use, from a list such as "0-3,8". Empty on any system but Linux. */
function allowedCores(): number[] {
  const status = orUndefined(() => readFileSync("/proc/thread-self/status", "latin1")) ?? "";
  const ranges = /^Cpus_allowed_list:\s*(\S+)/m.exec(status)?.[1]?.split(",") ?? [];
  return ranges.flatMap((range) => {
    const [first = 0, last = first] = range.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}

/** Without `taskset`, nothing changes. */
function setCores(cores: string, id: string, options: readonly string[] = []): void {
  spawnSync("taskset", [...options, "--pid", "--cpu-list", cores, id], { stdio: "ignore" });
}

/** An idle host has no child, so it is the last of the line that starts with its sandbox. */
function hostUnder(pid: string): string {
  const child = orUndefined(() => readFileSync(`/proc/${pid}/task/${pid}/children`, "latin1"))?.trim();
  return child ? hostUnder(child) : pid;
}

export class CoreHolder {
  readonly #own: string;
  readonly #all: string;
  /** The programs whose last match was quick. */
  readonly #quick = new Set<Program>();
  readonly #heldHosts = new WeakMap<BotProcess, boolean>();
  #isHeld = false;

  private constructor(own: number, all: readonly number[]) {
    this.#own = String(own);
    this.#all = all.join();
  }

  /** Undefined unless there is a job for each of our cores. With fewer, other runs might all pick the same ones. */
  static for(worker: number, jobs: number): CoreHolder | undefined {
    const cores = allowedCores();
    const own = cores[worker % cores.length];
    return own !== undefined && cores.length > 1 && jobs >= cores.length ? new CoreHolder(own, cores) : undefined;
  }

  /** Holds or frees this thread, before a match of these programs. Whatever it then starts is held or free too. */
  prepareFor(programs: readonly Program[]): void {
    const isHeld = programs.length > 0 && programs.every((program) => this.#quick.has(program));
    if (isHeld !== this.#isHeld) setCores(isHeld ? this.#own : this.#all, basename(readlinkSync("/proc/thread-self")));
    this.#isHeld = isHeld;
  }

  /** Does the same for a host that is about to play that match. */
  include(host: BotProcess): void {
    const { pid } = host.launch.child;
    const isChanged = (this.#heldHosts.get(host) ?? this.#isHeld) !== this.#isHeld;
    if (isChanged) setCores(this.#isHeld ? this.#own : this.#all, hostUnder(String(pid)), ["--all-tasks"]);
    this.#heldHosts.set(host, this.#isHeld);
  }

  record(programs: readonly Program[], rounds: number, milliseconds: number): void {
    const isQuick = milliseconds < quickStart + quickRound * rounds;
    for (const program of programs) this.#quick[isQuick ? "add" : "delete"](program);
  }
}
