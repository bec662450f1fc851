import { workerData } from "piscina";
import type { Batch, Plan } from "../core/arena/plan.ts";
import { playBatch } from "../core/arena/referee.ts";
import type { Totals } from "../core/arena/totals.ts";
import { ProcessBot } from "./bots/process-bot.ts";

const { plan, folder }: { plan: Plan; folder: string } = workerData;

export const play = (batch: Batch): Promise<Totals> =>
  playBatch(plan, batch, (command, start) => new ProcessBot(command, start, plan.limits, folder));
