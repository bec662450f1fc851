import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { createRandom } from "../../src/engine/random.ts";
import { sealOf } from "../../src/engine/seal.ts";
import { freshMemory } from "../../src/friends/table/memory.ts";
import { protocolVersion } from "../../src/friends/table/messages.ts";
import { patiently, rps, scratch, signal } from "../support/rps.ts";
import { terminal } from "../support/terminal.ts";
import { finals, guest, hasEvent, host, relay } from "./support/table.ts";

describe("a game", () => {
  test("two people settle a question, with ties replayed and the same fingerprint", async () => {
    const ann = await host(
      ["--question", "Who buys lunch?", "--rules", "spock", "--first-to", "2"],
      "rock\nlizard\nrock\nrock\n",
    );
    expect(ann.link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}$/);
    const bob = guest(ann.link, "Bob", "pierre\nbanana\nspock\nspock\npaper\n");
    const [hers, his] = await finals(ann, bob);
    expect(hers).toEqual({
      event: "final",
      winner: "Bob",
      question: "Who buys lunch?",
      fingerprint: expect.any(String),
    });
    expect(his).toEqual(hers);
    expect([await ann.status, await bob.status, ann.stderr + bob.stderr]).toEqual([0, 0, ""]);
  });

  test.each(["winner", "loser"])("a group of five finds its %s, and all watch to the end", async (pick) => {
    const moves = (seed) => {
      const random = createRandom(seed);
      return Array.from({ length: 100 }, () => `${1 + random.below(3)}\n`).join("");
    };
    const ann = await host(["--players", "5", "--pick", pick], moves("Ann"));
    const [first, ...rest] = await finals(
      ann,
      ...["Bob", "Cy", "Di", "Ed"].map((name) => guest(ann.link, name, moves(name))),
    );
    expect(rest).toEqual(Array(4).fill(first));
    const duels = ann.events.filter(({ event }) => event === "duel");
    expect(duels.map(({ forfeits }) => forfeits)).toEqual([[], [], [], []]);
    expect(duels.at(-1).players).toContain(first[pick]);
    for (const { players, winner } of duels) {
      if (players.includes(first[pick])) expect(winner === first[pick]).toBe(pick === "winner");
    }
  });

  test("on terminals, each in their own language, with a QR code, hands and the bracket", async () => {
    const ann = terminal([
      "host",
      "--listen",
      "127.0.0.1",
      "--name",
      "Ann",
      "--players",
      "3",
      "--question",
      "Lunch?\x1b[2J",
    ]);
    await ann.shows("Waiting for 2 more players");
    expect(ann.text()).toMatch(/█▀▄|▄▄▄/);
    expect(ann.text()).toContain("Listening on this machine only");
    const [link] = /http:\S+/.exec(ann.text());
    const bob = terminal(["join", link, "--name", "Bob"], { env: { LANG: "fr_FR.UTF-8" } });
    guest(link, "Cy", "");
    await ann.shows("against Bob");
    ann.type("rock\r");
    await bob.shows("contre Ann");
    bob.type("papier\r");
    await bob.shows("Une revanche ?");
    ann.type("n\r");
    await ann.shows("The table stays open");
    ann.type("q\r");
    expect([await ann.status, await bob.status]).toEqual([0, 0]);
    expect(ann.text()).toMatch(/Bob: paper[\s\S]*┬ Bob[\s\S]*Lunch\?\\u001b\[2J\nBob wins!/);
    // Cy's forfeit decides the game when the draw gives Cy the bye.
    expect(bob.text()).toMatch(
      new RegExp(`Bob gagne !\n(Cy perd par abandon.\n)?Empreinte : ${/Fingerprint: (.*)/.exec(ann.text())[1]}`),
    );
  });

  test("what is typed out of turn is answered at once, and never played later", async () => {
    const ann = await host(["--players", "3"]);
    const bob = terminal(["join", ann.link, "--name", "Bob"]);
    await bob.shows("Waiting for 1 more");
    bob.type("paper\r");
    await bob.shows("so it was ignored");
    bob.type("q\r");
    expect(await bob.status).toBe(0);
    expect(bob.text()).toContain("You have left");
    await hasEvent(ann, "left");
  });

  test("people who give no name get different ones", async () => {
    const ann = await host(["--players", "4"]);
    const options = { env: { USER: "sam", RPS_HOME: scratch() } };
    for (const name of ["sam", "sam 2"]) {
      const sam = guest(ann.link, undefined, undefined, options);
      await hasEvent(sam, "seated");
      expect(sam.events[0].name).toBe(name);
    }
  });
});

describe("running a table", () => {
  test("from a pipe, the opener starts with whoever came, and a latecomer watches", async () => {
    const ann = await host(["--players", "9"], "paper\nstart\n");
    const bob = guest(ann.link, "Bob");
    await hasEvent(bob, "start");
    const cy = guest(ann.link, "Cy", "");
    await hasEvent(cy, "start");
    bob.child.stdin.end("rock\n");
    const [first, ...rest] = await finals(ann, bob, cy);
    expect([first.winner, rest, await cy.status]).toEqual(["Ann", [first, first], 0]);
  });

  test("on terminals: removing, giving a seat back, a rematch and its tally", async () => {
    const ann = terminal(["host", "--listen", "127.0.0.1", "--name", "Ann", "--players", "4", "--pick", "loser"]);
    await ann.shows("Waiting for 3 more");
    const [link] = /http:\S+/.exec(ann.text());
    ann.type("start\r");
    await ann.shows("needs two players");
    const [eve, before] = [guest(link, "Eve"), guest(link, "Bob")];
    await ann.shows("Waiting for 1 more");
    ann.type("remove eve\r");
    expect([await eve.status, eve.stderr]).toEqual([1, expect.stringContaining("removed you")]);

    const bob = terminal(["join", link, "--name", "Bob", "--reclaim"]);
    await ann.shows('Type "allow Bob"');
    ann.type("allow bob\r");
    expect([await before.status, before.stderr]).toEqual([1, expect.stringContaining("given to another browser")]);
    await bob.shows("You are Bob.");
    ann.type("start\r");
    for (const times of [1, 2]) {
      for (const [player, sign] of [
        [ann, "paper"],
        [bob, "rock"],
      ]) {
        await player.shows(new RegExp(`(Your move against[^]*){${times}}`));
        player.type(`${sign}\r`);
      }
      for (const player of [bob, ann]) {
        await player.shows(new RegExp(`(Rematch\\? [^]*){${times}}`));
        player.type(times === 1 ? "y\r" : "q\r");
      }
    }
    expect([await ann.status, await bob.status]).toEqual([0, 0]);
    expect(ann.text()).toContain("Bob loses, and has to do it.\nYou are safe.\nGames lost: Ann 0, Bob 2.");
  });

  test("a terminal counts down before a forfeit, and gives its reason with the result", async () => {
    const ann = await host(["--timeout", "6"], "rock\n");
    const bob = terminal(["join", ann.link, "--name", "Bob"]);
    await bob.shows("Your move?");
    bob.type("pap");
    await bob.shows(/Your move\? pap +You have 3 s left\./);
    await bob.shows(/Ann wins!\nBob ran out of time, and forfeits\./);
  });
});

describe("walking away", () => {
  test("a host that was suspended holds it against nobody", async () => {
    const ann = await host(["--timeout", "3"], "rock\n");
    const bob = guest(ann.link, "Bob");
    await hasEvent(bob, "start");
    signal(ann, "SIGSTOP");
    bob.child.stdin.end("paper\n");
    // The time that passes is what is tested: it must be longer than the timeout.
    await delay(4000);
    signal(ann, "SIGCONT");
    expect(await finals(ann, bob)).toMatchObject([{ winner: "Bob" }, { winner: "Bob" }]);
  });

  test("a result that went into a silent cut is held until it is acknowledged", async () => {
    const ann = await host();
    const network = await relay(ann);
    const bob = guest(network.link, "Bob");
    await hasEvent(bob, "start");
    network.stall();
    ann.child.stdin.end("quit\n");
    await expect.poll(() => ann.stderr, patiently).toContain("Keeping the result for Bob");
    network.cut();
    network.comeUp();
    expect(await finals(ann, bob)).toMatchObject([{ winner: "Bob" }, { winner: "Bob" }]);
  });

  test.each([
    ["the guest", "rock\n", undefined, "Ann"],
    ["the host", undefined, "rock\n", "Bob"],
    ["both", undefined, undefined, null],
  ])("%s not picking in time", async (_who, annsMoves, bobsMoves, winner) => {
    const ann = await host(["--timeout", "1.5"], annsMoves);
    expect(await finals(ann, guest(ann.link, "Bob", bobsMoves))).toMatchObject([{ winner }, { winner }]);
  });

  test("running out of moves forfeits at once", async () => {
    const ann = await host([], "rock\nrock\n");
    expect(await finals(ann, guest(ann.link, "Bob", "rock\n"))).toMatchObject([{ winner: "Ann" }, { winner: "Ann" }]);
  });

  test.each([0, 1])("Ctrl-C forfeits, for the host too (%i)", async (leaver) => {
    const ann = await host();
    const players = [ann, guest(ann.link, "Bob")];
    await Promise.all(players.map((player) => hasEvent(player, "start")));
    signal(players[leaver], "SIGINT");
    expect((await finals(...players))[1 - leaver].winner).toBe(["Bob", "Ann"][leaver]);
    expect(await players[leaver].status).toBe(130);
  });

  test.each([
    ["SIGTERM", "The table has closed"],
    ["SIGKILL", "The host has gone"],
  ])("when the host goes by %s, the others are told", async (name, message) => {
    const ann = await host(["--players", "3", "--timeout", "1"]);
    const bob = guest(ann.link, "Bob");
    await hasEvent(bob, "seated");
    signal(ann, name);
    expect(await finals(bob)).toMatchObject([{ winner: null }]);
    expect([await bob.status, bob.stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  test("a dropped connection is picked up again", async () => {
    const ann = await host();
    const { link, cut } = await relay(ann);
    const bob = guest(link, "Bob");
    await hasEvent(bob, "start");
    cut();
    bob.child.stdin.end("paper\n");
    ann.child.stdin.end("rock\n");
    expect(await finals(ann, bob)).toMatchObject([{ winner: "Bob" }, { winner: "Bob" }]);
  });

  test("the result waits for a player who dropped before the end", async () => {
    const ann = await host(["--timeout", "20"]);
    const env = { RPS_HOME: scratch() };
    const before = guest(ann.link, "Bob", undefined, { env });
    await hasEvent(before, "start");
    signal(before, "SIGHUP");
    expect(await finals(before)).toMatchObject([{ winner: null }]);
    ann.child.stdin.end("quit\n");
    await hasEvent(ann, "final");
    expect(await finals(ann, guest(ann.link, "Bob", "", { env }))).toMatchObject([
      { winner: "Bob" },
      { winner: "Bob" },
    ]);
  });

  test("after a crash, the same command gets the same seat and the same pick", async () => {
    const ann = await host();
    const env = { RPS_HOME: scratch() };
    const before = terminal(["join", ann.link, "--name", "Bob"], { env });
    await before.shows("Your move?");
    before.type("paper\r");
    await before.shows("Waiting for Ann");
    before.pty.kill("SIGKILL");
    await before.status;
    const after = guest(ann.link, "Bob", "scissors\n", { env });
    ann.child.stdin.end("rock\n");
    expect(await finals(ann, after)).toMatchObject([{ winner: "Bob" }, { winner: "Bob" }]);
    expect(readdirSync(join(env.RPS_HOME, "seats"))).toEqual([]);
  });
});

describe("the door", () => {
  async function knock(link, ...messages) {
    const socket = new WebSocket(link);
    onTestFinished(() => socket.terminate());
    const heard = [];
    const closed = once(socket, "close");
    socket.on("message", (data) => heard.push(JSON.parse(data)));
    await once(socket, "open");
    for (const message of messages) socket.send(typeof message === "string" ? message : JSON.stringify(message));
    return { socket, heard, closed };
  }
  const hello = (changes) => ({
    type: "hello",
    version: protocolVersion,
    ...freshMemory("Eve"),
    game: 0,
    from: 0,
    ...changes,
  });

  test("without the secret there is no page and no seat", async () => {
    const ann = await host(["--question", "Private"]);
    const wrong = ann.link.replace(/.$/, (last) => (last === "0" ? "1" : "0"));
    for (const url of [wrong, new URL("/", wrong)]) {
      for (const Accept of ["text/html", "application/json"]) {
        const response = await fetch(url, { headers: { Accept } });
        expect([response.status, (await response.text()).includes("Private")]).toEqual([404, false]);
      }
    }
    expect(await rps(["join", wrong])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no table at this link"),
    });
  });

  test("a taken name, a port in use and another version each get their message", async () => {
    const ann = await host();
    expect((await rps(["join", ann.link, "--name", "ann"])).stderr).toContain("That name is taken");
    const future = await knock(ann.link, hello({ version: 99 }));
    await future.closed;
    expect(future.heard).toEqual([{ type: "dismissed", reason: "version" }]);
    expect((await rps(["host", "--on", new URL("/", ann.link).href])).stderr).toContain(
      "can't be opened at that address",
    );
    expect((await rps(["host", "--listen", "127.0.0.1", "--port", `${ann.port}`])).stderr).toContain(
      `Port ${ann.port} is in use`,
    );
  });

  test("malformed, oversized and flooding clients are dropped, and the game goes on", async () => {
    const ann = await host([], "paper\n");
    for (const message of ["{", "null", "x".repeat(5000), { type: "leave" }, hello({ name: "\x1b[2J" })])
      await (await knock(ann.link, message)).closed;
    const eve = await knock(
      ann.link,
      hello(),
      ...Array(500).fill({ type: "seal", duel: 0, round: 9, seal: "0".repeat(64) }),
    );
    await eve.closed;
    expect(eve.heard).toContainEqual({ type: "rejected", fault: "wrong-round" });
    expect(eve.heard.at(-1)).toEqual({ type: "dismissed", reason: "dropped" });
    expect(await finals(ann, guest(ann.link, "Bob", "rock\n"))).toMatchObject([{ winner: "Ann" }, { winner: "Ann" }]);
  });

  test("the host's key doesn't leave before the guest's seal arrives, and a copy of its seal forfeits", async () => {
    const ann = await host([], "paper\n");
    const eve = await knock(ann.link, hello());
    const say = (message) => eve.socket.send(JSON.stringify(message));
    const heard = (wanted) => eve.heard.find(({ type }) => type === wanted);
    await expect.poll(() => heard("call"), patiently).toBeDefined();
    say({ type: "here", call: heard("call").call, seal: sealOf("share") });
    await expect.poll(() => heard("events"), patiently).toBeDefined();
    say({ type: "draw-key", key: "share" });
    const annsSeal = () => eve.heard.flatMap(({ events = [] }) => events).find(({ type }) => type === "seal");
    await expect.poll(annsSeal, patiently).toBeDefined();
    say(annsSeal());
    say({ type: "ack", finished: 1 });
    expect(await finals(ann)).toMatchObject([{ winner: "Ann" }]);
    expect(ann.events.at(-2).forfeits).toEqual([{ player: "Eve", reason: "copied-seal" }]);
    expect(JSON.stringify(eve.heard)).not.toContain("paper-");
  });
});

describe("over a chat", () => {
  const sealed = async (...args) => (await rps(["seal", ...args, "--json"])).events[0];

  test("rps seal says what to post and what to keep", async () => {
    expect((await rps(["seal", "Rock"])).stdout).toMatch(
      /^POST .*\n {2}[0-9a-f]{64}\n\nKEEP .*\n {2}rock-[0-9a-f]{32}\n/,
    );
  });

  test("rps open names the winner, from text as a chat leaves it", async () => {
    const { seal, key } = await sealed("rock");
    const results = ["paper", "✌️", "r"].map(
      async (move) => (await rps(["open", seal, key, "--against", move, "--json"])).events[0],
    );
    expect(await Promise.all(results)).toEqual(["lose", "win", "tie"].map((result) => ({ sign: "rock", result })));
    expect((await rps(["open", `\`${key}\`.`, ` ${seal.toUpperCase()}`, "--against", "paper"])).stdout).toContain(
      "moved in the open wins: paper covers rock",
    );
  });

  test("a changed move doesn't fit, and a sign from other rules doesn't count", async () => {
    const { seal, key } = await sealed("spock", "--rules", "spock");
    expect(await rps(["open", seal, key.replace("spock", "paper")])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("doesn't fit"),
    });
    expect(await rps(["open", seal, key, "--against", "rock"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("--rules spock"),
    });
  });
});
