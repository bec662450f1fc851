// One table, in one process that holds the host and all its players.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { WebSocket, WebSocketServer } from "ws";
import { createSecret } from "../src/engine/crypto.ts";
import { classic } from "../src/engine/rules/built-in.ts";
import { startServer } from "../src/friends/node/server.ts";
import { dialLink } from "../src/friends/node/sockets.ts";
import { Tables } from "../src/friends/node/tables.ts";
import { Guest } from "../src/friends/table/guest.ts";
import { Host } from "../src/friends/table/host.ts";
import { freshMemory, type Memory, type Terms } from "../src/friends/table/protocol.ts";
import { median, report, size } from "./report.ts";

const players = 32;
const address = "127.0.0.1";

let check = () => {};
const until = (done: () => boolean) => new Promise<void>((resolve) => (check = () => done() && resolve()));

const bareServer = new WebSocketServer({ host: address, port: 0 });
await once(bareServer, "listening");
let replies = 0;
bareServer.on("connection", (socket) =>
  socket.on("message", () => {
    replies++;
    check();
  }),
);
const bareUrl = `ws://${address}:${(bareServer.address() as AddressInfo).port}`;
const bareSockets = Array.from({ length: players }, () => new WebSocket(bareUrl));
await Promise.all(
  bareSockets.map((socket) =>
    once(
      socket.on("message", () => socket.send("reply")),
      "open",
    ),
  ),
);

async function bareRound(): Promise<void> {
  replies = 0;
  for (const socket of bareServer.clients) socket.send("broadcast");
  await until(() => replies === players);
}

const terms: Terms = { rules: classic, players, firstTo: 1, pick: "winner", timeout: 60, question: "" };
const memories = Array.from({ length: players }, (_, seat) => freshMemory(`p${seat}`));
const host = new Host({ terms, opener: memories[0] as Memory }, { defer: setImmediate });
const [secret, tables] = [createSecret(), new Tables()];
tables.add(secret, { host, slots: 1 });
const server = await startServer({ tables, page: "", picture: Buffer.of(), address, port: 0, connections: 256 });
const dial = dialLink(new URL(`http://${address}:${server.address.port}/${secret}`));
const guests = memories.map((memory) => new Guest(memory, { dial, remember() {}, changed: () => check() }));
await until(() => guests.every((guest) => guest.mustPick));

let round = 0;

/** From everyone's pick until everyone has seen all 16 duels. All play rock, so every round is a tie and is replayed. */
async function fullRound(): Promise<void> {
  round++;
  for (const guest of guests) guest.pick("rock");
  await until(() =>
    guests.every(({ game }) => game?.duels.every(({ stage, last }) => stage > 1 || last?.round === round)),
  );
}

const times = { bare: [] as number[], full: [] as number[] };
for (let repeat = 0; repeat < size(501, 1); repeat++) {
  for (const [name, play] of [
    ["bare", bareRound],
    ["full", fullRound],
  ] as const) {
    const started = performance.now();
    await play();
    times[name].push(performance.now() - started);
  }
}
const [bare, full] = [median(times.bare), median(times.full)];
report(
  "a round of 32 against a bare broadcast and reply",
  full / bare,
  { atMost: 6.7 },
  `${full.toFixed(1)} ms, ${bare.toFixed(2)} ms`,
);
for (const closable of [...guests, tables, server, ...bareSockets, bareServer]) closable.close();

report("a table's page, gzipped, in kB", gzipSync(readFileSync("dist/table.html")).length / 1000, { atMost: 50 });
