// Which style a file is in, and what of it is run. Each table is played as a class, against rock.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { describeWith, findPython, findTool } from "../support/tools.ts";
import { all, classAgainstRock, notebookOf } from "./support/bots.ts";
import { playAsClass, trusted } from "./support/in-process.ts";
import { tarOf } from "./support/zip.ts";

const paper = 'def player(prev_play): return "P"\n';

describeWith("Python 3", findPython(), "scripts and notebooks", () => {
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
      "obs.py": 'import sys\ndef choose(obs): return "paper"\nfor line in sys.stdin: print(choose(line))',
      "guarded.py": 'output = "paper"\nif __name__ == "__main__":\n    while input(): print(output)',
      "exports.cjs": '// No process.stdin here\nmodule.exports = () => ({ choose: () => "paper", observe() {} });',
    };
    expect(await playAsClass(files, trusted)).toMatchObject({ means: all(files, 10) });
  });

  test("a .py file loses only whole lines of scaffolding, with a note", async () => {
    const files = {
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
    };
    const { means, causes, notes } = await playAsClass(files, trusted);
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
    const old = '{"nbformat": 3, "worksheets": []}';
    const { means, causes } = await playAsClass({ ...files, "old.ipynb": old }, trusted);
    expect([means, causes]).toEqual([all(files, 10), { "old.ipynb": expect.stringContaining("older format") }]);
  });

  test("the sound ones play, and the rest are left out with their causes", slow, async () => {
    const agent = "def agent(observation, configuration):\n    return 1\n";
    const files = {
      "good.py": paper,
      "subfolder/bot.py": `from helpers import sign\ndef player(prev_play): return sign`,
      "subfolder/helpers.py": 'sign = "P"',
      "nested/project/RPS.py": paper,
      "nested/project/main.py": "from RPS import player\nprint(player(input()))",
      "cell.py": `%%writefile entry.py\n${agent}`,
      "written.ipynb": notebookOf(
        "!pip install x",
        "%%writefile lib.py\nsign = 1",
        "%%writefile submission.py\nfrom lib import sign\ndef agent(obs): return sign",
        "%%writefile other.py\ndef agent(obs): return 0",
        "make('rps').run()",
      ),
      "plain.ipynb": notebookOf("%matplotlib inline\nimport not_installed", paper, "plot(play(player))"),
      "submission.tar.gz": tarOf({
        "main.py":
          "from parts.sign import sign\ndef agent(obs): return sign * len(open('/kaggle_simulations/agent/sign').read())",
        "parts/sign.py": "sign = int(open('sign').read())",
        sign: "1",
      }),
      "project/src/mine.py": 'def player(prev_play): return open("../data/" + "".join("ngis"[::-1])).read()',
      "project/data/sign": "P",
      "project/vite.config.js": "export default {}",
      "doubtful/main.py": 'def Player(prev_play): return "S"',
      "spars.ipynb": notebookOf(
        "%%capture\nfiles = !ls\nimport math",
        "def agent(obs): return math.ceil(0.5)",
        "def rock_agent(obs): return 0",
        "%%writefile rock.py\ndef agent(obs): return 0",
      ),
      "random.py": "",
      "chancy.py": 'import random\nplayer = lambda prev_play: random.choice("P")',
      "typo.py": 'def player(prev_play)\n    return "R"',
      "word.py": 'def player(prev_play): return "rock"',
      "crash.py": "def player(prev_play):\n    return sgin",
      "helpers.py": "def beats(a, b): return a > b",
      "needy/bot.py": `import model\n${paper}`,
      "needy/model.py": "import not_installed",
    };
    const { means, causes, notes } = await playAsClass(files);
    const playing = ["good.py", "subfolder", "nested", "cell.py", "written.ipynb", "plain.ipynb", "submission.tar.gz"];
    playing.push("project", "spars.ipynb", "chancy.py");
    expect(causes).toEqual({
      "typo.py": expect.stringMatching(/^it doesn't parse \(line 1: [^)]*\)\.$/),
      "word.py": expect.stringContaining('It must give "R", "P" or "S".'),
      "crash.py": expect.stringMatching(/NameError: .*sgin.* \(crash\.py, line 2\)\.$/),
      doubtful: expect.stringMatching(/^main\.py: it has no "player" function/),
      "random.py": "the file is empty.",
      "helpers.py": expect.stringContaining("no known style"),
      needy: expect.stringMatching(/^bot\.py: .*No module named 'not_installed' \(model\.py, line 1\)/),
    });
    expect(means).toEqual(Object.fromEntries(playing.map((name) => [name, 10])));
    expect(notes["written.ipynb"]).toContain("submission.py was chosen, and not other.py");
  });
});

describeWith("Java", findTool(["javac"]), "Java files", () => {
  test("those that speak the protocol play, under any file name", slow, async () => {
    const copier = readFileSync(join(root, "examples/Copier.java"), "utf8");
    const { means, causes } = await classAgainstRock({
      "Copier (1).java": `\ufeff${copier.replaceAll("\n", "\r\n")}`,
      "pupil/src/school/Copier.java": `// The public class must\npackage school;\n${copier.replace(/println\(.*\)/, "println(Signs.best())")}`,
      "pupil/src/school/Signs.java": 'package school; class Signs { static String best() { return "paper"; } }',
      "Empty.java": "public class Empty {}",
      "Typo.java": copier.replace("flush();", "flush()"),
    });
    expect(means).toEqual({ pupil: 10, "Copier (1).java": 0 });
    expect(causes).toEqual({
      "Empty.java": expect.stringContaining("no main method"),
      "Typo.java": expect.stringMatching(/doesn't compile\. Typo\.java:11: /),
    });
  });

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
