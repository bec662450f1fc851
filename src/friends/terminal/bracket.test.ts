import { expect, test } from "vitest";
import { drawBracket, pairingsOf } from "../table/bracket.ts";
import { bracketLines } from "./bracket.ts";

const inOrder = { below: () => 0 };

test("byes, results and open duels line up, wide names too", () => {
  const bracket = drawBracket(["Ann", "Bob", "Chloé", "太郎", "Eve"], inOrder);
  pairingsOf(bracket)[0].duel = { ending: { goesOn: "Bob" } };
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
  const bracket = drawBracket(
    Array.from({ length: 32 }, (_, seat) => `${seat}`.padEnd(24, "x")),
    inOrder,
  );
  for (const meeting of pairingsOf(bracket)) meeting.duel = { ending: { goesOn: "y".repeat(24) } };
  const lines = bracketLines(bracket, 80);
  expect(lines).toHaveLength(32);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
});
