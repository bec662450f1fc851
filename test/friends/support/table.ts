import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished } from "vitest";
import { dialLink } from "../../../src/friends/node/sockets.ts";
import { Guest } from "../../../src/friends/table/guest.ts";
import { freshMemory } from "../../../src/friends/table/protocol.ts";
import { patiently, start } from "../../support/rps.ts";

export const hasEvent = (player, event) =>
  expect.poll(() => player.events.some((entry) => entry.event === event), patiently).toBe(true);

/** Starts a command with --json. Given moves, its input then ends; without, it stays open. */
function player(args, moves, options) {
  const running = start([...args, "--json"], options);
  if (moves !== undefined) running.child.stdin.end(moves);
  return running;
}

async function opener(args, moves) {
  const running = player(["host", "--name", "Ann", ...args], moves);
  await hasEvent(running, "invite");
  const { url, port } = running.events[0];
  return Object.assign(running, { link: url, port });
}

/** Ann hosts on loopback. */
export const host = (args = [], moves = undefined) => opener(["--listen", "127.0.0.1", ...args], moves);

/** Ann opens a table on a server. */
export const hostOn = (url, args = [], moves = undefined) => opener(["--on", url, ...args], moves);

export async function serve(args = []) {
  const running = player([
    "serve",
    "--listen",
    "127.0.0.1",
    ...(args.includes("--port") ? [] : ["--port", "0"]),
    ...args,
  ]);
  await hasEvent(running, "serving");
  return Object.assign(running, running.events[0]);
}

/** A guest inside the test, over a real socket. Given a sign, it always picks that. */
export async function seated(link, name, sign = undefined, memory = freshMemory(name)) {
  const changed = () => sign && seat.mustPick && seat.pick(sign);
  const seat = new Guest(memory, { dial: dialLink(new URL(link)), remember() {}, changed });
  onTestFinished(() => seat.close());
  await expect.poll(() => seat.company, patiently).toBeDefined();
  return seat;
}

export const guest = (link, name, moves = undefined, options = {}) =>
  player(["join", link, ...(name ? ["--name", name] : [])], moves, options);

export async function finals(...players) {
  await Promise.all(players.map(({ status }) => status));
  return players.map(({ events }) => events.at(-1));
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A bad network on loopback, between a guest who uses its `link` and a table. */
export async function relay({ link, port }) {
  const sockets = new Set();
  let state = "up";
  let socketsToDrop = 0;
  const server = createServer((near) => {
    if (state === "down") return near.resetAndDestroy();
    const far = connect(port, "127.0.0.1");
    near.once("data", (request) => request.includes("Sec-WebSocket") && socketsToDrop-- > 0 && near.destroy());
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.on("error", () => {}).on("data", (bytes) => to.write(bytes)));
      from.on("close", () => state === "stalled" || to.end());
      if (state === "stalled") from.pause();
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const each = (action) => [...sockets].map(action);
  const cut = () => each((socket) => socket.destroy());
  onTestFinished(() => void [cut(), server.close()]);
  return {
    link: link.replace(`:${port}`, `:${server.address().port}`),
    /** Ends the connections that there are, and loses what was on its way. */
    cut,
    /** Nothing passes, and neither end is told. */
    stall() {
      state = "stalled";
      each((socket) => socket.pause());
    },
    /** Cuts every connection, new ones too. */
    goDown() {
      state = "down";
      cut();
    },
    comeUp() {
      state = "up";
      each((socket) => socket.resume());
    },
    /** The next WebSockets fail to open, though pages load. */
    dropSockets(count) {
      socketsToDrop = count;
    },
  };
}
