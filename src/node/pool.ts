import { join } from "node:path";
import { Piscina } from "piscina";
import { type Batch, batchesOf, type Plan } from "../core/arena/plan.ts";
import { addTotals, noTotals, type Played, type Totals } from "../core/arena/totals.ts";
import type { Workspace } from "./bots/workspace.ts";

export interface Running {
  readonly jobs: number;
  readonly workspace: Workspace;
  readonly stop: AbortSignal;
  onProgress(matches: number): void;
}

/** Plays the plan on worker threads. After `stop`, gives the matches that had finished. */
export async function playTournament(plan: Plan, { jobs, workspace, stop, onProgress }: Running): Promise<Played[]> {
  const folder = plan.entrants.some((entrant) => "command" in entrant) ? workspace.folder : "";
  const pool = new Piscina<Batch, Totals>({
    filename: join(import.meta.dirname, "worker.js"),
    name: "play",
    minThreads: 0,
    maxThreads: jobs,
    idleTimeout: 60_000,
    workerData: { plan, folder },
    // A small nursery keeps each worker's memory flat from the start.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  const batches = batchesOf(plan, jobs);
  const played = new Map<string, Played>();

  async function feed(): Promise<void> {
    for (const batch of batches) {
      if (stop.aborted) return;
      const { pair, count } = batch;
      const totals = await pool.run(batch);
      played.set(pair.join(), { pair, totals: addTotals(played.get(pair.join())?.totals ?? noTotals, totals) });
      onProgress(count);
    }
  }

  const stopped = new Promise((resolve) => stop.addEventListener("abort", resolve));
  try {
    // Twice as many feeders as workers, so that each finds its next batch waiting.
    await Promise.race([Promise.all(Array.from({ length: 2 * jobs }, feed)), stopped]);
  } finally {
    await pool.destroy();
  }
  return [...played.values()].sort((x, y) => x.pair[0] - y.pair[0] || x.pair[1] - y.pair[1]);
}
