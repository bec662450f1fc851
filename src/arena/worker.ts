import { workerData } from "piscina";
import type { Batch, Plan } from "./plan.ts";
import { playBatch } from "./referee.ts";
import type { Totals } from "./totals.ts";

const { plan, folder }: { plan: Plan; folder: string } = workerData;

export const play = (batch: Batch): Promise<Totals> => playBatch(plan, batch, folder);
