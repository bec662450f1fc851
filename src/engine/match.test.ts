import fc from "fast-check";
import { expect, test } from "vitest";
import { playMatch, roundsPlayed } from "./match.ts";
import { classic, spock } from "./rules/built-in.ts";

function scripted(moves, later = false) {
  const left = [...moves];
  const next = () => left.shift() ?? { reason: "quit" };
  const seen = [];
  return { seen, choose: later ? async () => next() : next, observe: (own, other) => seen.push([own, other]) };
}

const signs = fc.array(fc.constantFrom(...spock.signs), { maxLength: 30, size: "max" });
const play = (format, first, second) => playMatch({ rules: spock, format, players: [first, second] });

test.each([
  { kind: "best-of", rounds: 3 },
  { kind: "rounds" },
  { kind: "rounds", rounds: null },
  { kind: "first-to", rounds: 2 },
  "open",
  undefined,
])("%j is refused as a format, before anyone is asked", async (format) => {
  const untouched = { choose: () => expect.fail("it was asked") };
  await expect(play(format, untouched, untouched)).rejects.toThrow(/is not a format\. Use \{ kind: "rounds"/);
});

test("a match of N rounds plays N, or has no winner", () =>
  fc.assert(
    fc.asyncProperty(
      signs,
      signs,
      fc.integer({ min: 1, max: 12 }),
      fc.boolean(),
      async (ours, theirs, rounds, later) => {
        const { score, winner } = await play({ kind: "rounds", rounds }, scripted(ours, later), scripted(theirs));
        expect(roundsPlayed(score)).toBe(Math.min(rounds, ours.length, theirs.length));
        expect(winner === null).toBe(roundsPlayed(score) < rounds);
      },
    ),
  ));

test("first to N ends on the Nth win of one side, whichever seat it has", () =>
  fc.assert(
    fc.asyncProperty(signs, signs, fc.integer({ min: 1, max: 4 }), async (ours, theirs, wins) => {
      const { score, winner } = await play({ kind: "first-to", wins }, scripted(ours), scripted(theirs, true));
      const swapped = await play({ kind: "first-to", wins }, scripted(theirs), scripted(ours));
      expect(Math.max(score.wins, score.losses)).toBeLessThanOrEqual(wins);
      expect([winner === 0, winner === 1]).toEqual([score.wins === wins, score.losses === wins]);
      expect(swapped.score).toEqual({ ...score, wins: score.losses, losses: score.wins });
    }),
  ));

test("an open match finishes when a player quits, but not when one crashes", async () => {
  expect((await play({ kind: "open" }, scripted(["paper"]), scripted(["rock", "rock"]))).winner).toBe(0);
  expect(await play({ kind: "open" }, scripted(["paper"]), scripted(["rock", { reason: "crash" }]))).toMatchObject({
    winner: null,
    ending: { reason: "crash", seat: 1 },
  });
});

test("a foul costs a point; the opponent is told nothing and keeps its move", async () => {
  const opponent = scripted(["rock", "scissors"]);
  const result = await play({ kind: "rounds", rounds: 2 }, scripted(["foul", "paper"]), opponent);
  expect(result).toMatchObject({ score: { wins: 1, losses: 0, ties: 0, fouls: 1 }, winner: "tie" });
  expect(opponent.seen).toEqual([["rock", "paper"]]);
});

test("the second player's move is fixed before the first is asked", async () => {
  const order = [];
  const player = (name) => ({
    async choose() {
      order.push(`ask ${name}`);
      await null;
      order.push(`${name} answers`);
      return "rock";
    },
  });
  await playMatch({
    rules: classic,
    format: { kind: "rounds", rounds: 1 },
    players: [player("first"), player("second")],
  });
  expect(order).toEqual(["ask second", "second answers", "ask first", "first answers"]);
});

test("a match is decided on points, and first to N counts them", async () => {
  const rules = { ...classic, wins: classic.wins.with(0, ["rock", "crushes", "scissors", 3]) };
  const match = (format) =>
    playMatch({
      rules,
      format,
      players: [scripted(["paper", "paper", "rock", "rock"]), scripted(Array(4).fill("scissors"))],
    });
  const expected = { score: { wins: 1, losses: 2 }, points: [3, 2], winner: 0 };
  expect(await match({ kind: "rounds", rounds: 3 })).toMatchObject(expected);
  expect(await match({ kind: "first-to", wins: 3 })).toMatchObject(expected);
});
