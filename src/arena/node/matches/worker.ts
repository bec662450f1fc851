// A worker thread: it plays each batch that it is sent, and answers with the matches' records. Null tells it to exit.
// While a match goes on, it also reports any bot that is slow.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { seats } from "../../../engine/rules/rules.ts";
import type { MatchRecord } from "../../match-record.ts";
import type { Batch, Plan, SlowBot } from "../../plan.ts";
import { referee, startPair } from "../../referee.ts";
import { Runner } from "../running/runner.ts";

/** A bot is slow if its moves in one match would take longer than this. */
const slowSeconds = 30;

const { plan, jobs }: { plan: Plan; jobs: number } = workerData;
const port = parentPort as MessagePort;
const runner = new Runner(plan.limits, jobs);

for await (const [batch] of on(port, "message") as AsyncIterable<[Batch | null]>) {
  if (!batch) break;
  const records: MatchRecord[] = [];
  for (const number of batch.numbers) {
    const bots = startPair(plan, batch.pair, number, (program, start) => runner.start(program, start));
    const timer = setInterval(() => {
      for (const seat of seats) {
        const slow: SlowBot = { index: batch.pair[seat], secondsPerMove: bots[seat].secondsPerMove?.() ?? 0 };
        if (slow.secondsPerMove * plan.rounds > slowSeconds) port.postMessage(slow);
      }
    }, 500);
    let isAbandoned = false;
    function abandon(): void {
      isAbandoned = true;
      for (const bot of bots) bot.close().catch(() => {});
    }
    const deadline = batch.abandonAfter && setTimeout(abandon, 1000 * batch.abandonAfter);
    const record = await referee(plan, number, bots);
    if (!isAbandoned) records.push(record);
    clearTimeout(deadline);
    clearInterval(timer);
  }
  port.postMessage(records);
}
await runner.close();
process.exit();
