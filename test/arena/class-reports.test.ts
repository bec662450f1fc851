// A teacher's whole job: from a download to marks and feedback.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { needsPosix, rps } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import {
  always,
  arenaIn,
  causesOf,
  chancy,
  folderOf,
  meansOf,
  moduleOf,
  rockUntilRound4,
  within,
} from "./support/bots.ts";
import { playIn } from "./support/in-process.ts";
import { zipOf } from "./support/zip.ts";

const paper = always("paper");
const rock = always("rock");
const read = (...path) => readFileSync(join(...path), "utf8");

const download = async () => ({
  "doeann_101_9001_bot.js": `import { sign } from "./helper.js";\n${moduleOf("sign")}`,
  "doeann_101_9002_helper.js": 'export const sign = "paper";\n',
  "roeben_LATE_102_9003_work-1.zip": await zipOf({ "work/bot.sh": paper, "__MACOSX/work/._bot.sh": "x" }),
  "Zoé Poe_11_assignsubmission_file/bot.sh": { content: paper, forceZip64Format: true },
  "leesam_103_9004_bot.sh": rock,
  "leesam_104_9005_essay.pdf": "%PDF",
});

test("a download gives one entrant a student", async () => {
  const folder = folderOf({ "work.zip": await zipOf(await download()), rock });
  const { report } = await arenaIn(folder, ["work.zip", "--against", "./rock", "--matches", "1"]);
  expect(meansOf(report)).toEqual(within("work.zip", { doeann: 10, roeben: 10, "Zoé Poe": 10, "leesam (103)": 0 }));
  expect(causesOf(report)).toEqual({ "work.zip/leesam (104)": expect.stringContaining("no bot, only essay.pdf.") });
});

test("a download plays the same matches, and keeps them, whatever it is called", async () => {
  needsPosix("scripts");
  const zip = await zipOf({ "doeann_101_9001_bot.sh": chancy, "roeben_102_9002_bot.sh": chancy });
  const cwd = folderOf({ "submissions.zip": zip, "submissions (1).zip": zip });
  async function play(name, keep) {
    const { report, played } = await playIn(cwd, [name], { rounds: 50, keep });
    return { curves: report.pairs.map(({ curve }) => curve), played };
  }
  const first = await play("submissions.zip", "kept");
  expect(await play("submissions (1).zip")).toEqual(first);
  expect(await play("submissions (1).zip", "kept")).toEqual({ ...first, played: [] });
});

test("rps match plays a student from inside the zip", async () => {
  needsPosix("scripts");
  const cwd = folderOf({ "work.zip": await zipOf(await download()) });
  const { events } = await rps(
    ["match", "work.zip/roeben", "work.zip/leesam (103)", "--rounds", "5", "--json", "--trust"],
    "",
    { cwd },
  );
  expect(events.at(-1).return).toBe(5);
});

const thinking = (name, sign) => `#!/bin/sh\nwhile read line; do echo ${name} thinks >&2; echo ${sign}; done\n`;
const marked = {
  "class/ann.sh": thinking("ann", "paper"),
  "class/amy.sh": paper,
  "class/ben.sh": thinking("ben", "rock"),
  "class/cat.js": "export default () => {\n  oops(\n",
};
const marking = ["class", "--rounds", "100", "--csv", "marks.csv", "--feedback", "feedback"];

test("every student has a row, and a file with nothing of another's", async () => {
  const folder = folderOf({ ...marked, "class/dee/main.sh": rock, "class/dee/mine.sh": paper });
  await arenaIn(folder, [...marking, "--main", "main"]);
  const rows = read(folder, "marks.csv").trim().split(/\r?\n/);
  expect(rows[0]).toMatch(/,rank,name,cause,notes$/);
  expect(rows.slice(1).map((row) => row.split(",").slice(12, 14).join())).toEqual([
    "1,amy.sh",
    "1,ann.sh",
    "3,ben.sh",
    "3,dee",
    ",cat.js",
  ]);
  expect(rows[4]).toContain("main.sh was chosen, and not mine.sh");
  expect(rows[5]).toContain("cat.js:3");

  const ben = read(folder, "feedback/ben.sh.txt").replace(/\s+/g, " ");
  expect(ben).toContain("Your bot is number 3 of 4.");
  expect(ben).toContain("The number after ±");
  expect(ben).toMatch(/It lost most to amy.sh \(-100.0 a match\) and ann.sh \(-100.0 a match\)\. It always plays rock/);
  expect(ben).toContain("ben thinks");
  expect(ben).not.toContain("ann thinks");
  expect(read(folder, "feedback/ann.sh.txt")).toContain("No opponent beat it on average");
  expect(read(folder, "feedback/dee.txt")).toMatch(/and not mine.sh. If you meant another, tell/);
  expect(read(folder, "feedback/cat.js.txt")).toMatch(/no rank.*cat.js:3/s);
});

test.runIf(process.platform === "linux")("an output that fails is named, and the others are written", async () => {
  // With the " (2)" that it gets, since a file is in its way, this name leaves no room for that of its draft.
  const long = "\u{1f600}".repeat(60);
  const folder = folderOf({ [`class/${long}.sh`]: paper, "class/ben.sh": rock, [`feedback/${long}.txt`]: "mine" });
  const outputs = ["--csv", "/dev/full", "--feedback", "feedback", "--html", "report.html"];
  const { status, stderr } = await arenaIn(folder, ["class", ...outputs]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/dev\/full couldn't be written.*\nfeedback\/.*couldn't be/),
  ]);
  expect(read(folder, "feedback/ben.sh.txt") + read(folder, "report.html")).toMatch(/number 2 of 2.*Standings/s);
});

test("a bot that keeps hanging is withdrawn, and its matches count for nobody", slow, async () => {
  const hangs = rockUntilRound4("while :; do :; done");
  const folder = folderOf(within("class", { "ann.sh": paper, "ben.sh": rock, "hangs.sh": hangs }));
  const { report } = await arenaIn(folder, ["class", "--matches", "8", "--move-time", "0.1", "--time-bank", "0.3"]);
  expect(report.standings.map(({ bot, mean, matches }) => [bot, mean, matches])).toEqual([
    ["class/ann.sh", 10, 8],
    ["class/ben.sh", -10, 8],
  ]);
  expect(causesOf(report)).toEqual({ "class/hangs.sh": expect.stringMatching(/withdrawn.*in 3 matches.*round 4/) });
  expect(report).toMatchObject({ partial: false, forfeits: [] });
});

test("a bot whose opponents are all withdrawn still has its row", slow, async () => {
  const hangs = rockUntilRound4("while :; do :; done");
  const folder = folderOf(within("class", { "ann.sh": paper, "hangs.sh": hangs }));
  await arenaIn(folder, [...marking, "--matches", "3", "--move-time", "0.1", "--time-bank", "0.3"]);
  expect(read(folder, "marks.csv")).toMatch(/ann\.sh,"none of its matches count/);
  expect(read(folder, "feedback/ann.sh.txt")).toContain("None of its matches count");
});

test("rps match ends with each side's habits", async () => {
  const match = ["match", "beat-last", "random", "--seed", "1"];
  const { habits } = (await rps([...match, "--json"])).events.at(-1);
  expect(habits.a.length).toBeGreaterThan(0);
  expect(habits.b).toEqual([]);
  expect((await rps(match)).stdout).toMatch(
    /Habits of beat-last, in this match only:.*what beats its opponent's last sign \(999 times out of 999\).*Habits of random, in this match only:\s+No habit stands out/s,
  );
});
