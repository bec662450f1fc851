// Which files a bot has, what style it is in, and what is said when it fails.
import { appendFileSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeWith, findPython, findTool } from "../support/tools.ts";
import {
  always,
  answers,
  arena,
  arenaIn,
  classAgainstRock,
  folderOf,
  meansOf,
  moduleOf,
  notebookOf,
} from "./support/bots.ts";

const firstLine = ["start 3 1 rock paper scissors"];
const paper = 'def player(prev_play): return "P"\n';
const scissors = 'def player(prev_play): return "S"\n';
const all = (files, value) => Object.fromEntries(Object.keys(files).map((name) => [name, value]));

/** A bot that logs the files that it has, and crashes. */
const lister = `import os, sys
def player(prev_play):
    sys.exit(" ".join(sorted(os.path.join(folder, name)[2:] for folder, _, names in os.walk(".") for name in names)))\n`;

describeWith("Python 3", findPython(), "a bot's files", () => {
  test("in a class, a loose file has its helpers, and a subfolder has everything", async () => {
    const { causes } = await classAgainstRock({
      "loose.py": `import helper\n${lister}`,
      "helper.py": "from tools import deep",
      "tools/deep.py": "",
      "tools/unused.py": "",
      "sub/bot.py": lister,
      "sub/.settings": "",
      "sub/data/table": "",
      "sub/env/pyvenv.cfg": "",
      "rival.py": paper,
      "table.csv": "",
    });
    expect(causes).toMatchObject({
      "loose.py": expect.stringContaining(" 1. helper.py loose.py tools/deep.py."),
      sub: expect.stringContaining(" 1. .settings bot.py data/table."),
      "helper.py": "it is a helper of loose.py.",
      "table.csv": expect.stringContaining("give it and its bot a subfolder"),
    });
  });

  test("a named file has its folder, less hidden files, outputs and the entrants that it doesn't import", async () => {
    const files = {
      "bot.py": `import partner\n${lister}`,
      "partner.py": paper,
      "rival.py": paper,
      "field/a.py": paper,
    };
    const cwd = folderOf({ ...files, ".env": "", "data/table": "", "out.csv": "bot,mean,low", "unentered.py": paper });
    const { report } = await arenaIn(cwd, ["bot.py", "partner.py", "rival.py", "field", "--csv", "out.csv"]);
    expect(report.forfeits[0].log).toBe("bot.py data/table partner.py unentered.py\n");
  });

  test("past the limit, a named file has only its imports, with a note", async () => {
    const cwd = folderOf({ "bot.py": `import helper\n${lister}`, "helper.py": "", notes: "", film: "" });
    truncateSync(join(cwd, "film"), 600 * 2 ** 20);
    const { report } = await arenaIn(cwd, ["bot.py", "cycler"]);
    expect(report).toMatchObject({
      forfeits: [{ log: "bot.py helper.py\n" }],
      notes: [{ message: expect.stringContaining("only itself and its imports") }],
    });
  });

  test("a command has the files that it names, or else the working folder", async () => {
    const files = { "own/run.sh": 'sh "$1"', "elsewhere/bot": always("paper"), sign: "paper" };
    expect(await answers(files, ["cmd:sh own/run.sh elsewhere/bot"], firstLine)).toEqual(["paper"]);
    expect(await answers(files, ["cmd:sh -c 'read line; echo $(cat sign)'"], firstLine)).toEqual(["paper"]);
  });

  test("all of them count for --keep, whatever the code calls them, and no others", async () => {
    const bot = '# glob\ndef player(prev_play): return open("level%d" % 1).read()';
    const cwd = folderOf({ "class/a/bot.py": bot, "class/a/level1": "P", "class/b.py": `# glob\n${scissors}` });
    async function play() {
      const { report } = await arenaIn(cwd, ["class", "--matches", "1", "--keep", "kept"]);
      return [report.pairs[0].mean, readFileSync(join(cwd, "kept"), "utf8").match(/"key"/g).length];
    }
    expect(await play()).toEqual([-10, 1]);
    writeFileSync(join(cwd, "class/notes.txt"), "Marks");
    expect(await play()).toEqual([-10, 1]);
    writeFileSync(join(cwd, "class/a/level1"), "R");
    expect(await play()).toEqual([10, 2]);
  });

  test("they are fixed before any bot runs, even a trusted one", async () => {
    const cwd = folderOf({ "class/a.py": paper, "field/z.py": scissors });
    appendFileSync(join(cwd, "class/a.py"), `open(${JSON.stringify(join(cwd, "field/z.py"))}, "w").write("(")`);
    const { report } = await arenaIn(cwd, ["class", "--against", "field", "--trust", "--jobs", "1"]);
    expect(meansOf(report)).toEqual({ "class/a.py": -10 });
  });

  test("a bot that imports another entrant is left out", async () => {
    const { means, causes } = await classAgainstRock({
      "honest.py": paper,
      "honest.js": moduleOf('"paper"'),
      "sub/bot.py": paper,
      "a.py": "import honest\ndef player(prev_play): return honest.player(prev_play)",
      "b.py": "from sub import bot\ndef player(prev_play): return bot.player(prev_play)",
      "c/bot.js": 'export { default } from "../honest.js";',
      "d.js": `import text from "./honest.py?x" with { type: "text" }; ${moduleOf('text && "paper"')}`,
    });
    expect([means, causes]).toEqual([
      { "honest.py": 10, "honest.js": 10, sub: 10 },
      {
        "a.py": "it imports honest.py, which is another entrant.",
        "b.py": "it imports sub, which is another entrant.",
        c: "it imports honest.js, which is another entrant.",
        "d.js": "it imports honest.py, which is another entrant.",
      },
    ]);
  });

  test.each(["queue", "json"])("its own %s.py comes first, as in Python, but a classmate's doesn't", async (name) => {
    const files = {
      "bot.py": `import ${name}\ndef player(prev_play): return getattr(${name}, "MOVE", "S")`,
      [`${name}.py`]: 'MOVE = "P"',
    };
    expect(await answers(files, ["bot.py"], firstLine)).toEqual(["paper"]);
    expect((await classAgainstRock(files)).means).toEqual({ "bot.py": -10 });
  });

  test("a library in a sibling folder gets a cause that says what to enter, and that works", async () => {
    const files = {
      "project/bots/a.py": "from lib.signs import sign\ndef player(prev_play): return sign",
      "project/lib/signs.py": 'sign = "P"',
      "other/bots/b.py": 'import sys\nsys.path.append("../lib")\nfrom signs import sign\ndef player(prev): return sign',
      "other/lib/signs.py": 'sign = "P"',
    };
    expect(await answers(files, ["project/bots/a.py"], firstLine)).toContain("Enter project as one bot");
    expect(await answers(files, ["other/bots/b.py"], firstLine)).toContain("Enter other as one bot");
    expect((await classAgainstRock(files)).means).toEqual({ project: 10, other: 10 });
  });

  test("a main name wins, with no extension or farther down", async () => {
    const { means } = await classAgainstRock({
      "a/main": always("paper"),
      "a/first_try.py": scissors,
      "b/hw/bot.py": paper,
      "b/sample_agent.py": scissors,
      "c/main.py": 'while input(): print("paper")',
      "c/first_try.py": scissors,
      "d/mine.py": paper,
      "d/opponents/other.py": scissors,
    });
    expect(means).toEqual({ a: 10, b: 10, c: 10, d: 10 });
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
    const { report } = await arenaIn(cwd, ["class"]);
    expect([meansOf(report), report.notes]).toEqual([
      { "class/good.py": 0, "class/liar.py": 0, "class/linked": 0 },
      [],
    ]);
  });

  test("an output doesn't replace an entrant's file, but does replace an earlier report", async () => {
    const cwd = folderOf({ "class/a/bot.py": paper, "class/a/table.csv": "1,2", "class/b.py": paper });
    for (const bots of [["class"], ["class/a/bot.py", "cycler"]]) {
      const { status, stderr } = await arenaIn(cwd, [...bots, "--csv", "class/a/table.csv"]);
      expect([status, stderr]).toEqual([2, expect.stringContaining("won't be replaced")]);
    }
    expect(readFileSync(join(cwd, "class/a/table.csv"), "utf8")).toBe("1,2");
    const reports = ["class", "--csv", "class/marks.csv", "--html", "class/report.html"];
    for (const _run of [1, 2])
      expect(await arenaIn(cwd, reports)).toMatchObject({ status: 0, report: { leftOut: [] } });
  });
});

describeWith("Python 3", findPython(), "styles and causes", () => {
  test("each of these is read rightly, and plays paper", async () => {
    const files = {
      "input-loop.py": 'while True:\n    input()\n    print("paper")',
      "input-output.py": 'while input():\n    output = "paper"\n    print(output)',
      "global-fcc.py": 'output = "P"\ndef player(prev_play): return output',
      "global-kaggle.py": "output = 1\ndef agent(observation, configuration): return output",
      "contest.py": 'def update(obs): return "P"\noutput = update(input)',
      "elifs.py": `def player(prev_play):\n    if prev_play == 0: pass\n${"    elif prev_play == 1: pass\n".repeat(400)}    return "P"`,
      "ended-input.py": `${paper}try: input()\nexcept EOFError: pass`,
      "exported.py": `from google.colab import drive\ndrive.mount("/content")\nget_ipython().system("pip install x")
from kaggle_environments import make\nenv = make("rps")\ndef agent(obs, conf): return 1\nenv.run([agent, "rock"])\ndisplay(env)`,
      "stdin.js": 'require("node:readline").createInterface(process.stdin).on("line", () => console.log("paper"));',
      "stdin.mjs": 'export const sign = "paper"; process.stdin.on("data", () => console.log(sign));',
      "stdin.cjs": 'const { stdin } = require("node:process"); stdin.on("data", () => console.log("paper"));',
      "guarded.py": 'output = "paper"\nif __name__ == "__main__":\n    while input(): print(output)',
      "exports.cjs": '// No process.stdin here\nmodule.exports = () => ({ choose: () => "paper", observe() {} });',
    };
    expect(await classAgainstRock(files)).toMatchObject({ causes: {}, means: all(files, 10) });
  });

  test("a notebook runs as written, less scaffolding and try-outs", async () => {
    const watchful =
      'seen = []\ndef player(prev_play):\n    seen.append(prev_play)\n    return "S" if seen[0] else "P"\n';
    const files = {
      "tried-out.ipynb": notebookOf(`${watchful}player("R")`),
      "helper.ipynb": notebookOf(watchful, 'def test(): return player("R")', "result = test()", "print(result)"),
      "loop.ipynb": notebookOf(watchful, 'wins = []\nfor i in "RP": wins.append(player(i))', "print(1 / len(wins))"),
      "later-cell.ipynb": notebookOf("def player(prev_play): return MOVE", 'player("")', 'MOVE = "P"'),
      "set-up.ipynb": notebookOf("def player(prev_play): return player.move", 'player.move = "P"'),
      "wrapped.ipynb": notebookOf(
        "def base(obs, conf): return 0",
        "shift = lambda f: lambda a, b: f(a, b) + 1",
        "agent = shift(base)",
      ),
      "redefined.ipynb": notebookOf(paper, "old = player", "def player(prev_play): return old(prev_play)"),
      "self-play.ipynb": notebookOf(
        'table = {0: "R"}\ndef player(prev_play): return table[0]',
        'def train(): table[0] = {"R": "P"}[player("")]\ntrain()',
      ),
      "commands.ipynb": notebookOf(
        paper,
        "ls",
        "cd /content",
        "found = !ls\nprint(found)",
        "move = input()\nprint(player(move))",
      ),
      "training.ipynb": notebookOf(
        "from IPython.display import clear_output\ntable = {}\ndef agent(obs, conf): return table[0]",
        "for i in range(2):\n    table[0] = i\n    clear_output()",
      ),
      "colab.ipynb": notebookOf(
        "from google.colab import drive\ndrive.mount('/content/drive')",
        "pip install kaggle-environments",
        "from kaggle_environments import make\nenv = make('rps')\ndef agent(observation, configuration): return 1",
        "display(env.run([agent, 'rock']))\nenv.render()",
      ),
    };
    const { means, causes } = await classAgainstRock({ ...files, "old.ipynb": '{"nbformat": 3, "worksheets": []}' });
    expect([means, causes]).toEqual([all(files, 10), { "old.ipynb": expect.stringContaining("older format") }]);
  });

  test("a cause gives the real error, and its line", async () => {
    const { causes } = await classAgainstRock({
      "good.py": paper,
      "asks.py": `${paper}name = input("Your name? ")`,
      "insists.py": `${paper}while True:\n    try: int(input())\n    except: pass`,
      "exits.py": `${paper}import sys\nsys.exit(0)`,
      "tests.py": `${paper}import unittest\nunittest.main()`,
      "program.py": "import sys\nfor line in sys.stdin: print(sgin)",
      "program.js": 'process.stdin.on("data", () =>\nconsole.log(sgin));',
    });
    const guard = (what, line) => expect.stringMatching(`${what}.*line ${line}.*if __name__`);
    expect(causes).toEqual({
      "asks.py": guard("asked for input", 2),
      "insists.py": guard("asked for input", 3),
      "exits.py": guard("exited", 3),
      "tests.py": guard("exited", 3),
      "program.py": expect.stringMatching(/NameError.*\(program\.py, line 2\)/),
      "program.js": expect.stringMatching(/ReferenceError.*\(program\.js, line 2\)/),
    });
  });

  test.each([
    ["a function", "def player(prev_play):\n    while True: pass"],
    ["a library", "def player(prev_play):\n    __import__('threading').Event().wait()"],
    ["a program", "input()\nwhile True: pass"],
  ])("a timeout in %s names the line", async (_where, code) => {
    const limits = ["--move-time", ".1", "--time-bank", "1"];
    expect(await answers({ "bot.py": code }, ["bot.py", ...limits], firstLine)).toMatch(/time.*\(bot\.py, line 2\)/);
  });

  test("an agent that returns nothing gets a note", async () => {
    const { report } = await arena({ "bot.py": "def agent(obs, conf): print(1)" }, ["bot.py", "cycler"]);
    expect(report.notes).toEqual([{ bot: "bot.py", message: expect.stringContaining("played rock throughout") }]);
  });
});

describeWith("Java", findTool(["javac"]), "Java's errors and imports", () => {
  test("JAVA_TOOL_OPTIONS hides no error, and a classmate's file hides no class of Java's", async () => {
    const files = {
      "Typo.java": "public class Typo {\npublic static void main(String[] a) { int x }\n}",
      "Scanner.java": "public class Scanner {}",
      "Good.java": `import java.util.*; public class Good { public static void main(String[] a) {
        for (Scanner in = new Scanner(System.in); in.hasNextLine(); in.nextLine()) System.out.println("paper"); } }`,
    };
    expect(await classAgainstRock(files, [], { JAVA_TOOL_OPTIONS: "-Dx=1" })).toMatchObject({
      means: { "Good.java": 10 },
      causes: { "Typo.java": expect.stringContaining("Typo.java:2: error") },
    });
  });

  test("a bot that calls another entrant is left out, whatever classes it declares", async () => {
    const main = "public static void main(String[] a)";
    const { causes } = await classAgainstRock({
      "Good.java": `public class Good { ${main} { System.out.println("paper"); } }`,
      "Thief.java": `public class Thief { class Decoy { class Good {} } ${main} { Good.main(a); } }`,
    });
    expect(causes).toEqual({ "Thief.java": "it imports Good.java, which is another entrant." });
  });
});
