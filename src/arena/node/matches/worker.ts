// A worker thread: it plays each batch that it is sent, and answers with a `WorkerMessage` or more. Null tells it to exit.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { seats } from "../../../engine/rules/rules.ts";
import type { Entrant } from "../../entrant.ts";
import { hasTimeout, type MatchRecord } from "../../match-record.ts";
import { type Batch, entrantsOf, type Plan, type SlowBot } from "../../plan.ts";
import { referee, startPair } from "../../referee.ts";
import { CoreHolder } from "../running/core-holder.ts";
import { Runner } from "../running/runner.ts";

export interface WorkerSetup {
  readonly plan: Plan;
  readonly jobs: number;
  /** Which of the jobs this is, from 0. */
  readonly index: number;
  /** Whether each match is reported as it ends, and not with the rest of its batch. */
  readonly isEachMatchDue: boolean;
}

/** A batch ends early when a match is abandoned or a bot runs out of time, since the rest may no longer be wanted. */
export interface BatchEnd {
  readonly played: number;
  readonly isAbandoned: boolean;
}

export interface WorkerMessage {
  readonly records?: readonly MatchRecord[];
  /** Sent again and again, while a slow bot is playing. */
  readonly slow?: SlowBot;
  readonly end?: BatchEnd;
}

/** A bot is slow if its moves in one match would take longer than this. */
const slowSeconds = 30;

const { plan, jobs, index, isEachMatchDue }: WorkerSetup = workerData;
const port = parentPort as MessagePort;
const post = (message: WorkerMessage) => port.postMessage(message);
const core = CoreHolder.for(index, jobs);
const runner = new Runner(plan.limits, jobs, core);
const programsOf = (entrants: readonly Entrant[]) => entrants.flatMap((bot) => ("program" in bot ? bot.program : []));

/** Undefined if the match was abandoned. */
async function play({ pair, abandonAfter }: Batch, number: number): Promise<MatchRecord | undefined> {
  const programs = programsOf(entrantsOf(plan, pair));
  core?.prepareFor(programs);
  const startedAt = performance.now();
  const bots = startPair(plan, pair, number, (program, start) => runner.start(program, start));
  const timer = setInterval(() => {
    for (const seat of seats) {
      const slow = { index: pair[seat], secondsPerMove: bots[seat].secondsPerMove?.() ?? 0 };
      if (slow.secondsPerMove * plan.rounds > slowSeconds) post({ slow });
    }
  }, 500);
  let isAbandoned = false;
  function abandon(): void {
    isAbandoned = true;
    for (const bot of bots) bot.close().catch(() => {});
  }
  const deadline = abandonAfter && setTimeout(abandon, 1000 * abandonAfter);
  const record = await referee(plan, number, bots);
  clearTimeout(deadline);
  clearInterval(timer);
  // A match that was cut short says nothing of how long its bots think.
  const isWhole = !isAbandoned && record.sides.every(({ forfeit }) => !forfeit);
  core?.record(programs, plan.rounds, isWhole ? performance.now() - startedAt : Infinity);
  return isAbandoned ? undefined : record;
}

async function playBatch(batch: Batch): Promise<void> {
  runner.retire(programsOf(plan.entrants.slice(0, batch.doneBefore ?? 0)));
  const records: MatchRecord[] = [];
  const end = { played: 0, isAbandoned: false };
  for (const number of batch.numbers) {
    const record = await play(batch, number);
    end.isAbandoned = !record;
    if (!record) break;
    end.played++;
    if (isEachMatchDue) post({ records: [record] });
    else records.push(record);
    if (hasTimeout(record)) break;
  }
  post({ records, end });
}

async function playBatches(): Promise<void> {
  for await (const [batch] of on(port, "message") as AsyncIterable<[Batch | null]>) {
    if (!batch) break;
    await playBatch(batch);
  }
  await runner.close();
  process.exit();
}

void playBatches();
