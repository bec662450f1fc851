// A worker thread: it plays each batch that it is sent, and answers with the matches' records. Null tells it to exit.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { MatchRecord } from "../match-record.ts";
import type { Batch, Plan } from "../plan.ts";
import { referee, startPair } from "../referee.ts";
import { Runner } from "./bots/runner.ts";

const { plan, jobs }: { plan: Plan; jobs: number } = workerData;
const port = parentPort as MessagePort;
const runner = new Runner(plan.limits, jobs);

for await (const [batch] of on(port, "message") as AsyncIterable<[Batch | null]>) {
  if (!batch) break;
  const records: MatchRecord[] = [];
  for (const number of batch.numbers) {
    const bots = startPair(plan, batch.pair, number, (program, start) => runner.start(program, start));
    records.push(await referee(plan, number, bots));
  }
  port.postMessage(records);
}
await runner.close();
process.exit();
