import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { createRandom } from "../../src/engine/random.ts";
import { freshMemory, protocolVersion } from "../../src/friends/table/protocol.ts";
import { patiently, rps, scratch, signal } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { terminal } from "../support/terminal.ts";
import { finals, guest, hasEvent, host, relay, seated } from "./support/table.ts";

describe("a game", () => {
  test("two people settle a question, with ties replayed", async () => {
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
      pickedFor: [],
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
    expect([duels.length, first.pickedFor]).toEqual([4, []]);
    expect(duels.at(-1).players).toContain(first[pick]);
    for (const { players, winner } of duels) {
      if (players.includes(first[pick])) expect(winner === first[pick]).toBe(pick === "winner");
    }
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
});

describe("walking away", () => {
  test("a host that was suspended holds it against nobody", slow, async () => {
    const ann = await host(["--timeout", "2"], "rock\n");
    const bob = guest(ann.link, "Bob");
    await hasEvent(bob, "start");
    signal(ann, "SIGSTOP");
    bob.child.stdin.end("paper\n");
    // The time that passes is what is tested: it must be longer than the timeout.
    await delay(2200);
    signal(ann, "SIGCONT");
    expect(await finals(ann, bob)).toMatchObject(Array(2).fill({ winner: "Bob", pickedFor: [] }));
  });

  test("a result that went into a silent cut is held until it is acknowledged", slow, async () => {
    const ann = await host();
    const network = await relay(ann);
    const bob = await seated(network.link, "Bob", "paper");
    await expect.poll(() => bob.own.pick, patiently).toBe("paper");
    network.stall();
    ann.child.stdin.end("rock\n");
    await expect.poll(() => ann.stderr, patiently).toContain("Keeping the result for Bob");
    network.cut();
    network.comeUp();
    expect([await finals(ann), bob.game.result]).toMatchObject([[{ winner: "Bob" }], "Bob"]);
  });

  test("two who don't pick in time are picked for, and are told the same result", async () => {
    const ann = await host(["--timeout", "0.2"]);
    const [hers, his] = await finals(ann, guest(ann.link, "Bob"));
    expect([hers.winner, hers.pickedFor.toSorted(), his]).toEqual([
      expect.stringMatching(/Ann|Bob/),
      ["Ann", "Bob"],
      hers,
    ]);
  });

  test("someone who runs out of moves is picked for at once, and each round says so", async () => {
    const ann = await host([], "rock\n".repeat(40));
    const [hers, his] = await finals(ann, guest(ann.link, "Bob", "rock\n"));
    const rounds = ann.events.filter(({ event }) => event === "round");
    expect([rounds[0].pickedFor, rounds[1].pickedFor, hers.pickedFor, his]).toEqual([[], ["Bob"], ["Bob"], hers]);
  });

  test("a guest who presses Ctrl-C is picked for at once", async () => {
    const ann = await host([], "rock\n".repeat(40));
    const bob = guest(ann.link, "Bob");
    await hasEvent(bob, "start");
    signal(bob, "SIGINT");
    expect([await finals(ann), await bob.status]).toMatchObject([[{ pickedFor: ["Bob"] }], 130]);
  });

  test.each(["SIGINT", "SIGTERM"])("a host that gets %s finishes the game, and sends the result", async (name) => {
    const ann = await host(["--pick", "loser", "--first-to", "50"]);
    const bob = guest(ann.link, "Bob");
    await hasEvent(bob, "start");
    signal(ann, name);
    const [hers, his] = await finals(ann, bob);
    expect([hers.loser, hers.pickedFor.length, his, await bob.status]).toEqual([expect.any(String), 2, hers, 0]);
    const rounds = bob.events.filter(({ event }) => event === "round").map(({ round }) => round);
    expect(rounds).toEqual(rounds.map((_round, index) => index + 1));
  });

  test.each([
    ["SIGTERM", "The table has closed"],
    ["SIGKILL", "The host has gone"],
  ])("when the host goes by %s, the others are told", async (name, message) => {
    const ann = await host(["--players", "3", "--timeout", "0.1"]);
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

  test("the result waits for a player who dropped before the end", slow, async () => {
    const ann = await host(["--timeout", "1"]);
    const env = { RPS_HOME: scratch() };
    const before = guest(ann.link, "Bob", undefined, { env });
    await hasEvent(before, "start");
    signal(before, "SIGHUP");
    expect(await finals(before)).toMatchObject([{ winner: null }]);
    ann.child.stdin.end("quit\n");
    await hasEvent(ann, "final");
    const [hers, his] = await finals(ann, guest(ann.link, "Bob", "", { env }));
    expect([hers.winner, his]).toEqual([expect.any(String), hers]);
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

describe("on the network", () => {
  async function connect(link, ...messages) {
    const socket = new WebSocket(link);
    onTestFinished(() => socket.terminate());
    const heard = [];
    const closed = once(socket, "close");
    socket.on("message", (data) => heard.push(JSON.parse(data)));
    await once(socket, "open");
    for (const message of messages) socket.send(typeof message === "string" ? message : JSON.stringify(message));
    return { socket, heard, closed };
  }
  const hello = (changes, version = protocolVersion) => ({
    type: "hello",
    version,
    memory: { ...freshMemory("Eve"), ...changes },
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
    const future = await connect(ann.link, hello({}, 99));
    await future.closed;
    expect(future.heard).toEqual([{ closed: "version" }]);
    expect((await rps(["host", "--on", new URL("/", ann.link).href])).stderr).toContain(
      "can't be opened at that address",
    );
    expect((await rps(["host", "--listen", "127.0.0.1", "--port", `${ann.port}`])).stderr).toContain(
      `Port ${ann.port} is in use`,
    );
  });

  test("malformed, oversized and flooding clients are dropped, and the game goes on", async () => {
    const ann = await host([], "paper\n");
    for (const message of ["{", "null", "x".repeat(5000), { type: "leave", game: 0 }, hello({ name: "\x1b[2J" })])
      await (await connect(ann.link, message)).closed;
    const eve = await connect(
      ann.link,
      hello({ plays: false }),
      ...Array(500).fill({ type: "pick", game: 0, duel: 0, round: 9, sign: "rock" }),
    );
    await eve.closed;
    expect(eve.heard.at(-1)).toEqual({ closed: "dropped" });
    expect(await finals(ann, guest(ann.link, "Bob", "rock\n"))).toMatchObject([{ winner: "Ann" }, { winner: "Ann" }]);
  });

  test("nothing on a guest's socket gives away the host's pick", async () => {
    const ann = await host([], "paper\n");
    const eve = await connect(ann.link, hello());
    await expect.poll(() => eve.heard.at(-1)?.game?.duels[0].awaited, patiently).toEqual(["Eve"]);
    expect(JSON.stringify(eve.heard.filter(({ welcome }) => !welcome))).not.toMatch(/paper|token/);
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
