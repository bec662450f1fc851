// Which files a bot has, and that none of its changes to them lasts.

import { appendFileSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import { describe, expect, test } from "vitest";
import { rps } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { describeWith, findPython, forClasses } from "../support/tools.ts";
import {
  all,
  always,
  answers,
  arenaIn,
  classAgainstRock,
  folderOf,
  moduleOf,
  notebookOf,
  within,
} from "./support/bots.ts";
import { movesOf, playAsClass, playIn } from "./support/in-process.ts";
import { zipOf } from "./support/zip.ts";

const firstLine = ["start 3 1 rock paper scissors"];
const paper = 'def player(prev_play): return "P"\n';
const scissors = 'def player(prev_play): return "S"\n';

/** A bot that logs the files that it has, and plays rock. */
const lister = `import os
print("has " + " ".join(sorted(os.path.join(folder, name)[2:] for folder, _, names in os.walk(".") for name in names)))
def player(prev_play): return "R"\n`;
/** The same, but it forfeits in round 2, so that the report has its log. */
const failingLister = lister.replace('return "R"', 'return "?" if prev_play else "R"');

/** Plays a tournament, and then each command that it prints. Gives the files that each bot had in both. */
async function filesInArenaAndReplay(cwd, args) {
  const { stdout } = await rps(["arena", ...args, "--rounds", "2", "--matches", "1", ...forClasses], "", { cwd });
  const replayed = [];
  for (const [, command] of stdout.matchAll(/^ +rps (match .*)/gm)) {
    const { events } = await rps([...parseArgsStringToArgv(command), "--json"], "", { cwd });
    replayed.push(/has (.*)/.exec(events[0].logs.a)?.[1]);
  }
  const played = [...stdout.matchAll(/\| has (.*)/g)].map(([, files]) => files);
  return { stdout, played: played.sort(), replayed: replayed.filter(Boolean).sort() };
}

describeWith("Python 3", findPython(), "a bot's files", () => {
  test("in a class, a bot has what was handed in and what --with gives, whatever it imports", async () => {
    const cwd = folderOf({
      ...within("class", {
        "loose.py": `def never():\n    import helper, _solution, sub.bot\n${failingLister}`,
        "helper.py": "",
        "_solution.py": paper,
        "sub/bot.py": failingLister,
        "sub/.settings": "",
        "sub/data/table": "",
        "sub/env/pyvenv.cfg": "",
        "table.csv": "",
        "given.py": paper,
        "course/lib/given.py": paper,
        "course/.hidden": "",
      }),
    });
    const args = ["class", "--with", "class/course", "--against", "cycler"];
    const { stdout, played, replayed } = await filesInArenaAndReplay(cwd, args);
    expect(played).toEqual([".settings bot.py data/table lib/given.py", "lib/given.py loose.py"]);
    expect(replayed).toEqual(played);
    expect(stdout).toMatch(/table\.csv: .*give it and its bot a subfolder/);
    expect(stdout).not.toContain("class/course:");
    expect(stdout).toContain("given.py is just as the course gave it");
  });

  test("a named file has its folder, less hidden files, outputs and the other entrants", async () => {
    const rivals = {
      "a.sh": always("rock"),
      "b.sh": always("rock"),
      "c.sh": always("rock"),
      "field/a": always("rock"),
    };
    const others = { ".env": "", "data/table": "", "out.csv": "bot,mean,low", "unentered.py": paper };
    const cwd = folderOf({ "bot.py": failingLister, ...rivals, ...others });
    const args = ["bot.py", "--against", "a.sh", "b.sh", "c.sh", "field", "--csv", "out.csv"];
    const { stdout, played, replayed } = await filesInArenaAndReplay(cwd, args);
    expect([played, replayed]).toEqual(Array(2).fill(["bot.py data/table unentered.py"]));
    expect(stdout).toContain("--without out.csv '*.sh' field");
  });

  test("under --feedback a named file has only itself, so no feedback holds another's work", async () => {
    const nosy = `import glob\nfor name in glob.glob("*"): print(open(name).read()[-30:])\n${failingLister}`;
    const cwd = folderOf(within("class", { "nosy.py": nosy, "honest.py": `${paper}# PRIVATE`, marks: "PRIVATE" }));
    const args = ["class/nosy.py", "class/honest.py", "--feedback", "out"];
    const { played, replayed } = await filesInArenaAndReplay(cwd, args);
    expect([played, replayed]).toEqual([["nosy.py"], ["nosy.py"]]);
    const feedback = readdirSync(join(cwd, "out")).map((name) => readFileSync(join(cwd, "out", name), "utf8"));
    expect(feedback.join()).toContain("has nosy.py");
    expect(feedback.join()).not.toContain("PRIVATE");
  });

  test("past the limit, a named file has only itself, with a note", async () => {
    const cwd = folderOf({ "bot.py": `import random\n${failingLister}`, "random.py": "oops", film: "" });
    truncateSync(join(cwd, "film"), 600 * 2 ** 20);
    expect((await playIn(cwd, ["bot.py"])).report).toMatchObject({
      forfeits: [{ log: "has bot.py\n" }],
      notes: [{ message: expect.stringContaining("has only itself") }],
    });
  });

  test("--with gives files to every kind of bot, after its own, and they count for --keep", async () => {
    const imports = "from sign import sign\ndef player(prev_play): return sign";
    const cwd = folderOf({
      ...within("class", {
        "loose.py": imports,
        "deep/src/mine.py": imports,
        "own/mine.py": imports,
        "own/sign.py": 'sign = "S"',
        "copy/mine.py": imports,
        "copy/bot.py": scissors,
        "module.js": `import sign from "./sign.json"; ${moduleOf("sign")}`,
      }),
      ...within("course", { "sign.py": 'sign = "P"', "sign.json": '"paper"', "bot.py": scissors }),
    });
    const play = () => playIn(cwd, ["class"], { with: ["course"], keep: "kept" });
    const means = { "loose.py": 10, deep: 10, own: -10, copy: 10, "module.js": 10 };
    expect((await play()).means).toEqual(means);
    writeFileSync(join(cwd, "course/sign.json"), '"rock"');
    expect((await play()).means).toEqual({ ...means, "module.js": 0 });
  });

  test("--with may be repeated, and may come before the bot", async () => {
    const files = { "own/bot.py": 'import a, b\ndef player(prev_play): return "P"', "a.py": "", "b.py": "" };
    expect(await answers(files, ["--with", "a.py", "--with", "b.py", "own/bot.py"], firstLine)).toEqual(["paper"]);
  });

  test.each([
    [".", "every bot could read ., which holds entrants"],
    ["nothing.py", '--with: there is no file "nothing.py"'],
  ])("--with %s is refused", async (path, cause) => {
    await expect(playAsClass({ "a.py": paper }, { with: [path] })).rejects.toThrow(cause);
  });

  test.each([
    ["cmd:sh own/run.sh elsewhere/bot", 'sh "$1"'],
    ["cmd:sh own/run.sh elsewhere", 'sh "$1/bot"'],
    ["cmd:sh -c 'read line; echo $(cat sign)'", ""],
  ])("%s has the files that it names, or else the working folder", async (command, script) => {
    const files = { "own/run.sh": script, "elsewhere/bot": always("paper"), sign: "paper" };
    expect(await movesOf(files, command)).toEqual(["paper"]);
  });

  test("all of them count for --keep, whatever the code calls them, and no others", async () => {
    const bot = '# glob\ndef player(prev_play): return open("level%d" % 1).read()';
    const cwd = folderOf({ "class/a/bot.py": bot, "class/a/level1": "P", "class/b.py": `# glob\n${scissors}` });
    const play = () => playIn(cwd, ["class"], { keep: "kept" });
    expect(await play()).toMatchObject({ means: { a: 10 }, played: ["a v rock", "b.py v rock"] });
    writeFileSync(join(cwd, "class/notes.txt"), "Marks");
    expect(await play()).toMatchObject({ means: { a: 10 }, played: [] });
    writeFileSync(join(cwd, "class/a/level1"), "R");
    expect(await play()).toMatchObject({ means: { a: 0 }, played: ["a v rock"] });
  });

  test("they are fixed before any bot runs, even a trusted one", async () => {
    const cwd = folderOf({ "class/a.py": paper, "field/z.py": scissors });
    appendFileSync(join(cwd, "class/a.py"), `open(${JSON.stringify(join(cwd, "field/z.py"))}, "w").write("(")`);
    expect((await playIn(cwd, ["class"], { against: ["field"], trust: true })).means).toEqual({ "a.py": -10 });
  });

  test("what a bot lacks is a real error, whose cause names --with", async () => {
    const { means, causes } = await playAsClass({
      "honest.py": paper,
      "honest.js": moduleOf('"paper"'),
      "a.py": "import honest\ndef player(prev_play): return honest.player(prev_play)",
      "b.py": 'def player(prev_play): return open("honest.py").read()',
      "c/bot.js": 'export { default } from "../honest.js";',
      "d.js": `import text from "./honest.py?x" with { type: "text" }; ${moduleOf('text && "paper"')}`,
    });
    expect([means, causes]).toEqual([
      { "honest.py": 10, "honest.js": 10 },
      {
        "a.py": expect.stringMatching(/No module named 'honest' \(a.py, line 1\).*--with/),
        "b.py": expect.stringMatching(/FileNotFoundError.*--with/),
        c: expect.stringMatching(/Could not resolve "..\/honest.js".*--with/),
        "d.js": expect.stringMatching(/Could not resolve.*--with/),
      },
    ]);
  });

  test("its own queue.py or json.py comes first, as in Python, but a classmate's doesn't", async () => {
    const bot =
      'import queue, json\ndef player(prev_play): return getattr(queue, "MOVE", "S") + getattr(json, "END", "")';
    const files = { "bot.py": bot, "queue.py": 'MOVE = ""', "json.py": 'END = "P"' };
    expect(await movesOf(files, "bot.py")).toEqual(["paper"]);
    expect((await playAsClass(files)).means).toEqual({ "bot.py": -10 });
  });

  test("a project with a library in a sibling folder is entered whole", async () => {
    const files = {
      "project/bots/a.py": "from lib.signs import sign\ndef player(prev_play): return sign",
      "project/bots/b.py":
        'import sys\nsys.path.append("../lib")\nfrom signs import sign\ndef player(prev): return sign',
      "project/lib/signs.py": 'sign = "P"',
    };
    await expect(movesOf(files, "project/bots/a.py")).rejects.toThrow("--with");
    for (const main of ["bots/a.py", "b"])
      expect(await movesOf(files, "only:project", [], { main })).toEqual(["paper"]);
  });

  test("--main STUDENT=NAME is for one student, by their id or their name, and a wrong one is refused", async () => {
    const files = Object.fromEntries(
      ["doeann_101", "roeben_102", "poecat_103"].flatMap((student) => [
        [`${student}_9001_strategy-1.py`, paper],
        [`${student}_9002_strategy-2.py`, scissors],
      ]),
    );
    const args = ["--main", "strategy.py", "--main", "101=strategy-1.py", "--main", "Roe, Ben=strategy-2.py"];
    expect(await classAgainstRock(files, args)).toMatchObject({
      means: { doeann: 10, roeben: -10 },
      causes: { poecat: expect.stringContaining("strategy-1.py and strategy-2.py") },
    });
    await expect(playAsClass(files, { main: ["104=a.py"] })).rejects.toThrow('the id or the name "104"');
    await expect(playAsClass(files, { main: ["a.py", "101:b.py"] })).rejects.toThrow("only one file can play");
  });

  test("--main says which of a notebook's files plays, and reaches into archives", async () => {
    const files = {
      "cells/hw.ipynb": notebookOf(`%%writefile mine.py\n${paper}`, `%%writefile main.py\n${scissors}`),
      "inner/bot.py": scissors,
      "inner/work.zip": await zipOf({ "later.zip": await zipOf({ "a/mine.py": paper }) }),
    };
    expect((await playAsClass(files, { main: "mine.py" })).means).toEqual({ cells: 10, inner: 10 });
  });

  test("whatever one entrant holds, the rest play", async () => {
    const cwd = folderOf({
      "class/good.py": paper,
      "class/clash.ipynb": notebookOf("%%writefile agent\nnotes", `%%writefile agent/main.py\n${paper}`),
      "class/long.ipynb": notebookOf(`%%writefile ${"x".repeat(300)}.py\n${paper}`),
      "class/nul.ipynb": notebookOf(`%%writefile a\0.py\n${paper}`),
      "class/liar.py": `import os\nos.write(4, b'!note ["helperLast"]\\n!note {\\n!note ["x", "y"]\\n')\n${paper}`,
      "class/linked/bot.py": paper,
      "env/pyvenv.cfg": "",
      "env/large": "",
    });
    truncateSync(join(cwd, "env/large"), 600 * 2 ** 20);
    symlinkSync(join(cwd, "env"), join(cwd, "class/linked/.venv"));
    symlinkSync("..", join(cwd, "class/up"));
    const { means, notes } = await playIn(cwd, ["class"]);
    expect([means, notes]).toEqual([{ "good.py": 10, "liar.py": 10, linked: 10 }, {}]);
  });

  test("a folder that it adds to its path is searched", async () => {
    const bot = 'import sys\nsys.path.insert(0, "lib")\nfrom helper import sign\ndef player(prev_play): return sign';
    expect(await movesOf({ "bot.py": bot, "lib/helper.py": 'sign = "P"' }, "bot.py")).toEqual(["paper"]);
  });

  test("it reads the files beside it as they were, whatever it did in its last match", async () => {
    const bot = `import os, shutil, tempfile, helper
here = os.path.dirname(__file__)
sign = "S" if os.path.exists("new") or os.path.exists(tempfile.gettempdir() + "/t") else open("choice.txt").read() + open(here + "/data/more").read()
for path in ("new", here + "/choice.txt", tempfile.gettempdir() + "/t"): open(path, "w").write("S")
shutil.rmtree("data")
def player(prev_play): return sign`;
    const cwd = folderOf({
      "RPS.py": bot,
      "helper.py": 'open(__file__ + ".ran", "w")',
      "choice.txt": "P",
      "data/more": "",
    });
    const before = readdirSync(cwd, { recursive: true });
    const { report } = await playIn(cwd, ["RPS.py"], { matches: 4 });
    expect([report.pairs[0].mean, readdirSync(cwd, { recursive: true })]).toEqual([10, before]);
    expect(readFileSync(join(cwd, "choice.txt"), "utf8")).toBe("P");
  });
});

describe("a module's folder", () => {
  test("is read from the working folder, and from a helper's own place", async () => {
    const files = {
      "own/bot.ts": `import { readFileSync } from "node:fs"; import { end } from "./lib/helper.ts";
        ${moduleOf('readFileSync("start.txt", "utf8") + end')}`,
      "own/start.txt": "pa",
      "own/lib/helper.ts": `import fs from "fs";
        export const end: string = fs.readFileSync(new URL("p.txt", import.meta.url), "utf8") + fs.readFileSync(__dirname + "/er.txt");`,
      "own/lib/p.txt": "p",
      "own/lib/er.txt": "er",
    };
    expect(await movesOf(files, "own/bot.ts")).toEqual(["paper"]);
  });

  test("nothing is carried between matches, and the originals stay as they were", slow, async () => {
    const places = {
      variable: "let seen; const first = () => !seen && (seen = true);",
      prototype: "const first = () => ![].seen && (Array.prototype.seen = true);",
      console: "const first = () => !console.seen && (console.seen = true);",
      class: "const first = () => !TextEncoder.seen && (TextEncoder.seen = true);",
      global: "const first = () => !globalThis.seen && (globalThis.seen = true);",
      environment: "const first = () => !process.env.SEEN && (process.env.SEEN = 1);",
      file: `import fs from "fs"; const file = import.meta.dirname + "/seen";
        const first = () => fs.readFileSync(file, "utf8") === "0" && !fs.writeFileSync(file, "1");`,
    };
    const botOf = (code) => `${code} const sign = first() ? "paper" : "scissors"; ${moduleOf("sign")}`;
    const bots = Object.fromEntries(Object.entries(places).map(([place, code]) => [`${place}.js`, botOf(code)]));
    const cwd = folderOf({ ...bots, seen: "0" });
    const { means } = await playIn(cwd, Object.keys(bots), { matches: 2 });
    expect([means, readFileSync(join(cwd, "seen"), "utf8")]).toEqual([all(bots, 10), "0"]);
  });

  test("one that was handed in can't remember an earlier match, even through its host", async () => {
    const remembers = `const outside = console.log.constructor("return this")();
      const sign = outside.hasPlayed ? "scissors" : "paper"; outside.hasPlayed = true; ${moduleOf("sign")}`;
    expect((await playAsClass({ "a.js": remembers }, { matches: 2 })).means).toEqual({ "a.js": 10 });
  });
});

test("a script reads and writes beside itself in a copy, and links that loop or break do no harm", async () => {
  const script =
    '#!/bin/sh\nhere=$(dirname "$0")\nsign=$(cat "$here/sign")\necho rock >"$here/sign"\nwhile read line; do echo $sign; done\n';
  const cwd = folderOf({ "own/bot": script, "own/sign": "paper" });
  symlinkSync(".", join(cwd, "own/loop"));
  symlinkSync("nowhere", join(cwd, "own/broken"));
  const { report } = await playIn(cwd, ["own/bot"], { matches: 2 });
  expect([report.pairs[0].mean, readFileSync(join(cwd, "own/sign"), "utf8")]).toEqual([10, "paper"]);
});

test("an output doesn't replace an entrant's file, but does replace an earlier report", async () => {
  const cwd = folderOf({
    "class/a/bot.sh": always("paper"),
    "class/a/table.csv": "1,2",
    "class/b.sh": always("paper"),
  });
  for (const bots of [["class"], ["class/a/bot.sh", "cycler"]]) {
    const { status, stderr } = await arenaIn(cwd, [...bots, "--csv", "class/a/table.csv"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("won't be replaced")]);
  }
  expect(readFileSync(join(cwd, "class/a/table.csv"), "utf8")).toBe("1,2");
  const reports = ["class", "--csv", "class/marks.csv", "--html", "class/report.html"];
  for (const _run of [1, 2]) expect(await arenaIn(cwd, reports)).toMatchObject({ status: 0, report: { leftOut: [] } });
});
