import { expect, test } from "vitest";
import { startGame } from "../table/game.ts";
import { bracketLines } from "./bracket.ts";

const drawnInOrder = (players) => startGame(1, players, { terms: { timeout: 1 }, now: 0, random: { below: () => 0 } });

test("byes, results and open duels line up, wide names too", () => {
  const bracket = drawnInOrder(["Ann", "Bob", "Chloé", "太郎", "Eve"]);
  bracket.duels[0].ending = { goesOn: "Bob" };
  expect(`\n${bracketLines(bracket, 80).join("\n")}`).toMatchInlineSnapshot(`
    "
    Ann ───┬ Bob ───┬ ? ─────┬ ?
    Bob ───┘        │        │
    Chloé ──────────┘        │
    太郎 ───────────┬ ? ─────┘
    Eve ────────────┘"
  `);
});

test("32 long names fit 80 columns", () => {
  const bracket = drawnInOrder(Array.from({ length: 32 }, (_, seat) => `${seat}`.padEnd(24, "x")));
  for (const duel of bracket.duels) duel.ending = { goesOn: "y".repeat(24) };
  const lines = bracketLines(bracket, 80);
  expect(lines).toHaveLength(32);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
});
