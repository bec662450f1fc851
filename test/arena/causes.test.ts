// What is said of a bot that can't play, or that forfeits.
import { gzipSync } from "node:zlib";
import { Header } from "tar";
import { describe, expect, test } from "vitest";
import { spock } from "../../src/engine/rules/built-in.ts";
import { slow } from "../support/slow.ts";
import { describeWith, findPython } from "../support/tools.ts";
import { all, column, forfeitsOf, moduleOf, rockUntilRound4 } from "./support/bots.ts";
import { playAsClass, playOwn, trusted } from "./support/in-process.ts";
import { tarOf } from "./support/zip.ts";

const paper = 'def player(prev_play): return "P"\n';

/** Takes a table of `name: [source, pattern of the cause]`. */
async function expectCauses(cases, options) {
  const { causes } = await playOwn(column(cases, 0), Object.keys(cases), options);
  const expected = Object.entries(cases).map(([name, [, cause]]) => [name, expect.stringMatching(cause)]);
  expect(causes).toEqual(Object.fromEntries(expected));
}

/** An archive of one empty entry, which may be of any kind and claim any size. */
function archiveClaiming(fields) {
  const header = new Header({ type: "File", size: 0, mode: 0o644, ...fields });
  header.encode();
  return gzipSync(Buffer.concat([header.block, Buffer.alloc(1024)]));
}

describe("files", () => {
  test("an archive that could do harm is refused", () =>
    expectCauses({
      "a.tar.gz": [archiveClaiming({ path: "../escaped.js" }), "outside its folder"],
      "b.tar.gz": [archiveClaiming({ path: "/absolute.js" }), "outside its folder"],
      "c.tar.gz": [archiveClaiming({ path: "link", type: "SymbolicLink", linkpath: ".." }), "holds a link"],
      "d.tar.gz": [archiveClaiming({ path: "huge", size: 2 ** 32 }), "more than 500 MB"],
    }));

  test("a damaged archive or notebook is left out", async () => {
    const cut = tarOf({ "main.js": moduleOf('"rock"').repeat(99) }).subarray(0, 90);
    const files = { "a.tar.gz": cut, "b.tgz": "text".repeat(200), "c.ipynb": "{" };
    expect((await playAsClass(files)).causes).toEqual(all(files, expect.stringContaining("damaged")));
  });
});

describe("programs", () => {
  test.each([
    ["crash", "exit 3"],
    ["timeout", "sleep 60"],
    ["illegal-move", "sleep 0.1; echo banana; sleep 60"],
    ["flood", "yes | tr -d '\\n'"],
    ["flood", "yes 'last words' >&2"],
  ])("%s: %s", async (reason, misbehaviour) => {
    const limits = reason === "timeout" ? { moveTime: 0.2, timeBank: 0.3 } : {};
    const { report } = await playOwn({ bad: rockUntilRound4(misbehaviour) }, ["./bad"], limits);
    expect(report.pairs).toMatchObject([{ mean: -7, meanOfB: 0 }]);
    expect(report.forfeits).toMatchObject([{ reason, round: 4, log: expect.stringContaining("last words") }]);
  });

  test("one that is named twice plays itself, and when both fail in one round, both pay", async () => {
    const { report } = await playOwn({ bad: rockUntilRound4("exit 1") }, ["./bad", "./bad"], { against: [] });
    expect(report.pairs).toMatchObject([{ mean: -7, meanOfB: -7, forfeits: { a: 1, b: 1 } }]);
  });

  test("one that never answers is told to flush", async () => {
    const { causes } = await playAsClass({ mute: "#!/bin/sh\ncat >/dev/null\n" }, { moveTime: 0.1, timeBank: 0.1 });
    expect(causes).toEqual({ mute: expect.stringMatching(/ran out of time.*flush/) });
  });
});

describe("modules", () => {
  test("beginners' mistakes get advice, and none of our stack", async () => {
    const files = {
      "good.js": moduleOf('"paper"'),
      "function.js": 'export default function () { return "rock"; }',
      "object.js": 'export default { choose: () => "rock" };',
      "class.ts": 'export default class { choose() { return "rock"; } }',
      "letter.js": moduleOf('"R"'),
      "nothing.js": moduleOf("undefined"),
      "throws.ts": `// A typo\n${moduleOf("sgin")}`,
      "waits.js": moduleOf("new Promise(() => {})"),
      "empty.js": "",
      "_draft.js": moduleOf('"rock"'),
      "work.zip": "PK",
      "two/a.js": moduleOf('"rock"'),
      "two/b.js": moduleOf('"rock"'),
      "broken/src/bot.ts": "export default (",
      ".DS_Store": "",
      "spars/mine.js": "export default (",
      "spars/opponent.js": moduleOf('"rock"'),
      "saved.js.txt": "",
    };
    const { means, causes } = await playAsClass(files, trusted);
    const factory = expect.stringContaining("must be a function that makes a bot");
    expect(means).toEqual({ "good.js": 10 });
    expect(causes).toEqual({
      "function.js": factory,
      "object.js": factory,
      "class.ts": factory,
      "letter.js": expect.stringMatching(/answered "R".*such as "rock"/),
      "nothing.js": expect.stringContaining('answered "undefined"'),
      "throws.ts": expect.stringMatching(/ReferenceError: sgin is not defined \(throws\.ts, line 2\)\.$/),
      "waits.js": expect.stringContaining("a promise that never settled"),
      "empty.js": "the file is empty.",
      "_draft.js": expect.stringContaining("starts with _"),
      "work.zip": expect.stringContaining("damaged, or was cut short"),
      spars: expect.stringContaining("several bots: mine.js and opponent.js"),
      "saved.js.txt": expect.stringContaining("Rename it to saved.js"),
      two: expect.stringContaining("several bots: a.js and b.js"),
      broken: expect.stringMatching(/^src\/bot\.ts: it doesn't compile/),
    });
  });
});

describeWith("Python 3", findPython(), "Python bots", () => {
  test("a cause gives the real error, and its line", async () => {
    const { causes } = await playAsClass({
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

  test("each that can't start has its cause", () =>
    expectCauses({
      "a.py": ["x = 1", "no known style"],
      "b.py": ["def choose(mine, theirs): return len(mine) % 3", "no known style"],
      "c.py": [`import no_such_package\n${paper}`, "No module named 'no_such_package'.*isn't installed.*--with"],
      "d.py": ['def player(prev):\n    print "hi"', "Python 2"],
      "e.py": ["def agent(obs, conf): return len(xrange(1))", "xrange.*e.py, line 1.*It needs Python 2"],
      "f.py": ['def one(prev_play): return "R"\ndef two(prev_play): return "P"', "put :one or :two after it"],
      "g.py": ['class Player:\n    def move(self): return "paper"', "--adapter"],
    }));

  test.each([
    ["only the classic rules", { rules: spock }],
    ["doesn't run", { python: "no-such-python" }],
  ])("a sound one is told %j", (cause, options) => expectCauses({ "bot.py": [paper, cause] }, options));

  test("errors, wrong answers and floods forfeit", async () => {
    const inRound2 = (body) => `def agent(obs, conf):\n    if obs.step == 0: return 0\n    ${body}\n`;
    const traceback = expect.stringMatching(/^Traceback.*\n.*a\.py[\s\S]*ZeroDivisionError/);
    const cases = {
      "a.py": [inRound2("return 1 / 0"), { reason: "crash", log: traceback, round: 2, count: 2 }],
      "b.py": [inRound2("return 3"), { reason: "illegal-move", detail: "3", cure: "numbers", round: 2, count: 2 }],
      "c.py": [inRound2('return "rock"'), { reason: "illegal-move", round: 2, count: 2 }],
      "d.py": [inRound2('while True: print("spam" * 99)'), { reason: "flood", round: 2, count: 2 }],
    };
    const { report } = await playOwn(column(cases, 0), Object.keys(cases), { ...trusted, matches: 2 });
    expect(forfeitsOf(report)).toMatchObject(column(cases, 1));
  });

  test("a timeout names the line, in a function, a library or a program", slow, () => {
    const atLine2 = (name) => `time.*\\(${name}, line 2\\)`;
    const cases = {
      "function.py": ["def player(prev_play):\n    while True: pass", atLine2("function.py")],
      "library.py": ["def player(prev_play):\n    __import__('threading').Event().wait()", atLine2("library.py")],
      "program.py": ["input()\nwhile True: pass", atLine2("program.py")],
    };
    return expectCauses(cases, { moveTime: 0.1, timeBank: 0.6 });
  });
});
