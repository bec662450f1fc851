// Which files a bot has, what style it is in, and what is said when it fails.

import { appendFileSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import { expect, test } from "vitest";
import { rps } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { describeWith, findPython, findTool, forClasses } from "../support/tools.ts";
import {
  all,
  always,
  answers,
  arenaIn,
  classAgainstRock,
  folderOf,
  meansOf,
  moduleOf,
  notebookOf,
  within,
} from "./support/bots.ts";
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
    const { report } = await arenaIn(cwd, ["bot.py", "cycler"]);
    expect(report).toMatchObject({
      forfeits: [{ log: "has bot.py\n" }],
      notes: [{ message: expect.stringContaining("has only itself") }],
    });
  });

  test("--with gives files to every kind of bot, after its own, and they count for --keep", slow, async () => {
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
      "rock.js": moduleOf('"rock"'),
    });
    const args = ["class", "--with", "course", "--against", "rock.js", "--keep", "kept", "--matches", "1"];
    const means = within("class", { "loose.py": 10, deep: 10, own: -10, copy: 10, "module.js": 10 });
    expect(meansOf((await arenaIn(cwd, args)).report)).toEqual(means);
    writeFileSync(join(cwd, "course/sign.json"), '"rock"');
    expect(meansOf((await arenaIn(cwd, args)).report)).toEqual({ ...means, "class/module.js": 0 });
  });

  test("--with may be repeated, and may come before the bot", async () => {
    const files = { "own/bot.py": 'import a, b\ndef player(prev_play): return "P"', "a.py": "", "b.py": "" };
    expect(await answers(files, ["--with", "a.py", "--with", "b.py", "own/bot.py"], firstLine)).toEqual(["paper"]);
  });

  test.each([
    [".", "every bot could read ., which holds entrants"],
    ["nothing.py", '--with: there is no file "nothing.py"'],
  ])("--with %s is refused", async (path, cause) => {
    const { status, stderr } = await arenaIn(folderOf({ "class/a.py": paper }), ["class", "--with", path]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });

  test("a command has the files that it names, or else the working folder", async () => {
    const files = { "own/run.sh": 'sh "$1"', "elsewhere/bot": always("paper"), sign: "paper" };
    expect(await answers(files, ["cmd:sh own/run.sh elsewhere/bot"], firstLine)).toEqual(["paper"]);
    expect(await answers(files, ["cmd:sh -c 'read line; echo $(cat sign)'"], firstLine)).toEqual(["paper"]);
    expect(
      await answers({ ...files, "own/run.sh": 'sh "$1/bot"' }, ["cmd:sh own/run.sh elsewhere"], firstLine),
    ).toEqual(["paper"]);
  });

  test("all of them count for --keep, whatever the code calls them, and no others", slow, async () => {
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

  test("what a bot lacks is a real error, whose cause names --with", async () => {
    const { means, causes } = await classAgainstRock({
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
    expect(await answers(files, ["bot.py"], firstLine)).toEqual(["paper"]);
    expect((await classAgainstRock(files)).means).toEqual({ "bot.py": -10 });
  });

  test("a project with a library in a sibling folder is entered whole", async () => {
    const files = {
      "project/bots/a.py": "from lib.signs import sign\ndef player(prev_play): return sign",
      "project/bots/b.py":
        'import sys\nsys.path.append("../lib")\nfrom signs import sign\ndef player(prev): return sign',
      "project/lib/signs.py": 'sign = "P"',
    };
    expect(await answers(files, ["project/bots/a.py"], firstLine)).toContain("--with");
    for (const main of ["bots/a.py", "b"])
      expect(await answers(files, ["only:project", "--main", main, ...forClasses], firstLine)).toEqual(["paper"]);
  });

  test("--main STUDENT=NAME is for one student, by their id or their name, and a wrong one is refused", async () => {
    const files = Object.fromEntries(
      ["doeann_101", "roeben_102", "poecat_103"].flatMap((student) => [
        [`${student}_9001_strategy-1.py`, paper],
        [`${student}_9002_strategy-2.py`, scissors],
      ]),
    );
    const mains = ["strategy.py", "101=strategy-1.py", "Roe, Ben=strategy-2.py"].flatMap((main) => ["--main", main]);
    expect(await classAgainstRock(files, mains)).toMatchObject({
      means: { doeann: 10, roeben: -10 },
      causes: { poecat: expect.stringContaining("strategy-1.py and strategy-2.py") },
    });
    await expect(classAgainstRock(files, ["--main", "104=a.py"])).rejects.toThrow('the id or the name "104"');
    await expect(classAgainstRock(files, ["--main", "a.py", "--main", "101:b.py"])).rejects.toThrow(
      "only one file can play",
    );
  });

  test("--main says which of a notebook's files plays, and reaches into archives", async () => {
    const files = {
      "cells/hw.ipynb": notebookOf(`%%writefile mine.py\n${paper}`, `%%writefile main.py\n${scissors}`),
      "inner/bot.py": scissors,
      "inner/work.zip": await zipOf({ "later.zip": await zipOf({ "a/mine.py": paper }) }),
    };
    expect((await classAgainstRock(files, ["--main", "mine.py"])).means).toEqual({ cells: 10, inner: 10 });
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
  test("each of these is read rightly, and plays paper", slow, async () => {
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
      "obs.py": 'import sys\ndef choose(obs): return "paper"\nfor line in sys.stdin: print(choose(line))',
      "guarded.py": 'output = "paper"\nif __name__ == "__main__":\n    while input(): print(output)',
      "exports.cjs": '// No process.stdin here\nmodule.exports = () => ({ choose: () => "paper", observe() {} });',
    };
    expect(await classAgainstRock(files)).toMatchObject({ causes: {}, means: all(files, 10) });
  });

  test("a .py file loses only whole lines of scaffolding, with a note", slow, async () => {
    const { means, causes, notes } = await classAgainstRock({
      "magic.py": `%%writefile bot.py\n!pip install x\n${paper}from google.colab import drive\nget_ipython().system("ls")`,
      "modulo.py":
        'n = 3\nsign = "RPS"[(1\n%n)]\ntext = """\n!ls\n"""\ndef player(prev_play): return sign if "!ls" in text else "S"',
      "negation.py": `flip = True\nflip = !flip\n${paper}`,
      "question.py": `${paper}player?`,
      "path.py": 'def player(prev_play): return "P" if len("/kaggle_simulations/agent") > 5 else "R"',
      "kaggle.py": 'def agent(obs, conf): return len("/kaggle_simulations/agent")',
      "display.py": 'display(1)\ndef player(prev_play): return display(prev_play) or "P"',
      "raises.py": `from kaggle_environments import make\nenv = make("rps")\n${paper}raise SystemExit(env)`,
      "prose.py": `cd is short for compact disc, you know\n${paper}`,
      "empty-first.py": 'def player(prev_play): return prev_play and "P"',
      "none-first.py": 'def player(prev_play):\n    if prev_play: return "P"',
      "always-none.py": 'def player(prev_play): print("P")',
    });
    expect(means).toEqual({
      "magic.py": 10,
      "modulo.py": 10,
      "path.py": 10,
      "kaggle.py": 10,
      "empty-first.py": 9,
      "none-first.py": 9,
    });
    expect(causes).toEqual({
      "negation.py": expect.stringContaining("doesn't parse (line 2"),
      "display.py": expect.stringMatching(/NameError.*display.*line 2/),
      "raises.py": expect.stringMatching(/NameError.*line 4.*left out, on line 2/),
      "question.py": expect.stringContaining("doesn't parse (line 2"),
      "prose.py": expect.stringContaining("doesn't parse (line 1"),
      "always-none.py": expect.stringContaining("returned nothing (None), in place of a move, in round 2"),
    });
    expect(notes).toEqual({
      "magic.py": "a notebook's scaffolding was left out, on lines 1, 2, 4 and 5.",
      "kaggle.py": expect.stringContaining("taken to mean its own folder"),
      "empty-first.py": expect.stringContaining("first answer was empty"),
      "none-first.py": expect.stringContaining("first answer was empty"),
    });
  });

  test("a notebook runs as written, less scaffolding and try-outs", slow, async () => {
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

  test("a timeout names the line, in a function, a library or a program", slow, async () => {
    const files = {
      "function.py": "def player(prev_play):\n    while True: pass",
      "library.py": "def player(prev_play):\n    __import__('threading').Event().wait()",
      "program.py": "input()\nwhile True: pass",
    };
    const limits = ["--move-time", ".1", "--time-bank", ".6", "--jobs", "3"];
    const { stderr } = await arenaIn(folderOf(files), [...Object.keys(files), ...limits]);
    for (const name of Object.keys(files)) expect(stderr).toMatch(new RegExp(`time.*\\(${name}, line 2\\)`));
  });
});

describeWith("Java", findTool(["javac"]), "Java's errors and imports", () => {
  test("JAVA_TOOL_OPTIONS hides no error, and a classmate's class is out of reach", slow, async () => {
    const files = {
      "Typo.java": "public class Typo {\npublic static void main(String[] a) { int x }\n}",
      "Scanner.java": "public class Scanner {}",
      "Good.java": `import java.util.*; public class Good { public static void main(String[] a) {
        for (Scanner in = new Scanner(System.in); in.hasNextLine(); in.nextLine()) System.out.println("paper"); } }`,
      "Thief.java": "public class Thief { public static void main(String[] a) { Good.main(a); } }",
    };
    expect(await classAgainstRock(files, [], { JAVA_TOOL_OPTIONS: "-Dx=1" })).toMatchObject({
      means: { "Good.java": 10 },
      causes: {
        "Typo.java": expect.stringContaining("Typo.java:2: error"),
        "Thief.java": expect.stringMatching(/cannot find symbol.*--with/),
      },
    });
  });
});
