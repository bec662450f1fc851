// Plays matches on worker threads, and keeps them. Which matches, and in what order, is up to each command's schedule.
import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Entrant } from "../../entrant.ts";
import type { MatchRecord } from "../../match-record.ts";
import { type Batch, hasPrograms, type Plan, type Schedule, type SlowBot } from "../../plan.ts";
import type { KeptMatches } from "./kept-matches.ts";

export interface Play {
  readonly jobs: number;
  readonly kept?: KeptMatches;
  /** Called before any match is played, and after each. */
  onProgress?(): void;
  /** Called, again and again, while a slow bot is playing. */
  onSlow?(bot: Entrant, secondsPerMove: number): void;
  /** Aborting it abandons the matches in play. */
  readonly stop: AbortSignal;
}

/** Gives the batch's records. Rejects if the worker fails or exits first, or a run would end with no report and no reason. */
type BatchPlayer = (batch: Batch) => Promise<MatchRecord[]>;

function startWorker(plan: Plan, { jobs, onSlow }: Play): { worker: Worker; playBatch: BatchPlayer } {
  const worker = new Worker(join(import.meta.dirname, "worker.js"), {
    workerData: { plan, jobs },
    execArgv: [],
    // Bots' pipes are closed by their streams, and would otherwise be closed again.
    trackUnmanagedFds: false,
    // V8 would otherwise enlarge this all through a long run, for no gain in speed.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  let pending: { resolve(records: MatchRecord[]): void; reject(error: unknown): void } | undefined;
  worker.on("error", (error) => pending?.reject(error));
  worker.on("exit", (status) => pending?.reject(new Error(`a worker thread exited early, with ${status}`)));
  worker.on("message", (message: MatchRecord[] | SlowBot) => {
    if (Array.isArray(message)) pending?.resolve(message);
    else onSlow?.(plan.entrants[message.index] as Entrant, message.secondsPerMove);
  });
  const playBatch: BatchPlayer = (batch) =>
    new Promise((resolve, reject) => {
      pending = { resolve, reject };
      worker.postMessage(batch);
    });
  return { worker, playBatch };
}

export async function playMatches(plan: Plan, schedule: Schedule, play: Play): Promise<void> {
  const { jobs, kept, onProgress, stop } = play;
  const { isWanted = () => true, isReusable = () => true, onMatch, onAbandoned } = schedule;
  // Only built-in bots' matches are quick enough to gain by being reported a batch at a time.
  const isEachMatchDue = kept !== undefined || hasPrograms(plan);
  const workers: Worker[] = [];

  /** Keeps one worker busy until the batches run out. It starts the worker only if there is a match for it. */
  async function feedWorker(batches: Generator<Batch>): Promise<void> {
    let started: ReturnType<typeof startWorker> | undefined;
    for (const batch of batches) {
      const { pair } = batch;
      const numbers = batch.numbers.filter((number) => !kept?.has(pair, number));
      for (const part of isEachMatchDue ? numbers.map((number) => [number]) : [numbers]) {
        if (stop.aborted) return;
        if (!isWanted(pair)) break;
        if (!started) {
          started = startWorker(plan, play);
          workers.push(started.worker);
        }
        const records = await started.playBatch({ ...batch, numbers: part });
        if (stop.aborted) return;
        if (records.length < part.length) onAbandoned?.(pair);
        for (const record of records) {
          kept?.add(plan, pair, record);
          onMatch(pair, record);
          onProgress?.();
        }
      }
    }
    if (!started) return;
    started.worker.postMessage(null);
    await once(started.worker, "exit");
  }

  await kept?.resume(plan, isReusable, onMatch);
  onProgress?.();
  const stopped = once(stop, "abort");
  try {
    for (const batches of schedule.stages) {
      if (stop.aborted) break;
      await Promise.race([Promise.all(Array.from({ length: jobs }, () => feedWorker(batches))), stopped]);
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
