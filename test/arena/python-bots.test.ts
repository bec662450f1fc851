import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rps, scratch } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { describeWith, findPython, findTool } from "../support/tools.ts";
import { all, answers, arena, column, folderOf } from "./support/bots.ts";
import { movesOf, playAsClass, trusted } from "./support/in-process.ts";

const python = findPython();
const python2 = findTool(["python2"]);
const classicStart = "start 3 1 rock paper scissors";

const kaggle = `import os
from kaggle_environments.envs.rps.utils import get_score
print("loading")
def helper(a, b): return 0
def agent(observation, configuration):
    os.system("echo from a child")
    assert (configuration.episodeSteps, configuration["signs"]) == (4, 5)
    assert [get_score(3, other) for other in range(5)] == [1, -1, 1, 0, -1]
    if observation.step == 0:
        assert "lastOpponentAction" not in observation
        return
    assert observation["reward"] == [-1, 0][observation.step - 1]
    return observation.lastOpponentAction + 1 - 2 * (observation.step - 1)
`;
const fcc = `def player(prev_play, history=[]):
    history.append(prev_play)
    print(history)
    return history[-1] or "S"
def papery(prev_play): return "P"
`;
const rpscontest = `if input == "":
    n = 4
n += 1
half = [n]
half[0] /= 2
output = "RPS"[(n / 2 + half[0] + len(range(2) + list(xrange(1)))) % 3] if 1.0 / 2 else None
`;
const contestLines = [classicStart, "round paper rock", "round rock rock"];
const twoRocks = ["rock", "rock"];

describeWith("Python 3", python, "Python bots", () => {
  // Python 3.14 uses the first by default on Linux, and every Python uses the second elsewhere.
  test.each(["forkserver", "spawn"])("may use multiprocessing, by %s", async (method) => {
    const bot = `import multiprocessing
from kaggle_environments.envs.rps.utils import get_score
def beats_rock(sign): return get_score(sign, 0) > 0
def agent(observation, configuration):
    with multiprocessing.get_context("${method}").Pool(2) as pool:
        return pool.map(beats_rock, range(3)).index(True)`;
    expect(await movesOf({ "bot.py": bot }, "bot.py")).toEqual(["paper"]);
  });

  test("Kaggle: the last callable, its fields, and 3 for Spock", async () => {
    const lines = ["start 3 1 rock paper scissors lizard spock", "round paper scissors", "round rock lizard"];
    expect(await answers({ "k.py": kaggle }, ["k.py"], lines)).toEqual(["rock", "spock", "spock"]);
  });

  test("freeCodeCamp: player, or a function by name, from a file saved on Windows", async () => {
    const files = { "f.py": `\ufeff${fcc.replaceAll("\n", "\r\n")}` };
    expect(await movesOf(files, "f.py", ["rock"])).toEqual(["scissors", "rock"]);
    expect(await movesOf(files, "f.py:papery")).toEqual(["paper"]);
  });

  test("rpscontest: globals persist, and Python 3 divides as Python 2 did", async () => {
    expect(await answers({ "c.py": rpscontest }, ["c.py", "--python2", python], contestLines)).toEqual([
      "paper",
      "rock",
      "rock",
    ]);
  });

  test("ordinary files aren't mistaken for something else", async () => {
    const files = {
      "a.py": 'try: r = xrange\nexcept NameError: r = range\ndef player(prev): return "R"',
      "b.py": 'def player(prev): return "R"\nif __name__ == "__main__":\n    output = player("")',
      "c.py": 'output = {"R": 1}.keys()[0]',
    };
    expect((await playAsClass(files, { ...trusted, python2: python })).means).toEqual(all(files, 0));
  });

  test("a library that a helper imports is seeded first", async () => {
    const numpy = "class random:\n    seed = staticmethod(lambda seed: setattr(random, 'seeded', seed))";
    const files = {
      "helper.py": "import numpy\nsign = numpy.random.seeded",
      "b.py": "def agent(obs):\n    import helper\n    return helper.sign",
    };
    const env = { PYTHONPATH: folderOf({ "numpy.py": numpy }) };
    expect(await answers(files, ["b.py"], ["start 3 2 rock paper scissors"], env)).toEqual(["scissors"]);
  });

  test("NumPy's new generators are seeded too", async () => {
    const env = {
      PYTHONPATH: folderOf({
        "numpy.py": "class random:\n    seed = id\n    default_rng = staticmethod(lambda seed=None: seed)",
      }),
    };
    const files = { "b.py": "import numpy\ndef agent(obs): return numpy.random.default_rng() % 3" };
    const [first, again] = await Promise.all([1, 2].map(() => arena(files, ["b.py", "cycler"], env)));
    expect([first.report.forfeits, first.stdout]).toEqual([[], again.stdout]);
  });

  test("a library is imported once for many matches, and each starts from it as it was", async () => {
    const imports = join(scratch(), "imports");
    const env = { PYTHONPATH: folderOf({ "slow.py": `open(${JSON.stringify(imports)}, "a").write("x")\ncalls = []` }) };
    const bot =
      'import slow\ndef player(prev):\n    slow.calls.append(prev)\n    return "P" if len(slow.calls) <= 10 else "S"';
    const files = { "b.py": bot, "r.py": 'def player(prev): return "R"' };
    const { report } = await arena(files, ["b.py", "r.py", "--matches", "6", "--jobs", "1", "--trust"], env);
    expect(report.pairs[0].mean).toBe(10);
    // The trial imports it too. Other systems start afresh for each match.
    expect(readFileSync(imports, "utf8")).toHaveLength(process.platform === "linux" ? 2 : 7);
  });

  test("rpscontest: Python 3 rounds as Python 2 did", async () => {
    const source = `assert [round(0.5), round(2.5), round(-0.5), round(2.675, 2), round(1.25, 1), round(25, -1)] == [1, 3, -1, 2.67, 1.3, 30]
assert round(2.5) / 2 == 1.5
output = "RPS"[int(round(0.5))]`;
    for (const interpreter of [python, python2].filter(Boolean))
      expect(await movesOf({ "c.py": source }, "c.py", [], { python2: interpreter })).toEqual(["paper"]);
  });

  test("Kaggle: fields can be set, each call gets its own, and __raw_path__ finds the file", async () => {
    const source = `from kaggle_environments import evaluate, make
import not_installed as unused
def agent(observation, configuration):
    observation.mine = 1
    configuration.signs -= 1
    assert observation["mine"] == 1 and "mine = 1" in open(configuration["__raw_path__"]).read()
    return configuration["signs"] - 1`;
    const { stdout, stderr } = await rps(["bot", "k.py"], contestLines.join("\n"), {
      cwd: folderOf({ "k.py": source }),
    });
    expect([stdout, stderr]).toEqual(["paper\n".repeat(3), expect.stringContaining("imports not_installed")]);
  });

  // These are what Kaggle's own agents answer, from round 2 on.
  test.each([
    ["copy_opponent", "scissors rock rock paper"],
    ["reactionary", "rock paper paper scissors"],
    ["statistical", "rock rock paper paper"],
  ])("Kaggle: its %s agent can be imported", async (name, expected) => {
    const source = `from kaggle_environments.envs.rps import agents, utils
def agent(obs, conf): return agents.agents["${name}"](obs, conf) if utils.get_score(3, 1) == -1 else 9`;
    const moves = await movesOf({ "k.py": source }, "k.py", ["scissors", "rock", "rock", "paper"]);
    expect(moves.slice(1).join(" ")).toBe(expected);
  });

  test("Kaggle: remainingOverageTime is the bank, and falls", async () => {
    const source = `import time
def agent(obs, conf):
    if obs.step == 0:
        assert (obs.remainingOverageTime, conf.actTimeout) == (5, 0.1)
        time.sleep(0.5)
    return 1 if 0 < obs.remainingOverageTime < 4.9 else 0`;
    const args = ["k.py", "--move-time", ".1", "--time-bank", "5"];
    expect(await answers({ "k.py": source }, args, contestLines)).toEqual(["rock", "paper", "paper"]);
  });

  test("Kaggle: which function plays, and what would differ there", async () => {
    const agent = "def agent(obs, conf): return 1\n";
    const noted = (text) => expect.stringContaining(text);
    const cases = {
      "a.py": ["def agent(obs, conf): return trace() or 1\ndef trace(): pass", 10, noted("would have called trace")],
      "b.py": [`${agent}class Unused: pass`, 10, noted("would have called Unused")],
      "c.py": ["def agent(obs, conf): return learn(obs)\ndef learn(obs): return 1", 10, noted("have called learn")],
      "d.py": [`${agent}def last(a, b): return agent(a, b) + 1`, -10],
      "e.py": [`${agent}def better(obs, conf): return 2`, -10],
      "f.py": [`${agent}class A:\n    def __call__(self, obs, conf): return 2\nbot = A()`, -10],
      "g.py": ["def choose(state, c): return 1 + 0 * state.step", 10],
      "h.py": ["class int64:\n    def __index__(self): return 1\ndef agent(obs): return int64()", 10, noted("not int")],
      "i.py": ["def agent(obs, conf): print(1)", 0, noted("played rock throughout")],
    };
    const { means, notes } = await playAsClass(column(cases, 0), trusted);
    expect([means, notes]).toEqual([column(cases, 1), column(cases, 2)]);
  });

  test("rps bot passes the bot's prints on as its log", async () => {
    const { stdout, stderr } = await rps(["bot", "f.py"], `${classicStart}\n`, { cwd: folderOf({ "f.py": fcc }) });
    expect([stdout, stderr]).toEqual(["scissors\n", "['']\n"]);
  });

  test("a prefix overrules the file's style", async () => {
    const files = { "both.py": `${fcc}\noutput = "R"\n` };
    expect(await movesOf(files, "both.py")).toEqual(["scissors"]);
    expect(await movesOf(files, "rpscontest:both.py")).toEqual(["rock"]);
    const program = { "both.py": `${fcc}\nif __name__ == "__main__": input(); print("paper")` };
    expect(await movesOf(program, "protocol:both.py")).toEqual(["paper"]);
  });

  test("styles mix in one folder, seeded, even in a file named random.py", slow, async () => {
    const files = {
      "all/random.py": "import random\nagent = lambda obs: random.randrange(3)\n",
      "all/sets.py": 'def player(prev): return list({"R", "P", "S"})[0]\n',
      "all/contest.py": 'import random\noutput = random.choice("RPS")\n',
      "all/lines.py": 'import sys\nimport random\nfor line in sys.stdin: print(random.choice(["rock", "paper"]))\n',
    };
    const [first, again] = await Promise.all(["1", "2"].map((jobs) => arena(files, ["all", "--jobs", jobs])));
    expect([first.report.standings.length, first.report.forfeits]).toEqual([4, []]);
    expect(first.stdout).toBe(again.stdout);
  });
});

describeWith("Python 2", python && python2, "Python 2 bots", () => {
  test("an rpscontest file runs under a python2 on the path", async () => {
    expect(await movesOf({ "c.py": `print "round"\n${rpscontest}` }, "c.py", twoRocks)).toEqual([
      "paper",
      "rock",
      "rock",
    ]);
  });

  test("a Kaggle file's last function is found there too", async () => {
    const source = [..."abcdefgh"].map((name) => `def ${name}(obs): return ${name === "h" ? 2 : 0}`).join("\n");
    expect(await answers({ "k.py": source }, ["k.py", "--python", python2], [classicStart])).toEqual(["scissors"]);
  });

  test("a helper of its own comes before a library there too", async () => {
    const files = { "c.py": "from string import sign\noutput = sign", "string.py": 'sign = "S"' };
    expect(await movesOf(files, "c.py")).toEqual(["scissors"]);
  });

  test("one written for Python 3 is refused with the way out", async () => {
    await expect(movesOf({ "c.py": "output = f\"{'R'}\"" }, "c.py")).rejects.toThrow("Add --python2 python3");
  });
});
