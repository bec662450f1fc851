// The built `rps serve` in a process of its own, with every player in this one, over loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { WebSocket } from "ws";
import { classic } from "../src/engine/rules/built-in.ts";
import type { Sign } from "../src/engine/rules/rules.ts";
import { Guest } from "../src/friends/table/guest.ts";
import { freshMemory, type Memory } from "../src/friends/table/memory.ts";
import type { Terms } from "../src/friends/table/messages.ts";
import { openTable } from "../src/friends/table/opening.ts";
import type { Dial } from "../src/friends/table/wire.ts";
import { median, report, size } from "./report.ts";

const terms: Terms = { rules: classic, players: 4, firstTo: 1, pick: "winner", timeout: 600, question: "" };

async function startServing() {
  const child = spawn(process.execPath, [
    "dist/main.js",
    "serve",
    "--port",
    "0",
    "--listen",
    "127.0.0.1",
    "--rate",
    "1000000",
    "--json",
  ]);
  process.on("exit", () => child.kill());
  const url = new URL(JSON.parse(String((await once(child.stdout, "data"))[0])).url);
  const megabytes = () =>
    Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)], { encoding: "utf8" })) / 1024;
  return { url, megabytes, stop: () => child.kill() };
}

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
  const guests = memories.map((memory) => new Guest(memory, { dial, remember() {}, changed: () => check() }));
  await until(() => guests.every((guest) => guest.mustPick));
  return {
    guests,
    /** From everyone's pick until everyone has checked every duel. */
    round(signs: readonly Sign[] = []) {
      const events = (guests[0]?.game?.log.length ?? 0) + 2 * players;
      for (const [seat, guest] of guests.entries()) guest.pick(signs[seat] ?? "rock");
      return until(() => guests.every(({ game }) => game?.log.length === events));
    },
    /** The server answers a ping without the table hearing of it first. */
    echo: () => Promise.all(sockets.map((socket) => new Promise((resolve) => socket.once("pong", resolve).ping()))),
    close: () => guests.map((guest) => guest.close()),
  };
}

const p99 = (times: number[]) => times.sort((a, b) => a - b)[Math.floor(0.99 * times.length)] ?? Number.NaN;

async function underLoad(): Promise<void> {
  const server = await startServing();
  const tables = [];
  for (let count = 0; count < size(1000, 2); count++) tables.push(await fillTable(server.url, 4));

  /** Each table plays a round every two seconds, and echoes half-way between. The first few only warm up. */
  async function measure(all: Awaited<ReturnType<typeof fillTable>>[], turns: number) {
    const times = { round: [] as number[], echo: [] as number[] };
    const start = performance.now();
    const playing = all.map(async (table, index) => {
      for (let turn = 0; turn < 2 * turns; turn++) {
        await delay(start + 1000 * turn + (2000 * index) / all.length - performance.now());
        const [kind, began] = [turn % 2 ? "echo" : "round", performance.now()] as const;
        await table[kind]();
        if (turn >= 6) times[kind].push(performance.now() - began);
      }
    });
    await Promise.all(playing);
    return { round: p99(times.round), echo: p99(times.echo), usual: median(times.round) };
  }

  const { round, echo, usual } = await measure(tables, size(20, 1));
  report(
    "1,000 tables of 4: a round against an echo, 99th percentiles",
    round / echo,
    { atMost: 5 },
    `${round.toFixed(1)} ms, ${echo.toFixed(1)} ms`,
  );
  report("1,000 tables of 4: the server's MB", server.megabytes(), { atMost: 300 });

  const floods = await Promise.all([fillTable(server.url, 2), fillTable(server.url, 2)]);
  let floodRounds = 0;
  for (const flood of floods)
    void (async () => {
      for (;;) await flood.round().then(() => floodRounds++);
    })();
  const flooded = await measure(tables, size(10, 1));
  report(
    "their median round while two tables play flat out, against before",
    flooded.usual / usual,
    { atMost: 1.5 },
    `${flooded.usual.toFixed(1)} ms, ${usual.toFixed(1)} ms; ${floodRounds} rounds of flood`,
  );
  for (const table of [...tables, ...floods]) table.close();
  server.stop();
}

/** Everyone just closes their page, as people do, so the server has to make room. */
async function overTime(): Promise<void> {
  const server = await startServing();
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
