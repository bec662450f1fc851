// Answers each batch with its matches, until it is sent null.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Batch, Plan } from "../../core/arena/plan.ts";
import type { MatchRecord } from "../../core/arena/record.ts";
import { referee, seatBots } from "../../core/arena/referee.ts";
import { Runner } from "../bots/runner.ts";

const { plan, folder, jobs }: { plan: Plan; folder: string; jobs: number } = workerData;
const port = parentPort as MessagePort;
const runner = new Runner(() => folder, plan.limits, jobs);

for await (const [batch] of on(port, "message") as AsyncIterable<[Batch | null]>) {
  if (!batch) break;
  const records: MatchRecord[] = [];
  for (const number of batch.numbers)
    records.push(
      await referee(
        plan,
        number,
        seatBots(plan, batch.pair, number, (program, start) => runner.start(program, start)),
      ),
    );
  port.postMessage(records);
}
await runner.close();
process.exit();
