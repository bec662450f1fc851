// Plays matches on worker threads, and keeps them. Which matches, and in what order, is up to each command's schedule.
import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { getOrCreate } from "../../../engine/collections.ts";
import type { Entrant } from "../../entrant.ts";
import { type Batch, hasPrograms, type Pair, type Plan, type Schedule } from "../../plan.ts";
import type { KeptMatches } from "./kept-matches.ts";
import type { BatchEnd, WorkerMessage, WorkerSetup } from "./worker.ts";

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

/** A worker thread, which plays one batch at a time. */
class MatchWorker {
  readonly thread: Worker;
  #pending: { onMessage(message: WorkerMessage): void; onError(error: unknown): void } | undefined;

  constructor(setup: WorkerSetup) {
    this.thread = new Worker(join(import.meta.dirname, "worker.js"), {
      workerData: setup,
      execArgv: [],
      // Bots' pipes are closed by their streams, and would otherwise be closed again.
      trackUnmanagedFds: false,
      // V8 would otherwise enlarge this all through a long run, for no gain in speed.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    this.thread.on("message", (message) => this.#pending?.onMessage(message));
    this.thread.on("error", (error) => this.#pending?.onError(error));
    this.thread.on("exit", (status) =>
      this.#pending?.onError(new Error(`a worker thread exited early, with ${status}`)),
    );
  }

  /** Rejects if `hear` throws, or if the worker fails or exits first. A run would otherwise end with no report and no reason. */
  play(batch: Batch, hear: (message: WorkerMessage) => void): Promise<BatchEnd> {
    return new Promise((resolve, onError) => {
      function onMessage(message: WorkerMessage): void {
        try {
          hear(message);
          if (message.end) resolve(message.end);
        } catch (error) {
          onError(error);
        }
      }
      this.#pending = { onMessage, onError };
      this.thread.postMessage(batch);
    });
  }
}

export async function playMatches(plan: Plan, schedule: Schedule, play: Play): Promise<void> {
  const { jobs, kept, onProgress, onSlow, stop } = play;
  const { isWanted = () => true, isReusable = () => true, onMatch, onAbandoned } = schedule;
  // Only built-in bots' matches are quick enough to gain by being reported a batch at a time.
  const isEachMatchDue = kept !== undefined || hasPrograms(plan);
  const workers = new Map<number, MatchWorker>();

  function hear(pair: Pair, { records = [], slow }: WorkerMessage): void {
    if (slow) onSlow?.(plan.entrants[slow.index] as Entrant, slow.secondsPerMove);
    for (const record of records) {
      if (stop.aborted) return;
      kept?.add(plan, pair, record);
      onMatch(pair, record);
      onProgress?.();
    }
  }

  /** Keeps one worker busy until its batches run out. It starts the worker only if there is a match for it. */
  async function feedWorker(batches: Iterable<Batch>, index: number): Promise<void> {
    for (const batch of batches) {
      const { pair } = batch;
      const numbers = batch.numbers.filter((number) => !kept?.has(pair, number));
      while (numbers.length > 0 && isWanted(pair)) {
        if (stop.aborted) return;
        const worker = getOrCreate(workers, index, () => new MatchWorker({ plan, jobs, index, isEachMatchDue }));
        const { played, isAbandoned } = await worker.play({ ...batch, numbers }, (message) => hear(pair, message));
        numbers.splice(0, isAbandoned ? numbers.length : played);
        if (isAbandoned) onAbandoned?.(pair);
      }
    }
  }

  /** Lets each end its bots, which is tidier than leaving them to the workspace. */
  async function dismiss({ thread }: MatchWorker): Promise<void> {
    thread.postMessage(null);
    await once(thread, "exit");
  }

  await kept?.resume(plan, isReusable, onMatch);
  onProgress?.();
  const stopped = once(stop, "abort");
  const untilStopped = (tasks: Promise<void>[]) => stop.aborted || Promise.race([Promise.all(tasks), stopped]);
  try {
    for (const batchesForWorker of schedule.stages) {
      await untilStopped(Array.from({ length: jobs }, (_, index) => feedWorker(batchesForWorker(), index)));
    }
    await untilStopped([...workers.values()].map(dismiss));
  } finally {
    await Promise.all([...workers.values()].map(({ thread }) => thread.terminate()));
  }
}
