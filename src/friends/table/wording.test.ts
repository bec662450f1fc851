import { expect, test } from "vitest";
import { classic } from "../../engine/rules/built-in.ts";
import { createKey, sealOf } from "../../engine/seal.ts";
import { tableText } from "../text/table.ts";
import { byesOf } from "./bracket.ts";
import { Knockout } from "./knockout.ts";
import { headline, resultLine } from "./wording.ts";

/** A game of five whose draw has been made. */
function gameOf(pick) {
  const names = ["Ann", "Bob", "Cy", "Di", "Ed"];
  const game = new Knockout({ rules: classic, players: 5, firstTo: 1, pick, timeout: 9, question: "Lunch?" }, 1);
  game.apply({ type: "begin", players: names.map((name) => ({ name, seal: sealOf(name) })) });
  for (const player of names) game.apply({ type: "draw-key", player, key: player });
  return game;
}

/** The first of the duel's players wins it. */
function settle(game, { id: duel, round, players }) {
  const keys = ["paper", "rock"].map(createKey);
  for (const [seat, player] of players.entries())
    game.apply({ type: "seal", player, duel, round, seal: sealOf(keys[seat]) });
  for (const [seat, player] of players.entries()) game.apply({ type: "key", player, duel, round, key: keys[seat] });
}

const headlineOf = (game, name) =>
  headline(tableText.en, {
    game,
    company: { people: [], claims: [] },
    name,
    player: game.players.has(name) ? name : "",
    terms: game.terms,
    mustPick: game.duelOf(name) !== undefined,
  });

test.each([
  ["winner", "You are through. Waiting for", "You are out."],
  ["loser", "You are safe.", "You are still at risk. Waiting for"],
])("when a %s is wanted, each player is told where they stand", (pick, afterWin, afterLoss) => {
  const game = gameOf(pick);
  const [early, later] = game.duelsInPlay;
  const [waiting] = byesOf(game.bracket).filter((name) => !game.duelOf(name));
  expect(headlineOf(game, waiting)).toMatch(RegExp(`^You have a bye.*Waiting for ${early.players.join(" and ")}…`));
  expect(headlineOf(game, later.players[0])).toContain(`Your move against ${later.players[1]}`);
  expect(headlineOf(game, "Flo")).toBe("You are watching this game.");
  settle(game, later);
  expect(later.players.map((name) => headlineOf(game, name))).toEqual(
    [afterWin, afterLoss].map((start) => expect.stringContaining(start)),
  );
});

test("the result's line answers the question, with a forfeit's reason", () => {
  const game = gameOf("loser");
  game.apply({ type: "leave", player: "Cy" });
  expect(resultLine(tableText.en, game)).toBe(
    `Lunch? Cy loses, and has to do it. Cy forfeits by leaving. Fingerprint: ${game.fingerprint}`,
  );
});
