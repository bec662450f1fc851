import { describe, expect, test } from "vitest";
import { rps } from "../support/rps.ts";
import { describeWith, findPython } from "../support/tools.ts";
import { always, answers, arena, folderOf, moduleOf } from "./support/bots.ts";

/** Each plays paper from its second round on, given rock. */
const portable = {
  "module.ts": `import { classic, counters } from "rps-console";
    export default ({ rules }) => ({ choose: () => (rules === classic ? counters(rules, "rock")[0] : "?"), observe() {} });`,
  "module.js": 'export default () => ({ choose: () => "paper", observe() {} });',
  "node.js": 'import "node:fs"; export default () => ({ choose: async () => "paper", observe() {} });',
  "rock.js": moduleOf('"rock"'),
  "kaggle.py": "def agent(observation, configuration): return 1",
  "fcc.py": 'def player(prev_play): return "P"',
  "contest.py": 'output = "P"',
  "lines.py": 'import sys\nfor line in sys.stdin: print("paper")',
};

function throughEveryCommand(bot) {
  const files = bot.includes("program") ? { ...portable, program: always("paper") } : portable;

  test("as an opponent", async () => {
    const game = await rps(["--opponent", bot, "--json"], "rock\nrock\n", { cwd: folderOf(files) });
    expect([game.status, game.stderr, game.events[1]?.computer]).toEqual([0, "", "paper"]);
  });

  test("in rps bot", async () => {
    expect((await answers(files, [bot], ["start 2 1 rock paper scissors", "round paper rock"]))[1]).toBe("paper");
  });

  test("on either side of the arena", async () => {
    const { report, status, stderr } = await arena(files, [bot, "rock.js", "--against", bot, "rock.js"]);
    expect(status, stderr).toBe(0);
    expect(report.forfeits).toEqual([]);
    expect([report.pairs[1].mean, -report.pairs[2].mean].map((mean) => mean >= 8)).toEqual([true, true]);
  });
}

describe.each(["beat-last", "module.ts", "module.js", "node.js", "./program", "cmd:sh program"])(
  "%s",
  throughEveryCommand,
);

describeWith("Python 3", findPython(), "Python bots in every command", () => {
  describe.each(["kaggle.py", "fcc.py", "contest.py", "lines.py"])("%s", throughEveryCommand);
});
