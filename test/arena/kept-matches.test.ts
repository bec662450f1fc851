// Which kept matches stand, and which are played again.
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { defaultLimits } from "../../src/arena/entrant.ts";
import { KeptMatches } from "../../src/arena/node/matches/kept-matches.ts";
import { spock } from "../../src/engine/rules/built-in.ts";
import { scratch } from "../support/rps.ts";
import { chancy, folderOf, moduleOf } from "./support/bots.ts";
import { playIn } from "./support/in-process.ts";
import { planOf, playPlan, standIns } from "./support/stand-ins.ts";

test("a late, edited or reordered entrant costs only its own matches, and the result is that of one run", async () => {
  const cwd = folderOf({ "a/bot": chancy, "b/bot": chancy, "b/data": "", "c/bot": chancy, "d/bot": chancy });
  const play = (names, keep) =>
    playIn(
      cwd,
      [...names].map((name) => `${name}/bot`),
      { against: [], keep, trust: true },
    );
  const pairsIn = ({ played }) => played.map((pair) => pair.replace(/\/bot( v )?/g, "")).join(" ");
  const { report } = await play("abc", "kept");
  expect(await play("abc", "kept")).toMatchObject({ report, played: [] });
  expect(pairsIn(await play("dcba", "kept"))).toBe("ad bd cd");
  appendFileSync(join(cwd, "a/bot"), "# edited");
  writeFileSync(join(cwd, "b/data"), "other data");
  const last = await play("dcba", "kept");
  expect([pairsIn(last), last.report]).toEqual(["ab ac ad bc bd", (await play("dcba")).report]);
});

test("a pupil's data files count by their places", async () => {
  const bot = `import fs from "fs"; ${moduleOf('fs.readFileSync("new/sign", "utf8")')}`;
  const cwd = folderOf({ "class/a/bot.js": bot, "class/a/new/sign": "paper", "class/a/old/sign": "scissors" });
  const mean = async () => (await playIn(cwd, ["class"], { keep: "kept" })).means.a;
  expect(await mean()).toBe(10);
  writeFileSync(join(cwd, "class/a/new/sign"), "scissors");
  writeFileSync(join(cwd, "class/a/old/sign"), "paper");
  expect(await mean()).toBe(-10);
});

test.each([
  ["the same settings", 0, {}],
  ["three matches", 2, { matches: 3 }],
  ["other rules", 1, { rules: spock }],
  ["more rounds", 1, { rounds: 11 }],
  ["other limits", 1, { limits: { ...defaultLimits, move: 2 } }],
  ["another seed", 1, { seed: "other" }],
])("after one match, a run with %s plays %i, and its seed is kept", async (_case, count, settings) => {
  const file = join(scratch(), "kept");
  const bots = standIns({ a: () => "rock", b: () => "paper" });
  const play = async (given) => playPlan(planOf(bots, [], given), { kept: await KeptMatches.open(file, false) });
  await play({});
  expect((await play(settings)).played).toHaveLength(count);
  expect((await KeptMatches.open(file, false)).seed).toBe(settings.seed ?? "1");
});
