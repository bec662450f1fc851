import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { MatchRecord } from "../../match-record.ts";
import { type Batch, hasPrograms, type Pair, type Plan, type SlowBot } from "../../plan.ts";

interface Pool {
  readonly jobs: number;
  /** Whether each match must be reported as it ends. Otherwise, built-in bots' are reported a batch at a time. */
  readonly isEachMatchDue?: boolean;
  /** Whether a pair's matches, from this number on, are no longer wanted. */
  isDropped?(pair: Pair, number: number): boolean;
  /** Called when one of the pair's matches has outlasted the plan's `abandonAfter`. */
  onAbandoned?(pair: Pair): void;
  onSlow?(bot: SlowBot): void;
  /** Aborting it abandons the matches in play. */
  readonly stop: AbortSignal;
}

/** Rejects if the worker fails or exits first, since the tournament would otherwise end with no report and no reason. */
async function nextRecords(worker: Worker): Promise<MatchRecord[]> {
  const exited = (status: number) => worker.emit("error", new Error(`a worker thread exited early, with ${status}`));
  worker.once("exit", exited);
  const [records] = await once(worker, "records").finally(() => worker.off("exit", exited));
  return records;
}

/** Plays the batches on worker threads, and reports each match as it comes in. */
export async function playBatches(
  plan: Plan,
  batches: Generator<Batch>,
  { jobs, isEachMatchDue, isDropped, onAbandoned, onSlow, stop }: Pool,
  onMatch: (pair: Pair, record: MatchRecord) => void,
): Promise<void> {
  const workers: Worker[] = [];
  const stopped = stop.aborted ? Promise.resolve() : once(stop, "abort");

  function startWorker(): Worker {
    const worker = new Worker(join(import.meta.dirname, "worker.js"), {
      workerData: { plan, jobs },
      execArgv: [],
      // Bots' pipes are closed by their streams, and would otherwise be closed again.
      trackUnmanagedFds: false,
      // V8 would otherwise enlarge this all through a long run, for no gain in speed.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    worker.on("message", (message: MatchRecord[] | SlowBot) => {
      if (Array.isArray(message)) worker.emit("records", message);
      else onSlow?.(message);
    });
    workers.push(worker);
    return worker;
  }

  /** Keeps one worker busy until the batches run out. It starts the worker only if there is a batch for it. */
  async function feedWorker(): Promise<void> {
    let worker: Worker | undefined;
    for (const { pair, numbers } of batches) {
      const parts = isEachMatchDue || hasPrograms(plan) ? numbers.map((number) => [number]) : [numbers];
      for (const part of parts) {
        if (isDropped?.(pair, part[0] ?? 1)) break;
        worker ??= startWorker();
        worker.postMessage({ pair, numbers: part } satisfies Batch);
        const records = await nextRecords(worker);
        if (stop.aborted) return;
        if (records.length < part.length) onAbandoned?.(pair);
        for (const record of records) onMatch(pair, record);
      }
    }
    if (!worker) return;
    worker.postMessage(null);
    await once(worker, "exit");
  }

  try {
    await Promise.race([Promise.all(Array.from({ length: jobs }, feedWorker)), stopped]);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
