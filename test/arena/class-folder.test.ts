// Bots' files and folders as people bring them.

import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Header } from "tar";
import { describe, expect, test } from "vitest";
import { root, rps } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { describeWith, findPython, findTool, forClasses } from "../support/tools.ts";
import {
  all,
  answers,
  arena,
  arenaIn,
  causesOf,
  column,
  folderOf,
  meansOf,
  moduleOf,
  notebookOf,
  within,
} from "./support/bots.ts";
import { tarOf } from "./support/zip.ts";

const start = "start 3 1 rock paper scissors";
const paper = 'def player(prev_play): return "P"\n';
const rock = { "rock.js": moduleOf('"rock"') };

/** An archive of one empty entry, which may be of any kind and claim any size. */
function archiveClaiming(fields) {
  const header = new Header({ type: "File", size: 0, mode: 0o644, ...fields });
  header.encode();
  return gzipSync(Buffer.concat([header.block, Buffer.alloc(1024)]));
}

describe("a module's folder", () => {
  test("is read from the working folder, and from a helper's own place", async () => {
    const files = {
      ...rock,
      "own/bot.ts": `import { readFileSync } from "node:fs"; import { end } from "./lib/helper.ts";
        ${moduleOf('readFileSync("start.txt", "utf8") + end')}`,
      "own/start.txt": "pa",
      "own/lib/helper.ts": `import fs from "fs";
        export const end: string = fs.readFileSync(new URL("p.txt", import.meta.url), "utf8") + fs.readFileSync(__dirname + "/er.txt");`,
      "own/lib/p.txt": "p",
      "own/lib/er.txt": "er",
    };
    expect((await arena(files, ["own/bot.ts", "rock.js"])).report.pairs[0].mean).toBe(10);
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
    const cwd = folderOf({ ...rock, ...bots, seen: "0" });
    const { report } = await arenaIn(cwd, [...Object.keys(bots), "--against", "rock.js"]);
    expect([meansOf(report), readFileSync(join(cwd, "seen"), "utf8")]).toEqual([all(bots, 10), "0"]);
  });
});

describe("a class of modules", () => {
  test("beginners' mistakes get advice, and none of our stack", slow, async () => {
    const files = {
      "class/good.js": moduleOf('"paper"'),
      "class/function.js": 'export default function () { return "rock"; }',
      "class/object.js": 'export default { choose: () => "rock" };',
      "class/class.ts": 'export default class { choose() { return "rock"; } }',
      "class/letter.js": moduleOf('"R"'),
      "class/nothing.js": moduleOf("undefined"),
      "class/throws.ts": `// A typo\n${moduleOf("sgin")}`,
      "class/empty.js": "",
      "class/_draft.js": moduleOf('"rock"'),
      "class/work.zip": "PK",
      "class/two/a.js": moduleOf('"rock"'),
      "class/two/b.js": moduleOf('"rock"'),
      "class/broken/src/bot.ts": "export default (",
      "class/.DS_Store": "",
      "class/spars/mine.js": "export default (",
      "class/spars/opponent.js": moduleOf('"rock"'),
      "class/saved.js.txt": "",
    };
    const { report, status } = await arena({ ...files, ...rock }, ["class", "--against", "rock.js"]);
    const factory = expect.stringContaining("must be a function that makes a bot");
    expect([status, meansOf(report)]).toEqual([0, { "class/good.js": 10 }]);
    expect(causesOf(report)).toEqual({
      "class/function.js": factory,
      "class/object.js": factory,
      "class/class.ts": factory,
      "class/letter.js": expect.stringMatching(/answered "R".*such as "rock"/),
      "class/nothing.js": expect.stringContaining('answered "undefined"'),
      "class/throws.ts": expect.stringMatching(/ReferenceError: sgin is not defined \(throws\.ts, line 2\)\.$/),
      "class/empty.js": "the file is empty.",
      "class/_draft.js": expect.stringContaining("starts with _"),
      "class/work.zip": expect.stringContaining("damaged, or was cut short"),
      "class/spars": expect.stringContaining("several bots: mine.js and opponent.js"),
      "class/saved.js.txt": expect.stringContaining("Rename it to saved.js"),
      "class/two": expect.stringContaining("several bots: a.js and b.js"),
      "class/broken": expect.stringMatching(/^src\/bot\.ts: it doesn't compile/),
    });
  });

  test("one that was handed in can't remember an earlier match, even through its host", async () => {
    const remembers = `const outside = console.log.constructor("return this")();
      const sign = outside.hasPlayed ? "scissors" : "paper"; outside.hasPlayed = true; ${moduleOf("sign")}`;
    const { report } = await arena({ "class/a.js": remembers, ...rock }, ["class", "--against", "rock.js"]);
    expect(meansOf(report)).toEqual({ "class/a.js": 10 });
  });

  test("one pupil's folder with no bot doesn't stop the rest, and the terminal says why", async () => {
    const cwd = folderOf({ "a/bot.js": moduleOf('"rock"'), "b/bot.js": moduleOf('"paper"'), "c/bot.js": "(" });
    const { status, stdout } = await rps(["arena", "a", "b", "c", "--matches", "1", ...forClasses], "", { cwd });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/Left out\n {2}c\/bot\.js: it doesn't compile/)]);
  });

  test("a program that never answers is told to flush", slow, async () => {
    const files = { ...rock, "class/good.js": rock["rock.js"], "class/mute": "#!/bin/sh\ncat >/dev/null\n" };
    const { report } = await arena(files, ["class", "rock.js", "--move-time", ".2", "--time-bank", ".5"]);
    expect(causesOf(report)).toEqual({ "class/mute": expect.stringMatching(/ran out of time.*flush/) });
  });

  test("a script reads and writes beside itself in a copy, and links that loop or break do no harm", async () => {
    const script =
      '#!/bin/sh\nhere=$(dirname "$0")\nsign=$(cat "$here/sign")\necho rock >"$here/sign"\nwhile read line; do echo $sign; done\n';
    const cwd = folderOf({ ...rock, "own/bot": script, "own/sign": "paper" });
    symlinkSync(".", join(cwd, "own/loop"));
    symlinkSync("nowhere", join(cwd, "own/broken"));
    const { report } = await arenaIn(cwd, ["own/bot", "rock.js", "--jobs", "1"]);
    expect([report.pairs[0].mean, readFileSync(join(cwd, "own/sign"), "utf8")]).toEqual([10, "paper"]);
  });

  test("an archive that could do harm is refused", async () => {
    const cases = {
      "a.tar.gz": [archiveClaiming({ path: "../escaped.js" }), "outside its folder"],
      "b.tar.gz": [archiveClaiming({ path: "/absolute.js" }), "outside its folder"],
      "c.tar.gz": [archiveClaiming({ path: "link", type: "SymbolicLink", linkpath: ".." }), "holds a link"],
      "d.tar.gz": [archiveClaiming({ path: "huge", size: 2 ** 32 }), "more than 500 MB"],
    };
    const { status, stderr } = await arena(column(cases, 0), Object.keys(cases));
    expect(status).toBe(2);
    for (const [bot, [, cause]] of Object.entries(cases)) expect(stderr).toMatch(new RegExp(`${bot}: .*${cause}`));
  });

  test("a damaged archive or notebook is left out", async () => {
    const cut = tarOf({ "main.js": moduleOf('"rock"').repeat(99) }).subarray(0, 90);
    const { report } = await arena({ ...rock, "a.tar.gz": cut, "b.tgz": "text".repeat(200), "c.ipynb": "{" }, [
      ".",
      "cycler",
    ]);
    expect(Object.values(causesOf(report))).toEqual(Array(3).fill(expect.stringContaining("damaged")));
  });
});

describeWith("Python 3", findPython(), "a class of Python files", () => {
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
    const { report } = await arena({ ...within("class", files), ...rock }, [
      "class/",
      "--against",
      "rock.js",
      "--matches",
      "1",
    ]);
    const playing = ["good.py", "subfolder", "nested", "cell.py", "written.ipynb", "plain.ipynb", "submission.tar.gz"];
    playing.push("project", "spars.ipynb", "chancy.py");
    expect(causesOf(report)).toEqual({
      "class/typo.py": expect.stringMatching(/^it doesn't parse \(line 1: [^)]*\)\.$/),
      "class/word.py": expect.stringContaining('It must give "R", "P" or "S".'),
      "class/crash.py": expect.stringMatching(/NameError: .*sgin.* \(crash\.py, line 2\)\.$/),
      "class/doubtful": expect.stringMatching(/^main\.py: it has no "player" function/),
      "class/random.py": "the file is empty.",
      "class/helpers.py": expect.stringContaining("no known style"),
      "class/needy": expect.stringMatching(/^bot\.py: .*No module named 'not_installed' \(model\.py, line 1\)/),
    });
    expect(meansOf(report)).toEqual(Object.fromEntries(playing.map((name) => [`class/${name}`, 10])));
    expect(report.notes).toContainEqual({
      bot: "class/written.ipynb",
      message: expect.stringContaining("submission.py was chosen, and not other.py"),
    });
  });

  test("a folder that it adds to its path is searched", async () => {
    const bot = 'import sys\nsys.path.insert(0, "lib")\nfrom helper import sign\ndef player(prev_play): return sign';
    expect(await answers({ "bot.py": bot, "lib/helper.py": 'sign = "P"' }, ["bot.py"], [start])).toEqual(["paper"]);
  });

  test("it reads the files beside it as they were, whatever it did in its last match", async () => {
    const bot = `import os, shutil, tempfile, helper
here = os.path.dirname(__file__)
sign = "S" if os.path.exists("new") or os.path.exists(tempfile.gettempdir() + "/t") else open("choice.txt").read() + open(here + "/data/more").read()
for path in ("new", here + "/choice.txt", tempfile.gettempdir() + "/t"): open(path, "w").write("S")
shutil.rmtree("data")
def player(prev_play): return sign`;
    const cwd = folderOf({
      ...rock,
      "RPS.py": bot,
      "helper.py": 'open(__file__ + ".ran", "w")',
      "choice.txt": "P",
      "data/more": "",
    });
    const before = readdirSync(cwd, { recursive: true });
    const { report } = await arenaIn(cwd, ["RPS.py", "rock.js", "--matches", "4", "--jobs", "1"]);
    expect([report.pairs[0].mean, readdirSync(cwd, { recursive: true })]).toEqual([10, before]);
    expect(readFileSync(join(cwd, "choice.txt"), "utf8")).toBe("P");
  });
});

describeWith("Java", findTool(["javac"]), "a class of Java files", () => {
  test("those that speak the protocol play, under any file name", slow, async () => {
    const copier = readFileSync(join(root, "examples/Copier.java"), "utf8");
    const cwd = folderOf({
      ...rock,
      "class/Copier (1).java": `\ufeff${copier.replaceAll("\n", "\r\n")}`,
      "class/pupil/src/school/Copier.java": `// The public class must\npackage school;\n${copier.replace(/println\(.*\)/, "println(Signs.best())")}`,
      "class/pupil/src/school/Signs.java": 'package school; class Signs { static String best() { return "paper"; } }',
      "class/Empty.java": "public class Empty {}",
    });
    writeFileSync(join(cwd, "class/Typo.java"), copier.replace("flush();", "flush()"));
    const { report } = await arenaIn(cwd, ["class", "--against", "rock.js", "--matches", "1"]);
    expect(meansOf(report)).toEqual({ "class/pupil": 10, "class/Copier (1).java": 0 });
    expect(causesOf(report)).toEqual({
      "class/Empty.java": expect.stringContaining("no main method"),
      "class/Typo.java": expect.stringMatching(/doesn't compile\. Typo\.java:11: /),
    });
  });
});
