// Which marks are given, which are left blank, and what the teacher is told to check.
import { expect, test } from "vitest";
import { describeWith, hasSandbox } from "../support/tools.ts";
import { afterScissors, always, folderOf, moduleOf, within } from "./support/bots.ts";
import { markIn, trusted } from "./support/in-process.ts";

const opponents = { stone: always("rock"), blade: always("scissors") };
const against = ["./stone", "./blade"];
const classOf = (students, others = opponents) => folderOf({ ...others, ...within("class", students) });
const marksOf = async (students, options) =>
  (await markIn(classOf(students), against, { ...trusted, ...options })).marks;

describeWith("bubblewrap", hasSandbox, "in the sandbox", () => {
  test("a bot that lacked the network is left blank, and only its match is played again", async () => {
    const cwd = classOf({ online: afterScissors("echo Network is unreachable >&2; exit 1"), sound: always("paper") });
    const { online } = (await markIn(cwd, against, { keep: "kept" })).marks;
    expect([online.results.get("stone").percent, online.points]).toEqual([100, undefined]);
    expect((await markIn(cwd, against, { keep: "kept" })).played).toEqual(["./blade v online"]);
  });
});

test("no student vanishes for being in a virtual environment, or for having an opponent's name", async () => {
  const students = { "venv/bot.js": moduleOf('"paper"'), "venv/pyvenv.cfg": "", stone: always("paper") };
  const { marks } = await markIn(classOf(students), against);
  const rows = Object.values(marks).map(({ name, results, points }) => [name, results.get("stone").percent, points]);
  expect(rows).toEqual([
    ["stone", 100, 50],
    ["venv", 100, 50],
  ]);
});

test("an opponent's forfeit leaves the mark blank, and nothing but ties is no pass", async () => {
  const cwd = classOf({ a: always("paper"), b: always("scissors") }, { frail: afterScissors("exit 3") });
  const { a, b } = (await markIn(cwd, ["./frail"], { pass: 0 })).marks;
  expect([a.results.get("frail").percent, a.points, a.check]).toEqual([null, 0, ""]);
  expect([b.results.size, b.points]).toEqual([0, undefined]);
  expect(b.check).toContain("frail: it crashed (exit 3) in round 2");
});

test("a 0 is blank if the wrong file may have played, and a harmless error in a log is no doubt", async () => {
  const students = {
    "full/bot": afterScissors("echo rock; continue"),
    "full/helper.c": "int main;",
    "half/bot": always("paper"),
    "half/helper.c": "int main;",
    "none/bot": always("scissors"),
    "none/real.c": "int main;",
    "told/bot": always("scissors"),
    "told/helper.c": "int main;",
    quiet: `#!/bin/sh\ncat model\nfor round in 1 2 3 4 5; do read line; sleep 0.05; echo paper; done\nexit 1\n`,
    noisy: `#!/bin/sh\ncat model\n${afterScissors("echo Oops >&2; exit 1")}`,
  };
  expect(await marksOf(students, { main: "told=bot" })).toMatchObject({
    full: { points: 100, check: "" },
    half: { points: 50, check: expect.stringContaining("helper.c") },
    none: { points: undefined, check: expect.stringMatching(/wrong file may have played.*real\.c/) },
    told: { points: 0, check: "" },
    quiet: { points: 0, check: expect.not.stringContaining("--with") },
    noisy: { points: 50, check: expect.not.stringContaining("--with") },
  });
});

test("if two entrants have one id, neither is marked", async () => {
  const names = ["doeann_101_9001_bot", "roeann_101_9002_bot", "poecat_103_9003_bot"];
  const unmarked = { points: undefined, check: expect.stringContaining("the same id, 101") };
  expect(await marksOf(Object.fromEntries(names.map((name) => [name, always("paper")])))).toMatchObject({
    doeann: unmarked,
    roeann: unmarked,
    poecat: { points: 50 },
  });
});

test("our library's code is noted, but not its types", async () => {
  const marks = await marksOf({
    "code.js": 'import { bots } from "rps-console"; export default bots.copier;',
    "types.ts": `import type { Sign } from "rps-console"; ${moduleOf('"paper" as Sign')}`,
  });
  expect([marks["code.js"].check, marks["types.ts"].check]).toEqual([
    expect.stringContaining("code from rps-console"),
    "",
  ]);
});
