// A teacher's whole job: from a download to marks and feedback.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { rps } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { describeWith, findPython, findTool } from "../support/tools.ts";
import { arenaIn, causesOf, classAgainstRock, column, folderOf, meansOf, moduleOf, within } from "./support/bots.ts";
import { zipOf } from "./support/zip.ts";

const paper = moduleOf('"paper"');
const rock = moduleOf('"rock"');
const read = (...path) => readFileSync(join(...path), "utf8");

const download = async () => ({
  "doeann_101_9001_bot.js": `import { sign } from "./helper.js";\n${moduleOf("sign")}`,
  "doeann_101_9002_helper.js": 'export const sign = "paper";\n',
  "roeben_LATE_102_9003_work-1.zip": await zipOf({ "work/bot.js": paper, "__MACOSX/work/._bot.js": "x" }),
  "Zoé Poe_11_assignsubmission_file/bot.js": { content: paper, forceZip64Format: true },
  "leesam_103_9004_bot.js": rock,
  "leesam_104_9005_essay.pdf": "%PDF",
  "Vi Env_12_assignsubmission_file/bot.js": rock,
  "Vi Env_12_assignsubmission_file/pyvenv.cfg": "home = /usr/bin",
  "No Code_13_assignsubmission_file/__pycache__/bot.pyc": "x",
});

test("a download gives one entrant a student", async () => {
  const name = "work.zip";
  const folder = folderOf({ [name]: await zipOf(await download()), "field/rock.js": rock });
  const { report } = await arenaIn(folder, [name, "--against", "field/rock.js"]);
  expect(meansOf(report)).toEqual({
    [`${name}/doeann`]: 10,
    [`${name}/roeben`]: 10,
    [`${name}/Zoé Poe`]: 10,
    [`${name}/leesam (103)`]: 0,
    [`${name}/Vi Env`]: 0,
  });
  expect(causesOf(report)).toEqual({
    [`${name}/leesam (104)`]: expect.stringContaining("no bot, only essay.pdf."),
    [`${name}/No Code`]: expect.stringContaining("no bot."),
  });
});

test("a download plays the same matches, and keeps them, whatever it is called", slow, async () => {
  const chancy = moduleOf("random.pick(rules.signs)");
  const zip = await zipOf({ "doeann_101_9001_bot.js": chancy, "roeben_102_9002_bot.js": chancy });
  const cwd = folderOf({ "submissions.zip": zip, "submissions (1).zip": zip });
  const curveOf = async (...args) => (await arenaIn(cwd, [...args, "--rounds", "50"])).report.pairs[0].curve;
  const first = await curveOf("submissions.zip", "--keep", "kept");
  const kept = read(cwd, "kept");
  expect(await curveOf("submissions (1).zip")).toEqual(first);
  expect([await curveOf("submissions (1).zip", "--keep", "kept"), read(cwd, "kept")]).toEqual([first, kept]);
});

test("a path in the class's own zip can't leave its student's folder", async () => {
  const zip = await zipOf({ "ann/bot.js": paper, "ben/bot.js": rock, "cat/bot.js": rock, "cat/../ann/bot.js": rock });
  const { report } = await arenaIn(folderOf({ "all.zip": zip }), ["all.zip"]);
  expect(meansOf(report)).toEqual({ "all.zip/ann": 10, "all.zip/ben": -10 });
  expect(causesOf(report)).toEqual({ "all.zip/cat": expect.stringContaining("outside its folder") });
});

test("rps match plays a student from inside the zip", async () => {
  const cwd = folderOf({ "work.zip": await zipOf(await download()) });
  const { events } = await rps(
    ["match", "work.zip/doeann", "work.zip/leesam (103)", "--rounds", "5", "--json", "--trust"],
    "",
    { cwd },
  );
  expect(events.at(-1).return).toBe(5);
});

const marked = {
  "class/ann.js": moduleOf('(console.error("ann thinks"), "paper")'),
  "class/amy.js": paper,
  "class/ben.js": moduleOf('(console.error("ben thinks"), "rock")'),
  "class/cat.js": "export default () => {\n  oops(\n",
};
const marking = ["class", "--rounds", "100", "--csv", "marks.csv", "--feedback", "feedback"];

test("every student has a row, and a file with nothing of another's", async () => {
  const folder = folderOf({ ...marked, "class/dee/main.js": rock, "class/dee/mine.js": paper });
  await arenaIn(folder, [...marking, "--main", "main"]);
  const rows = read(folder, "marks.csv").trim().split(/\r?\n/);
  expect(rows[0]).toMatch(/,rank,name,cause,notes$/);
  expect(rows.slice(1).map((row) => row.split(",").slice(12, 14).join())).toEqual([
    "1,amy.js",
    "1,ann.js",
    "3,ben.js",
    "3,dee",
    ",cat.js",
  ]);
  expect(rows[4]).toContain("main.js was chosen, and not mine.js");
  expect(rows[5]).toContain("cat.js:3");

  const ben = read(folder, "feedback/ben.js.txt").replace(/\s+/g, " ");
  expect(ben).toContain("Your bot is number 3 of 4.");
  expect(ben).toContain("The number after ±");
  expect(ben).toMatch(/It lost most to amy.js \(-100.0 a match\) and ann.js \(-100.0 a match\)\. It always plays rock/);
  expect(ben).toContain("ben thinks");
  expect(ben).not.toContain("ann thinks");
  expect(read(folder, "feedback/ann.js.txt")).toContain("No opponent beat it on average");
  expect(read(folder, "feedback/dee.txt")).toMatch(/and not mine.js. If you meant another, tell/);
  expect(read(folder, "feedback/cat.js.txt")).toMatch(/no rank.*cat.js:3/s);
});

test("a later run replaces its own feedback, in its language, and touches no other file", async () => {
  const folder = folderOf({ ...marked, "feedback/notes.txt": "mine" });
  await arenaIn(folder, marking);
  writeFileSync(join(folder, "feedback/ann-week1.txt"), read(folder, "feedback/ann.js.txt"));
  writeFileSync(join(folder, "feedback/ben.js.txt"), "Well tried");
  rmSync(join(folder, "class/cat.js"));
  const { stderr } = await arenaIn(folder, [...marking, "--lang", "fr", "--matches", "1"]);
  const files = readdirSync(join(folder, "feedback")).filter((name) => name.endsWith(".txt"));
  expect(files.sort()).toEqual([
    "amy.js.txt",
    "ann-week1.txt",
    "ann.js.txt",
    "ben.js (2).txt",
    "ben.js.txt",
    "cat.js.txt",
    "notes.txt",
  ]);
  expect(read(folder, "feedback/ann.js.txt")).toContain("Votre bot est numéro 1 sur 3.");
  // With one match a pair there is no interval, so nothing is said of one.
  expect(read(folder, "feedback/ann.js.txt")).not.toMatch(/±|trop proche/);
  expect(read(folder, "feedback/ben.js.txt")).toBe("Well tried");
  expect(stderr).toContain("ben.js (2).txt");
});

test("feedback is named for its student, however they are entered, and never replaces another's", slow, async () => {
  const files = { "ann/RPS.js": paper, "ben.zip": await zipOf({ "RPS.js": rock }), "cat.js": paper };
  const folder = folderOf({ ...within("class", files), "other/cat.js": rock });
  for (const bots of [["class"], ["class/ann", "class/ben.zip", "class/cat.js"], ["other/cat.js", "class/ann"]])
    await arenaIn(folder, [...bots, "--feedback", "out"]);
  const written = readdirSync(join(folder, "out")).filter((name) => name.endsWith(".txt"));
  expect(Object.fromEntries(written.map((name) => [name, read(folder, "out", name).split("\n")[1]]))).toEqual({
    "ann.txt": "class/ann",
    "ben.zip.txt": "class/ben.zip",
    "cat.js.txt": "class/cat.js",
    "other_cat.js.txt": "other/cat.js",
  });
});

test.runIf(process.platform === "linux")("an output that fails is named, and the others are written", async () => {
  // With the " (2)" that it gets, since a file is in its way, this name leaves no room for that of its draft.
  const long = "\u{1f600}".repeat(60);
  const folder = folderOf({ [`class/${long}.js`]: paper, "class/ben.js": rock, [`feedback/${long}.txt`]: "mine" });
  const outputs = ["--csv", "/dev/full", "--feedback", "feedback", "--html", "report.html"];
  const { status, stderr } = await arenaIn(folder, ["class", ...outputs]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/dev\/full couldn't be written.*\nfeedback\/.*couldn't be/),
  ]);
  expect(read(folder, "feedback/ben.js.txt") + read(folder, "report.html")).toMatch(/number 2 of 2.*Standings/s);
});

test("a bot that keeps hanging is withdrawn, and its matches count for nobody", slow, async () => {
  const hangs = "let n = 0;\nexport default () => ({ choose() { while (n++ > 4); return 'rock'; }, observe() {} });\n";
  const folder = folderOf(within("class", { "ann.js": paper, "ben.js": rock, "hangs.js": hangs }));
  const { report } = await arenaIn(folder, ["class", "--matches", "8", "--move-time", "0.1", "--time-bank", "0.3"]);
  expect(report.standings.map(({ bot, mean, matches }) => [bot, mean, matches])).toEqual([
    ["class/ann.js", 10, 8],
    ["class/ben.js", -10, 8],
  ]);
  expect(causesOf(report)).toEqual({ "class/hangs.js": expect.stringMatching(/withdrawn.*in 3 matches.*round 6/) });
  expect(report).toMatchObject({ partial: false, forfeits: [] });
});

test("a bot whose opponents are all withdrawn still has its row", slow, async () => {
  const hangs = "let n = 0;\nexport default () => ({ choose() { while (n++ > 0); return 'rock'; }, observe() {} });\n";
  const folder = folderOf(within("class", { "ann.js": paper, "hangs.js": hangs }));
  await arenaIn(folder, [...marking, "--matches", "3", "--move-time", "0.1", "--time-bank", "0.3"]);
  expect(read(folder, "marks.csv")).toMatch(/ann\.js,"none of its matches count/);
  expect(read(folder, "feedback/ann.js.txt")).toContain("None of its matches count");
});

test("a missing adapter is named, and no student is blamed", async () => {
  const { status, stderr } = await arenaIn(folderOf(marked), ["class", "--adapter", `"${process.execPath}" mine.js`]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^rps: --adapter: there is no file "mine.js"/)]);
});

test("why it loses names the largest losses, even unsure ones, and then the bot's own habit, once", slow, async () => {
  const reactive = (move) =>
    `export default ({ rules, random }) => { let last = "rock"; return { choose: () => ${move}, observe(_, theirs) { last = theirs; } }; };`;
  const bots = {
    "beats.js": [
      reactive('({ rock: "paper", paper: "scissors", scissors: "rock" })[last]'),
      "always plays what beats its opponent's last sign",
    ],
    "copies.js": [reactive("last"), "always copies its opponent's last sign"],
    "never.js": [
      reactive("random.pick(rules.signs.filter((sign) => sign !== last))"),
      "never copies its opponent's last sign",
    ],
    "two.js": [moduleOf('random.pick(["rock", "paper"])'), "never plays scissors"],
  };
  const folder = folderOf(within("class", column(bots, 0)));
  const against = ["--against", "cycler", "copier", "frequency", "markov", "random"];
  const { report } = await arenaIn(folder, ["class", ...against, "--rounds", "300", "--feedback", "feedback"]);
  const texts = Object.entries(bots).map(([name, [, habit]]) => {
    const text = read(folder, "feedback", `${name}.txt`).replace(/\s+/g, " ");
    expect(text.match(/It [^.]* out of \d+\)/g)).toEqual([expect.stringContaining(`It ${habit}`)]);
    const { worst, worstOpponent } = report.standings.find(({ bot }) => bot.endsWith(name));
    expect(text).toContain(`It lost most to ${worstOpponent} (${worst.toFixed(1)} a match`);
    return text;
  });
  expect(texts.join()).toContain("a match, which could be luck");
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

const adapter = (command, name) => ["--adapter", `${command} "${resolve("examples/adapters", name)}"`];
const python = findPython();

describeWith("Python", python, "the adapter for a Python class", () => {
  const playerOf = (move) =>
    `class Player:\n    def move(self):\n        print("hm")\n        return ${move}\n    def learn(self, mine, theirs):\n        pass\n`;
  const files = async () => ({
    "ann.py": playerOf('"paper"'),
    "ben/hw/player.py": `import choice\n${playerOf("choice.sign")}`,
    "ben/hw/choice.py": 'sign = "paper"\n',
    "cat.zip": await zipOf({ "player.py": playerOf('"scissors"') }),
    "dee.py": playerOf("oops"),
    "eve/base.py": playerOf('"rock"'),
    "eve/a.py": 'import base\nclass Mine(base.Player):\n    def move(self):\n        return "paper"\n',
    "eve/test_a.py": "import missing",
    "fay.py": `${playerOf('"rock"')}class A(Player): pass\nclass B(Player): pass\n`,
    "gus.py": playerOf('"R"'),
    "hal.py": playerOf("[0 for _ in iter(int, 1) if _]"),
  });

  test("plays files, folders and zips", slow, async () => {
    const { means, causes } = await classAgainstRock(await files(), [
      ...adapter(`"${python}"`, "python_class.py"),
      "--time-bank",
      "1",
      "--move-time",
      "0.2",
    ]);
    expect(means).toEqual({ "ann.py": 10, ben: 10, "cat.zip": -10, eve: 10 });
    expect(causes).toEqual({
      "dee.py": expect.stringContaining("oops"),
      "fay.py": expect.stringContaining("Several classes could play: A, B."),
      "gus.py": expect.stringContaining("move() returned 'R'. It must return"),
      "hal.py": "it ran out of time in round 1 (hal.py, line 4).",
    });
  });

  test("is suggested for a file in no known style", async () => {
    const { causes } = await classAgainstRock({ "ann.py": playerOf('"paper"'), "ben.js": paper });
    expect(causes["ann.py"]).toContain("--adapter");
  });

  test("can read a folder that it names, and is given the file of --main", async () => {
    const files = { "class/ann/a": "rock", "class/ann/b": "paper", "class/ben/b": "paper", "course/end": "\n" };
    const own =
      'import sys\nfor line in sys.stdin: sys.stdout.write(open(sys.argv[2]).read() + open(sys.argv[1] + "/end").read())';
    const args = ["class", "--against", "rock.js", "--adapter", `"${python}" own.py course`, "--main", "b"];
    const { report } = await arenaIn(folderOf({ ...files, "own.py": own, "rock.js": rock }), args);
    expect(meansOf(report)).toEqual({ "class/ann": 10, "class/ben": 10 });
  });

  test("counts for --keep", async () => {
    const answering = (sign) => `import sys\nfor line in sys.stdin:\n    print("${sign}", flush=True)\n`;
    const folder = folderOf({
      "class/a.py": "",
      "class/b.py": "",
      "field/rock.js": rock,
      "own.py": answering("paper"),
    });
    const args = ["class", "--against", "field/rock.js", "--adapter", `"${python}" own.py`, "--keep", "kept.jsonl"];
    expect(meansOf((await arenaIn(folder, args)).report)["class/a.py"]).toBe(10);
    writeFileSync(join(folder, "own.py"), answering("scissors"));
    expect(meansOf((await arenaIn(folder, args)).report)["class/a.py"]).toBe(-10);
  });
});

describeWith("a C compiler", findTool(["cc"]), "the adapter for C", () => {
  test("compiles and plays each program", async () => {
    const beatsRock = '#include <stdio.h>\nint main(int n, char **past) { puts(past[1][0] == \'R\' ? "P" : "R"); }\n';
    const { means, causes } = await classAgainstRock(
      { "ann.c": beatsRock, "ben.c": "int main( {" },
      adapter("sh", "c_program.sh"),
    );
    expect(means).toEqual({ "ann.c": 9 });
    expect(causes["ben.c"]).toMatch(/ben\.c:1:\d+: error/);
  });
});
