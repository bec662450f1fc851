import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { MatchRecord } from "../../core/arena/match-record.ts";
import { type Batch, hasPrograms, type Pair, type Plan } from "../../core/arena/plan.ts";
import type { Workspace } from "../bots/workspace.ts";

interface Pool {
  readonly jobs: number;
  readonly workspace: Workspace;
  /** Aborting it abandons the matches in play. */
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
      // V8 would otherwise enlarge this all through a long run, for no gain in speed.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    workers.push(worker);
    return worker;
  }

  /** Keeps one worker busy until the batches run out. It starts the worker only if there is a batch for it. */
  async function feedWorker(): Promise<void> {
    let worker: Worker | undefined;
    for (const batch of batches) {
      worker ??= startWorker();
      worker.postMessage(batch);
      const [records] = (await once(worker, "message")) as [MatchRecord[]];
      if (stop.aborted) return;
      for (const record of records) onMatch(batch.pair, record);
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
