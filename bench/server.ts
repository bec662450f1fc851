// The built `rps serve` in a process of its own, with every player in this one, over loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { WebSocket } from "ws";
import { classic } from "../src/engine/rules/built-in.ts";
import type { Sign } from "../src/engine/rules/rules.ts";
import { Guest } from "../src/friends/table/guest.ts";
import { openTable } from "../src/friends/table/open-table.ts";
import { type Dial, freshMemory, type Memory, type Terms } from "../src/friends/table/protocol.ts";
import { median, report, size } from "./report.ts";

const terms: Terms = { rules: classic, players: 4, firstTo: 1, pick: "winner", timeout: 600, question: "" };

/** 5,000 tables, or as many as fit in the files that this system lets one process open. */
const fileLimit = Number(execFileSync("sh", ["-c", "ulimit -Hn"], { encoding: "utf8" })) || Number.POSITIVE_INFINITY;
const tableCount = size(Math.min(5000, Math.floor((fileLimit - 100) / 4)), 2);
/** The milliseconds between one table's rounds. */
const period = size(10_000, 200);

async function startServing(maxTables: number) {
  const child = spawn(process.execPath, [
    "dist/main.js",
    "serve",
    "--port",
    "0",
    "--listen",
    "127.0.0.1",
    "--rate",
    "1000000",
    "--tables",
    String(maxTables),
    "--json",
  ]);
  process.on("exit", () => child.kill());
  const url = new URL(JSON.parse(String((await once(child.stdout, "data"))[0])).url);
  const megabytes = () =>
    Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)], { encoding: "utf8" })) / 1024;
  return { url, megabytes, stop: () => child.kill() };
}

/** Without one of its players a table would wait for ever, and the figures would be worthless anyway. */
function giveUp(): never {
  throw new Error("A player lost their connection. The machine is probably too busy for this benchmark.");
}

// Whatever else goes wrong, such as a server that never starts, the benchmark ends.
setTimeout(
  () => {
    throw new Error("The benchmark has run for too long.");
  },
  size(600_000, 60_000),
).unref();

/** A full table, once its first duels have begun. */
async function fillTable(server: URL, players: number) {
  const memories = Array.from({ length: players }, (_, seat) => freshMemory(`p${seat}`));
  const link = await openTable(server, { ...terms, players }, memories[0] as Memory);
  if (typeof link === "string") throw new Error(`no table: ${link}`);
  const sockets: WebSocket[] = [];
  const dial: Dial = (events) => {
    const socket = new WebSocket(link);
    sockets.push(socket.on("open", events.open).on("message", (data) => events.message(String(data))));
    return socket.on("error", () => {}).on("close", () => events.close());
  };
  let check = () => {};
  const until = (done: () => boolean) => new Promise<void>((resolve) => (check = () => done() && resolve()));
  function changed(): void {
    if (guests.some(({ parting }) => parting && parting !== "closed")) giveUp();
    check();
  }
  const hooks = { dial, remember() {}, changed, retryFor: giveUp };
  const guests: Guest[] = memories.map((memory) => new Guest(memory, hooks));
  await until(() => guests.every((guest) => guest.mustPick));
  let rounds = 0;
  return {
    /** From everyone's pick until everyone has seen every duel. */
    round(signs: readonly Sign[] = []) {
      const round = ++rounds;
      for (const [seat, guest] of guests.entries()) guest.pick(signs[seat] ?? "rock");
      return until(() =>
        guests.every(({ game }) => game?.duels.every(({ stage, last }) => stage > 1 || last?.round === round)),
      );
    },
    /** The server answers a ping without the table hearing of it first. */
    echo: () => Promise.all(sockets.map((socket) => new Promise((resolve) => socket.once("pong", resolve).ping()))),
    close: () => guests.map((guest) => guest.close()),
  };
}

const p99 = (times: number[]) => times.sort((a, b) => a - b)[Math.floor(0.99 * times.length)] ?? Number.NaN;

async function underLoad(): Promise<void> {
  const server = await startServing(tableCount + 2);
  const tables: Awaited<ReturnType<typeof fillTable>>[] = [];
  while (tables.length < tableCount) {
    const batch = Array.from({ length: Math.min(25, tableCount - tables.length) }, () => fillTable(server.url, 4));
    tables.push(...(await Promise.all(batch)));
  }

  /** Each table plays a round each period, and echoes half-way between. The first of each only warms up. */
  async function measure(turns: number) {
    const times = { round: [] as number[], echo: [] as number[] };
    const start = performance.now();
    const playing = tables.map(async (table, index) => {
      for (let turn = 0; turn < 2 * turns; turn++) {
        await delay(start + period * (turn / 2 + index / tables.length) - performance.now());
        const [kind, began] = [turn % 2 ? "echo" : "round", performance.now()] as const;
        await table[kind]();
        if (turn >= 2) times[kind].push(performance.now() - began);
      }
    });
    await Promise.all(playing);
    return times;
  }

  const { round, echo } = await measure(size(4, 2));
  const usual = median(round);
  const what = `${tableCount} tables of 4`;
  const inMilliseconds = (...times: number[]) => times.map((time) => `${time.toFixed(2)} ms`).join(", ");
  report(
    `${what}: a round against an echo, medians`,
    usual / median(echo),
    { atMost: 2 },
    inMilliseconds(usual, median(echo)),
  );
  report(
    `${what}: the same, 99th percentiles`,
    p99(round) / p99(echo),
    { atMost: 5 },
    inMilliseconds(p99(round), p99(echo)),
  );
  report(`${what}: the server's kB for each`, (1000 * server.megabytes()) / tableCount, { atMost: 300 });

  const floods = await Promise.all([fillTable(server.url, 2), fillTable(server.url, 2)]);
  let floodRounds = 0;
  for (const flood of floods)
    void (async () => {
      for (;;) await flood.round().then(() => floodRounds++);
    })();
  const flooded = median((await measure(size(3, 2))).round);
  report(
    "their median round while two tables play flat out, against before",
    flooded / usual,
    { atMost: 1.5 },
    `${flooded.toFixed(2)} ms, ${usual.toFixed(2)} ms; ${floodRounds} rounds of flood`,
  );
  for (const table of [...tables, ...floods]) table.close();
  server.stop();
}

/** Everyone just closes their page, as people do, so the server has to make room. */
async function overTime(): Promise<void> {
  const server = await startServing(2000);
  async function finish(count: number): Promise<number> {
    const lane = async () => {
      for (let done = 0; done < count / 10; done++) {
        const table = await fillTable(server.url, 2);
        await table.round(["rock", "paper"]);
        table.close();
      }
    };
    await Promise.all(Array.from({ length: 10 }, lane));
    return server.megabytes();
  }
  const [early, late] = [await finish(size(3000, 10)), await finish(size(7000, 10))];
  report("memory after 10,000 finished tables against 3,000", late / early, { atMost: 1.2 }, `${late.toFixed(0)} MB`);
  server.stop();
}

await underLoad();
await overTime();
