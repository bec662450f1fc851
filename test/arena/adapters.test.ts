// --adapter, and the two adapters that come as examples.
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { slow } from "../support/slow.ts";
import { describeWith, findPython, findTool } from "../support/tools.ts";
import { always, arenaIn, folderOf, meansOf } from "./support/bots.ts";
import { playAsClass, playIn } from "./support/in-process.ts";
import { zipOf } from "./support/zip.ts";

const adapter = (command, name) => `${command} "${resolve("examples/adapters", name)}"`;
const python = findPython();

test("a missing adapter is named, and no student is blamed", async () => {
  const { status, stderr } = await arenaIn(folderOf({ "class/a.py": "" }), [
    "class",
    "--adapter",
    `"${process.execPath}" mine.js`,
  ]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^rps: --adapter: there is no file "mine.js"/)]);
});

describeWith("Python", python, "the adapter for a Python class", () => {
  const playerOf = (move) =>
    `class Player:\n    def move(self):\n        print("hm")\n        return ${move}\n    def learn(self, mine, theirs):\n        pass\n`;
  const forClass = adapter(`"${python}"`, "python_class.py");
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
  });

  test("plays files, folders and zips", async () => {
    const { means, causes } = await playAsClass(await files(), { adapter: forClass });
    expect(means).toEqual({ "ann.py": 10, ben: 10, "cat.zip": -10, eve: 10 });
    expect(causes).toEqual({
      "dee.py": expect.stringContaining("oops"),
      "fay.py": expect.stringContaining("Several classes could play: A, B."),
      "gus.py": expect.stringContaining("move() returned 'R'. It must return"),
    });
  });

  test("can be told which one plays", async () => {
    const classOf = (name, sign) =>
      `class ${name}:\n    def move(self): return "${sign}"\n    def learn(self, mine, theirs): pass\n`;
    const files = {
      "a.py": classOf("Bot", "rock") + classOf("Mine", "paper"),
      "b.py": classOf("Ours", "paper") + classOf("Other", "rock"),
      "c.py": classOf("Bot", "paper"),
    };
    const { means, causes } = await playAsClass(files, { adapter: `${forClass} Mine Ours` });
    expect([means, causes]).toEqual([
      { "a.py": 10, "b.py": 10 },
      { "c.py": expect.stringContaining("is called Mine or Ours") },
    ]);
  });

  test("names the line at which a bot ran out of time", slow, async () => {
    const files = { "hal.py": playerOf("[0 for _ in iter(int, 1) if _]") };
    const { causes } = await playAsClass(files, { adapter: forClass, timeBank: 1, moveTime: 0.2 });
    expect(causes).toEqual({ "hal.py": "it ran out of time in round 1 (hal.py, line 4)." });
  });

  test("can read a folder that it names, and is given the file of --main", async () => {
    const files = { "class/ann/a": "rock", "class/ann/b": "paper", "class/ben/b": "paper", "course/end": "\n" };
    const own =
      'import sys\nfor line in sys.stdin: sys.stdout.write(open(sys.argv[2]).read() + open(sys.argv[1] + "/end").read())';
    const args = [
      "class",
      "--against",
      "./rock",
      "--matches",
      "1",
      "--adapter",
      `"${python}" own.py course`,
      "--main",
      "b",
    ];
    const { report } = await arenaIn(folderOf({ ...files, "own.py": own, rock: always("rock") }), args);
    expect(meansOf(report)).toEqual({ "class/ann": 10, "class/ben": 10 });
  });

  test("counts for --keep", async () => {
    const answering = (sign) => `import sys\nfor line in sys.stdin:\n    print("${sign}", flush=True)\n`;
    const folder = folderOf({ "class/a.py": "", "own.py": answering("paper") });
    const play = () => playIn(folder, ["class"], { adapter: `"${python}" own.py`, keep: "kept.jsonl" });
    expect((await play()).means).toEqual({ "a.py": 10 });
    writeFileSync(join(folder, "own.py"), answering("scissors"));
    expect((await play()).means).toEqual({ "a.py": -10 });
  });
});

describeWith("a C compiler", findTool(["cc"]), "the adapter for C", () => {
  test("compiles and plays each program", async () => {
    const beatsRock = '#include <stdio.h>\nint main(int n, char **past) { puts(past[1][0] == \'R\' ? "P" : "R"); }\n';
    const { means, causes } = await playAsClass(
      { "ann.c": beatsRock, "ben.c": "int main( {" },
      { adapter: adapter("sh", "c_program.sh") },
    );
    expect(means).toEqual({ "ann.c": 9 });
    expect(causes["ben.c"]).toMatch(/ben\.c:1:\d+: error/);
  });
});
