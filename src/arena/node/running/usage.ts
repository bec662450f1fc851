// What a bot's processes use, as Linux shows it in /proc.
import { readdirSync, readFileSync } from "node:fs";
import { sum } from "../../../engine/collections.ts";
import { orUndefined } from "../files/files.ts";
import { listProcesses } from "./processes.ts";

/** Of all a bot's processes together, at one moment. */
export interface Usage {
  readonly threads: number;
  /** Processor time so far, in milliseconds. */
  readonly worked: number;
  /** For each process, whether any of its threads has a core or wants one. */
  awake(): Map<string, boolean>;
  /** Memory that several processes share counts for each of them. */
  readonly megabytesAtMost: number;
  /** Shared memory counts once. This is slow to find. */
  megabytes(): number;
}

const read = (file: string) => orUndefined(() => readFileSync(file, "latin1")) ?? "";

/** The fields of a `stat` file, at the numbers that proc(5) gives them. A name may hold any character. */
function statFields(folder: string): string[] {
  const text = read(`${folder}/stat`);
  return ["", "", ...text.slice(text.lastIndexOf(")")).split(" ")];
}

/** The memory that no file on disk stands behind, as one of the process's files gives it. */
function megabytesIn(file: string): number {
  const amounts = read(file).matchAll(/^(?:Rss|Pss_)(?:Anon|Shmem):\s*(\d+)/gm);
  return sum([...amounts].map(([, kilobytes]) => Number(kilobytes))) / 1024;
}

/** `folders` are those of the processes in /proc. */
export function usageOf(folders: readonly string[]): Usage {
  const stats = folders.map(statFields);
  const threadsOf = (folder: string) =>
    (orUndefined(() => readdirSync(`${folder}/task`)) ?? []).map((thread) => `${folder}/task/${thread}`);
  const isAwake = (folder: string) => threadsOf(folder).some((thread) => statFields(thread)[3] === "R");
  const ownMegabytes = (folder: string) => megabytesIn(`${folder}/status`);
  return {
    threads: sum(stats.map((fields) => Number(fields[20] ?? 0))),
    // Each one's own and its finished children's, in hundredths of a second.
    worked: 10 * sum(stats.flatMap((fields) => fields.slice(14, 18).map(Number))),
    awake: () => new Map(folders.map((folder) => [folder, isAwake(folder)])),
    megabytesAtMost: sum(folders.map(ownMegabytes)),
    megabytes: () => sum(folders.map((folder) => megabytesIn(`${folder}/smaps_rollup`) || ownMegabytes(folder))),
  };
}

/** Makes the function that lists the /proc folders of a session's processes. */
export function sessionLister(session: number): () => string[] {
  let strangers = new Set<string>();
  return () => {
    const all = listProcesses().map((pid) => `/proc/${pid}`);
    strangers = new Set(all.filter((folder) => strangers.has(folder) || Number(statFields(folder)[6]) !== session));
    return all.filter((folder) => !strangers.has(folder));
  };
}
