// A bot pays for what it does, and for nothing that the arena or the machine does.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { needsPosix, patiently, scratch, signal, start } from "../support/rps.ts";
import { describeWith, findPython } from "../support/tools.ts";
import { arena, folderOf, isRunning, moduleOf } from "./support/bots.ts";

const tight = ["--move-time", ".1", "--time-bank", ".3"];
const rock = moduleOf('"rock"');
const onLinux = process.platform === "linux";

test("a tournament that is suspended goes on as if it hadn't been", async () => {
  const begun = join(scratch(), "begun");
  const slow = `import fs from "fs"; import { setTimeout } from "timers/promises";
    ${moduleOf(`(fs.writeFileSync(${JSON.stringify(begun)}, ""), setTimeout(30, "paper"))`)}`;
  const args = ["arena", "slow.js", "rock.js", "--rounds", "20", "--matches", "2", "--json", "--trust"];
  const run = start([...args, "--move-time", ".5", "--time-bank", ".5"], {
    cwd: folderOf({ "slow.js": slow, "rock.js": rock }),
  });
  await expect.poll(() => existsSync(begun), patiently).toBe(true);
  signal(run, "SIGSTOP");
  // The time that passes is what is tested: it must be longer than a move's time and the bank together.
  await delay(1500);
  signal(run, "SIGCONT");
  await run.status;
  expect(run.events[0]).toMatchObject({ forfeits: [], pairs: [{ mean: 20 }] });
});

describe("a module", () => {
  test.each([
    ["loops", "for (;;);", "timeout"],
    ["sleeps", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);", "timeout"],
    ["throws", 'throw "tantrum";', "crash"],
    ["exits", "process.exit(0);", "crash"],
    ["floods", 'for (;;) console.log("spam".repeat(999));', "flood"],
  ])("that %s loses only its own matches", async (_what, code, reason) => {
    const files = { "bad.js": moduleOf(`(() => { ${code} })()`), "paper.js": moduleOf('"paper"'), "rock.js": rock };
    const limits = reason === "timeout" ? tight : [];
    const { report } = await arena(files, ["bad.js", "paper.js", "rock.js", "--jobs", "1", ...limits]);
    expect(report.forfeits).toMatchObject(Array(2).fill({ bot: "bad.js", reason, count: 2, round: 1 }));
    expect(report.pairs.map(({ mean }) => mean)).toEqual([-10, -10, 10]);
  });

  test.runIf(onLinux)("that hoards memory forfeits", async () => {
    const hoarder = `const hoard = []; ${moduleOf("(() => { for (;;) hoard.push(new Uint8Array(1e7).fill(1)); })()")}`;
    const { report } = await arena({ "bad.js": hoarder }, ["bad.js", "random", "--memory", "200", "--jobs", "1"]);
    expect(report.forfeits).toMatchObject([{ reason: "memory", detail: "200", count: 2 }]);
  });
});

describeWith("Python 3", findPython(), "a Python bot", () => {
  const playing = (body) => ({ "bot.py": `import os, time\ndef player(prev_play):\n    ${body}\n    return "R"` });

  test("that works honestly doesn't forfeit on a crowded machine", async () => {
    const busy = playing("end = time.process_time() + 0.03\n    while time.process_time() < end: pass");
    const { report } = await arena(busy, [
      "bot.py",
      "bot.py",
      "--matches",
      "16",
      "--jobs",
      "16",
      "--rounds",
      "5",
      ...tight,
    ]);
    expect(report.forfeits).toEqual([]);
  });

  test.each([
    ["time.sleep(0.5)", { reason: "timeout" }],
    ["while True: pass", { reason: "timeout" }],
    ["os._exit(0)", { reason: "crash", detail: "exit 0" }],
    ["exit(4)", { reason: "crash", detail: "exit 4" }],
  ])("forfeits there by %s", async (body, forfeit) => {
    const { report } = await arena(playing(body), ["bot.py", "random", "--matches", "6", "--jobs", "6", ...tight]);
    expect(report.forfeits).toMatchObject([{ count: 6, ...forfeit }]);
  });

  test.runIf(onLinux)("that hoards memory forfeits", async () => {
    const hoarder = playing("hoard = b'x' * 300000000; time.sleep(9)");
    const { report } = await arena(hoarder, ["bot.py", "random", "--memory", "200"]);
    expect(report.forfeits).toMatchObject([{ reason: "memory", count: 2 }]);
  });

  test("that is trusted leaves no child to see its next match", async () => {
    needsPosix("shells");
    const pids = join(scratch(), "pids");
    const bot = `import os, subprocess
old = open("${pids}").read().split() if os.path.exists("${pids}") else []
states = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(old)], capture_output=True).stdout.split()
os.system("sleep 99 & echo $! >> ${pids}")
def player(prev_play): return "P" if all(state.startswith(b"Z") for state in states) else "S"`;
    const { report } = await arena({ "bot.py": bot, "rock.js": rock }, [
      "bot.py",
      "rock.js",
      "--matches",
      "3",
      "--trust",
      "--jobs",
      "1",
    ]);
    expect([report.pairs[0].mean, readFileSync(pids, "utf8").match(/\d+/g).filter(isRunning)]).toEqual([10, []]);
  });
});
