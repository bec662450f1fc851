// Both figures are for one process that holds the host and all 32 players, connected over loopback.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { WebSocket, WebSocketServer } from "ws";
import { classic } from "../src/core/rules/built-in.ts";
import { createSecret } from "../src/core/seal.ts";
import { Guest } from "../src/core/table/guest.ts";
import { Host } from "../src/core/table/host.ts";
import { freshMemory } from "../src/core/table/participant.ts";
import { dialLink } from "../src/node/table/dial.ts";
import { startServer } from "../src/node/table/server.ts";
import { median, report } from "./report.ts";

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

const host = new Host({ rules: classic, players, firstTo: 1, pick: "winner", timeout: 60, question: "" }, setImmediate);
const secret = createSecret();
const server = await startServer({ host, secret, page: "", address, port: 0 });
const dial = dialLink(new URL(`http://${address}:${server.address.port}/${secret}`));
const guests = Array.from(
  { length: players },
  (_, seat) => new Guest(freshMemory(`p${seat}`), { dial, remember() {}, changed: () => check() }),
);
await until(() => guests.every((guest) => guest.mustPick));

/** From everyone's pick until everyone has checked all 16 duels. All play rock, so every round is a tie and is replayed. */
async function fullRound(): Promise<void> {
  const events = host.table.log.length + 2 * players;
  for (const guest of guests) guest.pick("rock");
  await until(() => guests.every(({ participant }) => participant?.table.log.length === events));
}

const times = { bare: [] as number[], full: [] as number[] };
for (let repeat = 0; repeat < 201; repeat++) {
  for (const [name, round] of [
    ["bare", bareRound],
    ["full", fullRound],
  ] as const) {
    const started = performance.now();
    await round();
    times[name].push(performance.now() - started);
  }
}
const [bare, full] = [median(times.bare), median(times.full)];
report(
  "a round of 32 against a bare broadcast and reply",
  full / bare,
  { atMost: 10 },
  `${full.toFixed(1)} ms, ${bare.toFixed(2)} ms`,
);
report("the page, gzipped, in kB", gzipSync(readFileSync("dist/page.html")).length / 1000, { atMost: 50 });

for (const closable of [...guests, host, server, ...bareSockets, bareServer]) closable.close();
