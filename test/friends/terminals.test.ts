// A table, as people see it on real terminals.

import { expect, test, vi } from "vitest";
import { patiently, signal } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { terminal } from "../support/terminal.ts";
import { guest, hasEvent, host, seated } from "./support/table.ts";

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
  const cy = await seated(link, "Cy");
  // Whatever the draw, Bob's paper wins each of his duels, and Ann's rock beats Cy's scissors.
  const answered = new Map();
  function answer(player, prompt, sign) {
    const asked = player.text().split(prompt).length - 1;
    if (asked > (answered.get(player) ?? 0)) player.type(`${sign}\r`);
    answered.set(player, asked);
  }
  await vi.waitFor(() => {
    answer(ann, "Your move against", "rock");
    answer(bob, "À vous de jouer", "papier");
    cy.pick(cy.duel?.players.includes("Bob") ? "rock" : "scissors");
    expect(bob.text()).toContain("Une revanche ?");
  }, patiently);
  await ann.shows("Rematch?");
  ann.type("n\r");
  await ann.shows("The table stays open");
  ann.type("q\r");
  expect([await ann.status, await bob.status]).toEqual([0, 0]);
  expect(ann.text()).toMatch(/Bob: paper[\s\S]*┬ Bob[\s\S]*Lunch\?\\u001b\[2J\nBob wins!/);
  expect(bob.text()).toMatch(/Bob gagne !\n[\s\S]*La table est fermée/);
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

test("on terminals: removing, a new device under the old name, a rematch and its tally", async () => {
  const ann = terminal(["host", "--listen", "127.0.0.1", "--name", "Ann", "--players", "4", "--pick", "loser"]);
  await ann.shows("Waiting for 3 more");
  const [link] = /http:\S+/.exec(ann.text());
  ann.type("start\r");
  await ann.shows("needs two players");
  const [eve, before] = [guest(link, "Eve"), await seated(link, "Bob")];
  await ann.shows("Waiting for 1 more");
  ann.type("remove eve\r");
  expect([await eve.status, eve.stderr]).toEqual([1, expect.stringContaining("removed you")]);

  before.close();
  await ann.shows(/Bob is away, but will still be in the game/);
  ann.type("remove Bob\r");
  await ann.shows("Bob is no longer here.");
  const bob = terminal(["join", link, "--name", "Bob"]);
  await ann.shows(/Bob is no longer here\.[\s\S]*Bob is here\./);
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

test("a terminal counts down beside what is being typed, and says when it was picked for", slow, async () => {
  const ann = await host(["--timeout", "3"], "rock\n");
  const bob = terminal(["join", ann.link, "--name", "Bob"]);
  await bob.shows("Your move?");
  bob.type("pap");
  await bob.shows(/Your move\? pap +You have \d s left\./);
  await bob.shows(/Picked at random for Bob\./);
});

test("a guest is told when the host was stopped, and is offered no rematch", async () => {
  const ann = await host();
  const bob = terminal(["join", ann.link, "--name", "Bob"]);
  await bob.shows("Your move?");
  signal(ann, "SIGINT");
  expect(await bob.status).toBe(0);
  expect(bob.text()).toContain("The host was stopped");
  expect(bob.text()).not.toContain("Rematch");
});
