import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get, request } from "node:http";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { classic, well } from "../../src/engine/rules/built-in.ts";
import { sealOf } from "../../src/engine/seal.ts";
import { openTable } from "../../src/friends/table/open-table.ts";
import { freshMemory, protocolVersion } from "../../src/friends/table/protocol.ts";
import { generateRules } from "../../tools/generate-rules.ts";
import { patiently, root, rps, scratch, signal, start } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { describeWith } from "../support/tools.ts";
import { nginx, proxy } from "./support/nginx.ts";
import { finals, freePort, guest, hasEvent, host, hostOn, seated, serve } from "./support/table.ts";

const terms = { rules: classic, players: 2, firstTo: 1, pick: "winner", timeout: 60, question: "" };
const open = (url, changes = {}) =>
  openTable(new URL(url), { ...terms, ...changes }, freshMemory("Ann", { plays: false }));
const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === "::1");
const isOpen = async (link) => (await fetch(link)).ok;

/** A bare socket. Given a memory, it says hello. `messages` are those that it has read. */
async function socketTo(link, memory = undefined) {
  const socket = Object.assign(new WebSocket(link), { messages: [] });
  onTestFinished(() => socket.terminate());
  socket.on("message", (data) => socket.messages.push(JSON.parse(data)));
  await once(socket, "open");
  if (memory) socket.send(JSON.stringify({ type: "hello", version: protocolVersion, memory }));
  return socket;
}

describe("rps serve", () => {
  test("a table that was opened from a terminal outlives its opener", async () => {
    const ann = await hostOn((await serve()).url, ["--watch", "--question", "Lunch?"]);
    signal(ann, "SIGINT");
    await ann.status;
    expect(ann.link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}$/);
    const [bob, cy] = await finals(guest(ann.link, "Bob", "rock\n"), guest(ann.link, "Cy", "paper\n"));
    expect([bob, cy.winner]).toEqual([cy, "Cy"]);
  });

  test.each([
    ["SIGTERM", "Nobody has lost"],
    ["SIGKILL", "The table is gone"],
  ])("after %s and a restart, players are told so, and nobody is named", async (name, message) => {
    const server = await serve();
    const ann = await hostOn(server.url, ["--pick", "loser"]);
    const players = [ann, guest(ann.link, "Bob")];
    await Promise.all(players.map((player) => hasEvent(player, "start")));
    signal(server, name);
    await server.status;
    await serve(["--port", `${server.port}`]);
    expect(await finals(...players)).toMatchObject([{ loser: null }, { loser: null }]);
    for (const { stderr } of players) expect(stderr).toContain(message);
  });

  test.each(["SIGTERM", "SIGHUP"])("it is healthy until %s, and then exits with 0", async (name) => {
    const server = await serve();
    expect((await fetch(`${server.url}healthz`)).status).toBe(200);
    signal(server, name);
    expect(await server.status).toBe(0);
  });

  test("its port is --port, else PORT, else 7770 or, with a word, another", async () => {
    async function portOf(args, env) {
      const server = start(["serve", "--listen", "127.0.0.1", "--json", ...args], { env });
      await hasEvent(server, "serving");
      return Object.assign(server, { port: server.events[0].port });
    }
    const PORT = String(await freePort());
    expect((await portOf([], { PORT })).port).toBe(Number(PORT));
    expect((await portOf(["--port", "0"], { PORT })).port).not.toBe(Number(PORT));
    expect(await rps(["serve"], "", { env: { PORT: "http" } })).toMatchObject({ status: 2 });
    const [first, second] = [await portOf([]), await portOf([])];
    // Something else on this machine may have the usual port.
    expect(first.port === 7770 || first.stderr.includes("7770 is in use")).toBe(true);
    await expect.poll(() => second.stderr, patiently).toContain(`Port 7770 is in use, so this is on ${second.port}`);
  });

  test("a link opens with what a chat stuck to it, and unfurls with nothing of the table", async () => {
    const link = await open((await serve()).url, { question: "Who buys lunch?" });
    for (const tail of ['"', "'", "*", "**", "]", ").", "/", "_", "”", "\u00a0»", ">"])
      expect((await fetch(link + tail)).url).toBe(link.href);
    const encodedDuel = await fetch(new URL("%23duel1.classic", link), { redirect: "manual" });
    expect(encodedDuel.headers.get("location")).toBe("./#duel1.classic");
    const page = await (await fetch(link)).text();
    const head = page.slice(0, page.indexOf("<style>"));
    const picture = await fetch(/og:image" content="(http[^"]*)"/.exec(head)[1]);
    expect([picture.status, picture.headers.get("content-type")]).toEqual([200, "image/png"]);
    expect([head.includes("og:title"), /lunch|Ann|[0-9a-f]{32}/.test(head)]).toEqual([true, false]);
  });

  test("the rate of opening tables, and their size, are limited", async () => {
    const { url } = await serve(["--rate", "3"]);
    expect([
      await open(url),
      await open(url, { players: 99 }),
      await open(url, { question: "?".repeat(2 ** 21) }),
    ]).toEqual([expect.any(URL), "not-a-server", "too-large"]);
    expect(await rps(["host", "--on", url])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Try again in a minute"),
    });
  });

  test("a table with large rules counts as several", async () => {
    const { url } = await serve(["--tables", "6"]);
    const large = { rules: generateRules("balanced", 128) };
    expect([await open(url, large), await open(url, large), await open(url)]).toEqual([
      expect.any(URL),
      "no-room",
      expect.any(URL),
    ]);
  });

  test("when it is full, only a finished table that nobody is at makes room", async () => {
    const { url } = await serve(["--tables", "1", "--rate", "1000"]);
    const link = await open(url);
    expect(await open(url)).toBe("no-room");
    const players = await Promise.all([seated(link, "Bob", "rock"), seated(link, "Cy", "paper")]);
    await expect.poll(() => players[0].game?.result, patiently).toBe("Cy");
    expect(await open(url)).toBe("no-room");
    for (const player of players) player.close();
    await expect.poll(() => open(url), { ...patiently, interval: 100 }).toBeInstanceOf(URL);
    expect(await isOpen(link)).toBe(false);
  });

  test("when it is full, it keeps a result that a player has yet to see", slow, async () => {
    const { url } = await serve(["--tables", "1"]);
    const link = await open(url, { timeout: 1 });
    const [bob, cy] = await Promise.all([seated(link, "Bob"), seated(link, "Cy")]);
    await expect.poll(() => bob.game, patiently).toBeDefined();
    for (const player of [bob, cy]) player.close();
    const preview = async () => (await fetch(link, { headers: { Accept: "application/json" } })).json();
    await expect.poll(preview, patiently).toMatchObject({ inPlay: false });
    expect(await open(url)).toBe("no-room");
  });

  test(
    "when it is full, a game that nobody has been connected to for --idle makes room, and otherwise goes on",
    slow,
    async () => {
      const { url } = await serve(["--tables", "2", "--rate", "1000", "--idle", "2"]);
      const [attended, deserted] = [await open(url), await open(url)];
      const players = await Promise.all(
        [attended, deserted].flatMap((link) => [seated(link, "Bob"), seated(link, "Cy")]),
      );
      await expect.poll(() => players.every(({ mustPick }) => mustPick), patiently).toBe(true);
      for (const player of players.slice(1)) player.close();
      expect(await open(url)).toBe("no-room");
      await delay(3500);
      expect(await isOpen(deserted)).toBe(true);
      expect(await open(url)).toBeInstanceOf(URL);
      expect([await isOpen(attended), await isOpen(deserted)]).toEqual([true, false]);
    },
  );

  test("a watcher who stops reading is kept no backlog of views, and then gets the latest", slow, async () => {
    const link = await open((await serve()).url, { players: 32, firstTo: 300 });
    const watcher = await socketTo(link, freshMemory("Di", { plays: false }));
    watcher.pause();
    const stayAlive = setInterval(() => watcher.send('{"type":"ack","game":0,"result":0}'), 1000);
    onTestFinished(() => clearInterval(stayAlive));
    const players = await Promise.all(
      Array.from({ length: 32 }, (_, seat) => seated(link, `${seat}`.padEnd(24, "界"))),
    );
    await expect.poll(() => players.every(({ mustPick }) => mustPick), patiently).toBe(true);
    for (const player of players) player.quit();
    const preview = async () => (await fetch(link, { headers: { Accept: "application/json" } })).json();
    await expect.poll(preview, { timeout: 50_000, interval: 250 }).toMatchObject({ inPlay: false });
    watcher.resume();
    const games = () => watcher.messages.flatMap(({ game }) => game ?? []);
    await expect.poll(() => games().at(-1)?.phase, patiently).toBe("over");
    const roundsOfFinal = games().filter(({ duels }) => duels.at(-1).last);
    expect(roundsOfFinal).toHaveLength(1);
  });

  test.each([
    ["as one guest", freshMemory("Eve", { plays: false })],
    ["without a word", undefined],
  ])("100 connections that are opened %s keep no player from coming back", async (_how, eve) => {
    const { link } = await host();
    const memory = freshMemory("Bob");
    (await seated(link, "Bob", undefined, memory)).close();
    const other = await seated(link, "Cy");
    const sockets = await Promise.all(Array.from({ length: 100 }, () => socketTo(link, eve)));
    await expect.poll(() => sockets.some(({ readyState }) => readyState === WebSocket.CLOSED), patiently).toBe(true);
    const bob = await seated(link, "Bob", undefined, memory);
    expect([bob.mustPick, other.parting]).toEqual([true, undefined]);
  });

  test("a request that offers an upgrade to h2c is answered as any other", async () => {
    const { url } = await serve();
    async function statusOf(path, method = "GET", body = undefined) {
      const headers = { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c", "HTTP2-Settings": "AAMAAABk" };
      const [response] = await once(request(url + path, { method, headers }).end(body), "response");
      return response.resume().statusCode;
    }
    const { rules } = (await seated(await open(url), "Bob")).terms;
    const wanted = JSON.stringify({ version: protocolVersion, terms: { ...terms, rules }, opener: freshMemory("Ann") });
    const secret = "a".repeat(32);
    expect([await statusOf("healthz"), await statusOf(secret), await statusOf(secret, "PUT", wanted)]).toEqual([
      200, 404, 201,
    ]);
  });

  test("it takes the optimal mix from the opener, and refuses rules that aren't valid", async () => {
    const { url } = await serve();
    const { terms } = await seated(await open(url, { rules: well }), "Bob");
    expect(terms.rules.mix).toMatchObject({ rock: 0, well: expect.closeTo(1 / 3) });
    expect(await open(url, { rules: { ...classic, wins: classic.wins.slice(1) } })).toBe("not-a-server");
  });

  test("an idle table closes, but not during a game", slow, async () => {
    const { url } = await serve(["--idle", "1"]);
    const busy = await open(url);
    await Promise.all(["Bob", "Cy"].map((name) => seated(busy, name)));
    const idle = await seated(await open(url), "Di");
    await expect.poll(() => idle.parting, patiently).toBe("table-closed");
    expect(await isOpen(busy)).toBe(true);
  });

  test("a table that plays flat out is paced without loss, while another plays", async () => {
    const { url } = await serve();
    const flooded = await open(url, { firstTo: 250 });
    const [winner] = await Promise.all([seated(flooded, "Bob", "paper"), seated(flooded, "Cy", "rock")]);
    const quiet = await open(url);
    const [di] = await Promise.all([seated(quiet, "Di", "paper"), seated(quiet, "Ed", "rock")]);
    await expect.poll(() => di.game?.result, patiently).toBe("Di");
    await expect.poll(() => winner.game?.result, patiently).toBe("Bob");
    expect(winner.game).toMatchObject({ pickedFor: [], duels: [{ last: { round: 250 } }] });
  });

  test("rps host --on names what is wrong", async () => {
    const { url } = await serve();
    expect((await rps(["host", "--on", url, "--port", "1"])).stderr).toContain("can't be used together");
    expect((await rps(["host", "--on", `http://127.0.0.1:${await freePort()}`])).stderr).toContain("can't be reached");
  });
});

describe("rps serve --export", () => {
  test("replaces its own files, and nobody else's", async () => {
    const folder = join(scratch(), "new", "site");
    const exported = () => rps(["serve", "--export", folder]);
    expect((await exported()).status).toBe(0);
    const page = join(folder, "index.html");
    writeFileSync(page, "an older export");
    appendFileSync(join(folder, ".rps-export"), `${sealOf("an older export")}\n`);
    expect([(await exported()).status, readFileSync(page, "utf8").slice(0, 9)]).toEqual([0, "<!doctype"]);

    writeFileSync(page, "my home page");
    rmSync(join(folder, "icon.png"));
    expect(await exported()).toMatchObject({ status: 1, stderr: expect.stringContaining("index.html") });
    expect([readFileSync(page, "utf8"), existsSync(join(folder, "icon.png"))]).toEqual(["my home page", false]);
    expect((await rps(["serve", "--export", page])).stderr).toContain("can't be used as a folder");
  });
});

describeWith("nginx", nginx, "servers behind nginx", () => {
  const manual = readFileSync(join(root, "docs/friends/server.md"), "utf8");
  const [, documented] = /```nginx\n(upstream[\s\S]*?)```/.exec(manual);

  /** The same `listen` lines, on loopback and a free port. */
  const onLoopback = (block, port) =>
    block
      .replace("listen 80;", `listen 127.0.0.1:${port};`)
      .replace("listen [::]:80;", hasIpv6 ? `listen [::1]:${port};` : "");

  test("beside a default site, with the manual's limits, it answers over IPv6 and holds more players than Debian's own", async () => {
    const [port, server] = [await freePort(), await serve()];
    const [, limits] = /```nginx\n *(worker_rlimit_nofile[\s\S]*?)```/.exec(manual);
    const defaultSite = onLoopback("server { listen 80; listen [::]:80; return 418; }", `${port} default_server`);
    const block = onLoopback(documented.replace("8001", server.port).replace(/.*8002.*/, ""), port);
    await proxy(port, defaultSite + block, limits);
    const headers = { Host: "rps.example.org" };
    const [response] = await once(
      get({ host: hasIpv6 ? "::1" : "127.0.0.1", port, path: "/healthz", headers }),
      "response",
    );
    expect(response.resume().statusCode).toBe(200);

    const links = await Promise.all(Array.from({ length: 15 }, () => open(server.url)));
    const sockets = links.flatMap(({ pathname }) =>
      Array.from({ length: 30 }, () => new WebSocket(`ws://127.0.0.1:${port}${pathname}`, { headers })),
    );
    onTestFinished(() => void sockets.map((socket) => socket.terminate()));
    await Promise.all(sockets.map((socket) => once(socket, "open")));
    expect(sockets.filter(({ readyState }) => readyState === WebSocket.OPEN)).toHaveLength(450);
  });

  test("the manual's service runs behind https", async () => {
    const [outer, inner] = [await freePort(), await freePort()];
    const url = `https://127.0.0.1:${outer}`;
    const command = /ExecStart=\S+ rps (.*)/
      .exec(manual)[1]
      .replace("8001", inner)
      .replace(/https:\S+/, url);
    await hasEvent(start([...command.split(" "), "--json"]), "serving");
    const block = documented.replace("8001", inner).replace(/.*8002.*/, "");
    const { certificate } = await proxy(outer, onLoopback(block, `${outer} ssl`));
    const options = { env: { NODE_EXTRA_CA_CERTS: certificate } };
    const ann = start(["host", "--on", url, "--name", "Ann", "--json"], options);
    ann.child.stdin.end("rock\n");
    await hasEvent(ann, "invite");
    const bob = guest(ann.events[0].url, "Bob", "paper\n", options);
    expect(await finals(ann, bob)).toMatchObject([{ winner: "Bob" }, { winner: "Bob" }]);
  });

  test("share the tables out, with the configuration that the manual gives", async () => {
    const [port, servers] = [await freePort(), [await serve(), await serve()]];
    await proxy(port, onLoopback(documented.replace("8001", servers[0].port).replace("8002", servers[1].port), port));

    const links = await Promise.all(Array.from({ length: 24 }, () => open(`http://127.0.0.1:${port}/`)));
    const homes = await Promise.all(
      links.map((link) => Promise.all(servers.map(({ url }) => isOpen(new URL(link.pathname, url))))),
    );
    expect(new Set(homes.map(String))).toEqual(new Set(["true,false", "false,true"]));
    const winners = await Promise.all(
      links.map(async (link) => (await Promise.all([seated(link, "Bob", "paper"), seated(link, "Cy", "rock")]))[0]),
    );
    await expect.poll(() => winners.map(({ game }) => game?.result), patiently).toEqual(Array(24).fill("Bob"));
  });
});
