import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished } from "vitest";
import { patiently, start } from "./rps.ts";

export const hasEvent = (player, event) =>
  expect.poll(() => player.events.some((entry) => entry.event === event), patiently).toBe(true);

/** Starts a command with --json. Given moves, its input then ends; without, it stays open. */
function player(args, moves, options) {
  const running = start([...args, "--json"], options);
  if (moves !== undefined) running.child.stdin.end(moves);
  return running;
}

/** Ann hosts on loopback. */
export async function host(args = [], moves = undefined) {
  const running = player(["host", "--listen", "127.0.0.1", "--name", "Ann", ...args], moves);
  await hasEvent(running, "invite");
  const { url, port } = running.events[0];
  return Object.assign(running, { link: url, port });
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

/** A relay to a loopback port, whose connections can be cut. */
export async function relay(port) {
  const sockets = [];
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const cut = () => sockets.splice(0).map((socket) => socket.destroy());
  onTestFinished(() => void [cut(), server.close()]);
  return { port: server.address().port, cut };
}
