import { describe, expect, test } from "vitest";
import { createRandom } from "../random.ts";
import { classic } from "../rules/built-in.ts";
import { sealOf } from "../seal.ts";
import { freshMemory, Participant } from "./participant.ts";
import { Table } from "./table.ts";

const terms = (changes) => ({
  rules: classic,
  players: 2,
  firstTo: 1,
  pick: "winner",
  timeout: 120,
  question: "",
  ...changes,
});
let keysMade = 0;
const keyFor = (sign) => `${sign}-${String(keysMade++).padStart(32, "0")}`;

/** A table whose draw has been made among players p0, p1 and so on. */
function started(changes = {}, salt = "") {
  const table = new Table(terms(changes));
  const players = Array.from({ length: table.terms.players }, (_, seat) => `p${seat}`);
  for (const player of players) table.apply({ type: "join", player, seal: sealOf(player + salt) });
  for (const player of players) table.apply({ type: "draw-key", player, key: player + salt });
  return table;
}

const seal = (player, key, round = 1, duel = 0) => ({ type: "seal", player, duel, round, seal: sealOf(key) });
const reveal = (player, key, round = 1, duel = 0) => ({ type: "key", player, duel, round, key });

function playRound(table, { id, round, players }, signOf) {
  const keys = players.map((player) => keyFor(signOf(player)));
  for (const step of [seal, reveal])
    for (const [seat, player] of players.entries()) table.apply(step(player, keys[seat], round, id));
}

function playOut(table, signOf) {
  while (table.phase !== "over") playRound(table, table.duelsInPlay[0], signOf);
  return table;
}

describe("a duel", () => {
  const [rock, paper] = [keyFor("rock"), keyFor("paper")];

  test("replays ties and goes to the agreed number of wins", () => {
    const signs = ["rock", "paper", "scissors", "paper"];
    const table = playOut(started({ firstTo: 2 }), (player) => (player === "p1" ? signs.shift() : "rock"));
    expect([table.result, signs]).toEqual(["p1", []]);
  });

  test.each([
    ["second-pick", [seal("p0", rock), seal("p0", paper)]],
    ["repeat", [seal("p0", rock), seal("p0", rock)]],
    ["wrong-round", [seal("p0", rock, 2)]],
    ["wrong-round", [seal("p0", rock, 1, 7)]],
    ["early-key", [seal("p0", rock), reveal("p0", rock)]],
    ["bad-seat", [seal("stranger", rock)]],
  ])("names %s and carries on", (fault, events) => {
    const table = started();
    expect(events.map((event) => table.apply(event)).at(-1)).toBe(fault);
    expect(table.log).not.toContain(events.at(-1));
    expect(table.phase).toBe("duels");
  });

  const timeout = { type: "timeout", duel: 0, round: 1 };
  const lizard = keyFor("lizard");

  test.each([
    ["copied-seal", [seal("p0", rock), seal("p1", rock)]],
    ["bad-key", [seal("p0", rock), seal("p1", rock + 1), reveal("p1", paper)]],
    ["bad-key", [seal("p0", rock), seal("p1", lizard), reveal("p1", lizard)]],
    ["timeout", [seal("p0", rock), timeout]],
    ["timeout", [seal("p0", rock), seal("p1", paper), reveal("p0", rock), timeout]],
    ["left", [{ type: "leave", player: "p1" }]],
  ])("%s loses it, whichever is picked", (reason, events) => {
    for (const [pick, result] of [
      ["winner", "p0"],
      ["loser", "p1"],
    ]) {
      const table = started({ pick });
      const news = events.flatMap((event) => table.apply(event));
      expect(news.at(-1)).toMatchObject({ kind: "duel", winner: "p0", forfeits: [{ player: "p1", reason }] });
      expect([table.phase, table.result]).toEqual(["over", result]);
    }
  });

  test("when both walk away, nobody wins but somebody still loses", () => {
    const [forWinner, forLoser] = [started(), started({ pick: "loser" })];
    for (const table of [forWinner, forLoser]) table.apply(timeout);
    expect([forWinner.phase, forWinner.result]).toEqual(["over", null]);
    expect(forLoser.result).toMatch(/^p[01]$/);
  });

  test("different stories with the same winner have different fingerprints", () => {
    const [one, other] = [1, 2].map(() => playOut(started(), (player) => (player === "p0" ? "paper" : "rock")));
    expect(one.fingerprint).toMatch(/^[0-9a-f]{4}( [0-9a-f]{4}){4}$/);
    expect([one.result, one.fingerprint === other.fingerprint]).toEqual([other.result, false]);
  });
});

describe("a knockout", () => {
  test("starts its duels side by side, and needs one fewer than it has players", () => {
    expect([2, 3, 5, 8, 32].map((players) => started({ players }).duelsInPlay.length)).toEqual([1, 1, 2, 4, 16]);
    for (let players = 2; players <= 32; players++) expect(started({ players }).meetings).toHaveLength(players - 1);
  });

  // Each limit is the 99.9th percentile of chi-square for that many seats.
  test.each([
    [3, "winner", 13.8],
    [5, "winner", 18.5],
    [5, "loser", 18.5],
    [11, "winner", 29.6],
  ])("each of %i seats is the %s equally often, byes included", (players, pick, limit) => {
    const random = createRandom("knockout");
    const expected = 200;
    const counts = Array(players).fill(0);
    for (let game = 0; game < players * expected; game++) {
      counts[playOut(started({ players, pick }, ` ${game}`), () => random.pick(classic.signs)).result.slice(1)]++;
    }
    expect(counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)).toBeLessThan(limit);
  });

  test("one who withholds a share of the draw can't win", () => {
    const table = new Table(terms({ players: 3 }));
    for (const player of ["a", "b", "c"]) table.apply({ type: "join", player, seal: sealOf(player) });
    table.apply({ type: "draw-key", player: "a", key: "a" });
    table.apply({ type: "draw-key", player: "b", key: "not b" });
    table.apply({ type: "draw-timeout" });
    expect([table.phase, table.result]).toEqual(["over", "a"]);
  });

  test("when a loser is wanted, leaving costs nothing once safe and everything before", () => {
    const table = started({ players: 4, pick: "loser" });
    const [duel, other] = table.duelsInPlay;
    playRound(table, duel, (player) => (player === duel.players[0] ? "paper" : "rock"));
    table.apply({ type: "leave", player: duel.players[0] });
    expect(table.phase).toBe("duels");
    table.apply({ type: "leave", player: other.players[1] });
    expect([table.phase, table.result]).toEqual(["over", other.players[1]]);
  });
});

describe("a player facing a dishonest host", () => {
  function seated(memory = freshMemory("me")) {
    const me = new Participant(terms(), "me", memory);
    for (const [player, key] of [
      ["host", "h"],
      ["me", memory.drawKey],
    ])
      me.take({ type: "join", player, seal: sealOf(key) });
    for (const [player, key] of [
      ["host", "h"],
      ["me", me.owed().key],
    ])
      me.take({ type: "draw-key", player, key });
    me.pick("rock");
    return { me, memory, mine: { ...me.owed(), player: "me" } };
  }

  test("reveals only once it holds the opponent's seal", () => {
    const { me, mine } = seated();
    me.take(mine);
    expect(me.owed()).toBeUndefined();
    me.take(seal("host", keyFor("paper")));
    expect(me.owed()).toMatchObject({ type: "key", key: expect.stringMatching(/^rock-/) });
  });

  test("catches a forged move, and its own seal under another name", () => {
    expect(seated().me.take(seal("me", keyFor("paper")))).toBe("forged");
    const { me, mine } = seated();
    expect(me.take({ ...mine, player: "host" })).toBe("stolen-seal");
  });

  test("after a reload, keeps its pick and catches a seal that was swapped", () => {
    const { me, memory, mine } = seated();
    me.take(mine);
    me.take(seal("host", keyFor("scissors")));
    me.owed();
    const reloaded = seated(JSON.parse(JSON.stringify(memory)));
    expect(reloaded.mine).toEqual(mine);
    expect(reloaded.me.take(seal("host", keyFor("paper")))).toBe("changed-seal");
  });
});
