import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { type Batch, hasPrograms, type Pair, type Plan } from "../../core/arena/plan.ts";
import type { MatchRecord } from "../../core/arena/record.ts";
import type { Workspace } from "../bots/workspace.ts";

export interface Pool {
  readonly jobs: number;
  readonly workspace: Workspace;
  /** Drops the matches in play. */
  readonly stop: AbortSignal;
}

/** Plays the batches on worker threads, and reports each match as it comes in. */
export async function playBatches(
  plan: Plan,
  batches: Generator<Batch>,
  { jobs, workspace, stop }: Pool,
  onMatch: (pair: Pair, record: MatchRecord) => void,
): Promise<void> {
  const folder = hasPrograms(plan) ? workspace.folder : "";
  const workers: Worker[] = [];
  const stopped = stop.aborted ? Promise.resolve() : once(stop, "abort");

  function startWorker(): Worker {
    const worker = new Worker(join(import.meta.dirname, "worker.js"), {
      workerData: { plan, folder, jobs },
      execArgv: [],
      // A small nursery keeps each worker's memory flat from the start.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    workers.push(worker);
    return worker;
  }

  /** Every lane draws from the same batches, and starts its worker only if there is one left for it. */
  async function lane(): Promise<void> {
    let worker: Worker | undefined;
    for (const batch of batches) {
      worker ??= startWorker();
      worker.postMessage(batch);
      const [records] = (await once(worker, "message")) as [MatchRecord[]];
      if (stop.aborted) return;
      for (const record of records) onMatch(batch.pair, record);
    }
    worker?.postMessage(null);
    if (worker) await once(worker, "exit");
  }

  try {
    await Promise.race([Promise.all(Array.from({ length: jobs }, lane)), stopped]);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
