// What only Windows does. .ci/windows runs these under Wine.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { arena, arenaIn, folderOf, isRunning, moduleOf } from "../arena/support/bots.ts";
import { onWindows, patiently, rps, scratch, start } from "../support/rps.ts";
import { findPython } from "../support/tools.ts";

/** Options that run this code first. Its text must suit a URL in an environment variable. */
const preloading = (code) => ({ NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` });

/** Keys as a console sends them, through a pipe that claims to be one. */
const asConsole = preloading(`process.stdin.isTTY = process.stdout.isTTY = true;
  process.stdin.setRawMode = () => process.stdin;`);

test("a pattern that no shell has expanded names the files that fit it", async () => {
  const files = { "my (1)/a.js": moduleOf('"rock"'), "my (1)/b.js": moduleOf('"paper"'), "my (1)/notes.txt": "" };
  const { report } = await arena(files, [join("my (1)", "*.js")]);
  expect(report.pairs).toMatchObject([{ a: "my (1)/a.js", b: "my (1)/b.js", mean: -10 }]);
});

describe.runIf(onWindows)("on Windows", () => {
  test("Ctrl-C under --keys shows the score, and gives the screen back", async () => {
    const { status, stdout } = await rps(["--keys"], "\x03", { env: asConsole });
    expect([status, stdout.slice(stdout.lastIndexOf("\x1b[?1049"))]).toEqual([
      130,
      expect.stringMatching(/^.\[\?1049l[\s\S]*Final score/),
    ]);
  });

  test("Ctrl-Z and Enter ends input at the prompt", async () => {
    const game = start(["--json"], { env: asConsole });
    game.child.stdin.write("\x1a\r");
    expect(await game.status).toBe(0);
  });

  test("a French system gets French, and CSV with its separators", async () => {
    const french = preloading(`const { NumberFormat } = Intl;
      Intl.NumberFormat = function () { return new NumberFormat("fr-FR"); };`);
    const cwd = folderOf({ "é.js": moduleOf('"rock"') });
    const args = ["arena", "é.js", "cycler", "--rounds", "3", "--matches", "1", "--csv", "out.csv"];
    expect((await rps(args, "", { cwd, env: { ...french, LANG: "" } })).stdout).toContain("Moyenne");
    expect(readFileSync(join(cwd, "out.csv"), "utf8")).toMatch(/^\ufeffbot;mean;[\s\S]*\né\.js;0;.*;0,5;/);
  });

  test("a batch file plays, and a text file or a Unix script is left out", async () => {
    const files = {
      "class/ann/my bot.bat": '@node "%~dp0_lines.cjs"\r\n',
      "class/ann/_lines.cjs":
        'require("readline").createInterface(process.stdin).on("line", () => console.log("paper"));',
      "class/rock.js": moduleOf('"rock"'),
      "class/notes.txt": "Marks",
      "class/unix.sh": "\ufeff#!/bin/sh",
    };
    const { report } = await arena(files, ["class"]);
    expect(report).toMatchObject({ pairs: [{ a: "class/ann", mean: 10 }], forfeits: [] });
    expect(report.leftOut.map(({ cause }) => cause)).toEqual([
      expect.stringContaining("isn't a bot"),
      expect.stringContaining("another kind of system"),
    ]);
  });

  const sleeper = [process.execPath, "-e", "setTimeout(() => {}, 99000)"];
  test.each([
    [
      "bot.js",
      (
        pids,
      ) => `import { spawn } from "child_process"; import fs from "fs"; const [program, ...args] = ${JSON.stringify(sleeper)};
      fs.appendFileSync(${pids}, spawn(program, args).pid + " "); ${moduleOf('"rock"')}`,
    ],
    ...(findPython()
      ? [
          [
            "bot.py",
            (pids) => `import subprocess
with open(${pids}, "a") as file: file.write("%d " % subprocess.Popen(${JSON.stringify(sleeper)}).pid)
def player(prev_play): return "R"`,
          ],
        ]
      : []),
  ])("the children of %s end with it, and its folder goes", async (name, source) => {
    const [pids, TEMP] = [join(scratch(), "pids"), scratch()];
    const { status, stderr } = await arenaIn(folderOf({ [name]: source(JSON.stringify(pids)) }), [name, "random"], {
      TEMP,
    });
    const children = readFileSync(pids, "utf8").match(/\d+/g);
    // One for the trial move, and one for each match.
    expect([status, stderr, children.length]).toEqual([0, "", 3]);
    await expect.poll(() => [...children.filter(isRunning), ...readdirSync(TEMP)], patiently).toEqual([]);
  });
});
