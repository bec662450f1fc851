import { describe, expect, test } from "vitest";
import { onWindows, rps } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { describeWith, findPython } from "../support/tools.ts";
import { always, answers, arena, folderOf, moduleOf } from "./support/bots.ts";

const rock = onWindows ? "rock.js" : "rock.sh";

/** Each plays paper from its second round on, given rock. */
const portable = {
  "module.ts": `import { classic, counters } from "rps-console";
    export default ({ rules }) => ({ choose: () => (rules === classic ? counters(rules, "rock")[0] : "?"), observe() {} });`,
  "module.js": 'export default () => ({ choose: () => "paper", observe() {} });',
  "node.js": 'import "node:fs"; export default () => ({ choose: async () => "paper", observe() {} });',
  // A script starts far sooner than a module.
  [rock]: onWindows ? moduleOf('"rock"') : always("rock"),
  "kaggle.py": "def agent(observation, configuration): return 1",
  "fcc.py": 'def player(prev_play): return "P"',
  "contest.py": 'output = "P"',
  "lines.py": 'import sys\nfor line in sys.stdin: print("paper")',
};

function throughEveryCommand(bots) {
  const files = bots.some((bot) => bot.endsWith("program")) ? { ...portable, program: always("paper") } : portable;

  test.each(bots)("%s as an opponent", async (bot) => {
    const game = await rps(["--opponent", bot, "--json"], "rock\nrock\n", { cwd: folderOf(files) });
    expect([game.status, game.stderr, game.events[1]?.computer]).toEqual([0, "", "paper"]);
  });

  test.each(bots)("%s in rps bot", async (bot) => {
    expect((await answers(files, [bot], ["start 2 1 rock paper scissors", "round paper rock"]))[1]).toBe("paper");
  });

  test.each([
    ["first", [...bots, "--against", rock], "mean"],
    ["second", [rock, "--against", ...bots], "meanOfB"],
  ])("in the %s seat of the arena", async (_seat, args, mean) => {
    const { report, status, stderr } = await arena(files, [...args, "--matches", "1"]);
    expect(status, stderr).toBe(0);
    expect(report.forfeits).toEqual([]);
    expect(report.pairs.map((pair) => pair[mean] >= 8)).toEqual(bots.map(() => true));
  });
}

describe("a module and a built-in", () => throughEveryCommand(["beat-last", "module.ts"]));
describe("other modules", slow, () => throughEveryCommand(["module.js", "node.js"]));

describe("a program", () => throughEveryCommand(["./program"]));
describe("a command", slow, () => throughEveryCommand(["cmd:sh program"]));

describeWith("Python 3", findPython(), "Python bots", () => {
  describe("in one style", () => throughEveryCommand(["kaggle.py"]));
  describe("in the others", slow, () => throughEveryCommand(["fcc.py", "contest.py", "lines.py"]));
});
