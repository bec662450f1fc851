import { describe, expect, test } from "vitest";
import { createRandom } from "../../engine/random.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { sealOf } from "../../engine/seal.ts";
import { GameChecker } from "./game-checker.ts";
import { Knockout } from "./knockout.ts";
import { freshMemory, secretsFor } from "./memory.ts";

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

/** A game whose draw has been made among players p0, p1 and so on. */
function started(changes = {}, salt = "") {
  const game = new Knockout(terms(changes), 1);
  const players = Array.from({ length: game.terms.players }, (_, seat) => `p${seat}`);
  game.apply({ type: "begin", players: players.map((name) => ({ name, seal: sealOf(name + salt) })) });
  for (const player of players) game.apply({ type: "draw-key", player, key: player + salt });
  return game;
}

const seal = (player, key, round = 1, duel = 0) => ({ type: "seal", player, duel, round, seal: sealOf(key) });
const reveal = (player, key, round = 1, duel = 0) => ({ type: "key", player, duel, round, key });

function playRound(game, { id, round, players }, signOf) {
  const keys = players.map((player) => keyFor(signOf(player)));
  for (const step of [seal, reveal])
    for (const [seat, player] of players.entries()) game.apply(step(player, keys[seat], round, id));
}

function playOut(game, signOf) {
  while (game.phase !== "over") playRound(game, game.duelsInPlay[0], signOf);
  return game;
}

describe("a duel", () => {
  const [rock, paper] = [keyFor("rock"), keyFor("paper")];

  test("replays ties and goes to the agreed number of wins", () => {
    const signs = ["rock", "paper", "scissors", "paper"];
    const game = playOut(started({ firstTo: 2 }), (player) => (player === "p1" ? signs.shift() : "rock"));
    expect([game.result, signs]).toEqual(["p1", []]);
  });

  test.each([
    ["second-pick", [seal("p0", rock), seal("p0", paper)]],
    ["repeat", [seal("p0", rock), seal("p0", rock)]],
    ["wrong-round", [seal("p0", rock, 2)]],
    ["wrong-round", [seal("p0", rock, 1, 7)]],
    ["early-key", [seal("p0", rock), reveal("p0", rock)]],
    ["bad-seat", [seal("stranger", rock)]],
  ])("names %s and carries on", (fault, events) => {
    const game = started();
    expect(events.map((event) => game.apply(event)).at(-1)).toBe(fault);
    expect(game.log).not.toContain(events.at(-1));
    expect(game.phase).toBe("duels");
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
      const game = started({ pick });
      const news = events.flatMap((event) => game.apply(event));
      expect(news.at(-2)).toMatchObject({ kind: "duel", winner: "p0", forfeits: [{ player: "p1", reason }] });
      expect([game.phase, game.result]).toEqual(["over", result]);
    }
  });

  test("when both walk away, nobody wins but somebody still loses", () => {
    const [forWinner, forLoser] = [started(), started({ pick: "loser" })];
    for (const game of [forWinner, forLoser]) game.apply(timeout);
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
    for (let players = 2; players <= 32; players++) expect(started({ players }).pairings).toHaveLength(players - 1);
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
    const game = new Knockout(terms({ players: 3 }), 1);
    game.apply({ type: "begin", players: ["a", "b", "c"].map((name) => ({ name, seal: sealOf(name) })) });
    game.apply({ type: "draw-key", player: "a", key: "a" });
    game.apply({ type: "draw-key", player: "b", key: "not b" });
    game.apply({ type: "draw-timeout" });
    expect([game.phase, game.result]).toEqual(["over", "a"]);
  });

  test("when a loser is wanted, leaving costs nothing once safe and everything before", () => {
    const game = started({ players: 4, pick: "loser" });
    const [duel, other] = game.duelsInPlay;
    playRound(game, duel, (player) => (player === duel.players[0] ? "paper" : "rock"));
    game.apply({ type: "leave", player: duel.players[0] });
    expect(game.phase).toBe("duels");
    game.apply({ type: "leave", player: other.players[1] });
    expect([game.phase, game.result]).toEqual(["over", other.players[1]]);
  });
});

describe("a player facing a dishonest host", () => {
  function seated(memory = freshMemory("me"), hostsKey = "h") {
    const me = new GameChecker(new Knockout(terms({ firstTo: 2 }), 1), "me", memory);
    const keys = { host: hostsKey, me: secretsFor(memory, 1).drawKey };
    const begun = me.apply({
      type: "begin",
      players: Object.entries(keys).map(([name, key]) => ({ name, seal: sealOf(key) })),
    });
    for (const [player, key] of Object.entries(keys)) me.apply({ type: "draw-key", player, key });
    me.pick("rock");
    return { me, memory, begun, mine: { ...me.nextMove(), player: "me" } };
  }

  test("reveals only once it holds the opponent's seal", () => {
    const { me, mine } = seated();
    me.apply(mine);
    expect(me.nextMove()).toBeUndefined();
    me.apply(seal("host", keyFor("paper")));
    expect(me.nextMove()).toMatchObject({ type: "key", key: expect.stringMatching(/^rock-/) });
  });

  test("catches a forged move, and its own seal under another name", () => {
    expect(seated().me.apply(seal("me", keyFor("paper")))).toBe("forged");
    const { me, mine } = seated();
    expect(me.apply({ ...mine, player: "host" })).toBe("stolen-seal");
  });

  test("after a reload, keeps its pick", () => {
    const { memory, mine } = seated();
    expect(seated(structuredClone(memory)).mine).toEqual(mine);
  });

  test("after a reload, catches a draw, or a round long past, that is told differently or left out", () => {
    const { me, memory } = seated();
    const honest = [];
    const tell = (event) => honest.push(event) && me.apply(event);
    for (const round of [1, 2, 3]) {
      const theirs = keyFor("rock");
      me.pick("rock");
      tell({ ...me.nextMove(), player: "me" });
      tell(seal("host", theirs, round));
      tell({ ...me.nextMove(), player: "me" });
      tell(reveal("host", theirs, round));
    }
    const replay = (events) => {
      const reloaded = seated(structuredClone(memory)).me;
      return events.map((event) => reloaded.apply(event)).find((verdict) => typeof verdict === "string");
    };
    const paper = keyFor("paper");
    expect(replay(honest)).toBeUndefined();
    expect(replay(honest.with(1, seal("host", paper)).with(3, reveal("host", paper)))).toBe("changed-seal");
    expect(replay([...honest.slice(0, 4), { type: "timeout", duel: 0, round: 2 }])).toBe("changed-seal");
    expect(seated(structuredClone(seated().memory), "another").begun).toBe("changed-seal");
  });

  test("catches a bad key in its name, and its seat being given away", () => {
    const { me, mine } = seated();
    me.apply(mine);
    me.apply(seal("host", keyFor("paper")));
    expect(me.apply(reveal("me", keyFor("rock")))).toBe("forged");
    expect(me.apply({ type: "reseat", player: "me", seal: sealOf("another token") })).toBe("reseated");
  });
});
