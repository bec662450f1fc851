// A bot pays for what it does, and for nothing that the arena or the machine does.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { needsPosix, patiently, scratch, signal, start } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { describeWith, findPython } from "../support/tools.ts";
import { arena, column, folderOf, forfeitsOf, isRunning, moduleOf } from "./support/bots.ts";

const tight = ["--move-time", ".1", "--time-bank", ".3"];
const rock = moduleOf('"rock"');
const onLinux = process.platform === "linux";

test("a tournament that is suspended goes on as if it hadn't been", slow, async () => {
  const begun = join(scratch(), "begun");
  const slow = `import fs from "fs"; import { setTimeout } from "timers/promises"; let round = 0;
    ${moduleOf(`(++round > 1 && fs.writeFileSync(${JSON.stringify(begun)}, ""), setTimeout(30, "paper"))`)}`;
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
  const fromRound2 = (code) => `let round = 0; ${moduleOf(`(() => { if (++round < 2) return "rock"; ${code} })()`)}`;

  test("that misbehaves loses only its own matches", slow, async () => {
    const cases = {
      "loops.js": [fromRound2("for (;;);"), "timeout"],
      "sleeps.js": [fromRound2("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);"), "timeout"],
      "throws.js": [fromRound2('throw "tantrum";'), "crash"],
      "exits.js": [fromRound2("process.exit(0);"), "crash"],
    };
    const files = { ...column(cases, 0), "paper.js": moduleOf('"paper"'), "rock.js": rock };
    const { report } = await arena(files, [...Object.keys(cases), "paper.js", "--against", "rock.js", ...tight]);
    expect(report.forfeits).toMatchObject(
      Object.entries(cases).map(([bot, [, reason]]) => ({ bot, reason, count: 2, round: 2 })),
    );
    expect(report.pairs.map(({ mean }) => mean)).toEqual([-9, -9, -9, -9, 10]);
  });

  test("that floods its log forfeits, and so on Linux does one that hoards memory", slow, async () => {
    const files = {
      "floods.js": fromRound2('for (;;) console.log("spam".repeat(999));'),
      ...(onLinux && {
        "hoards.js": fromRound2("for (const hoard = []; ; ) hoard.push(new Uint8Array(1e7).fill(1));"),
      }),
    };
    const { report } = await arena(files, [...Object.keys(files), "--against", "random", "--memory", "200"]);
    expect(report.forfeits).toMatchObject([
      { reason: "flood", count: 2 },
      ...(onLinux ? [{ reason: "memory", detail: "200", count: 2 }] : []),
    ]);
  });
});

describeWith("Python 3", findPython(), "a Python bot", () => {
  /** It runs this code from its second round on. */
  const playing = (body) =>
    `import os, time\ndef player(prev_play):\n    if not prev_play: return "R"\n    ${body}\n    return "R"`;

  test("that works honestly doesn't forfeit on a crowded machine", slow, async () => {
    const busy = playing("end = time.process_time() + 0.03\n    while time.process_time() < end: pass");
    const crowd = ["--matches", "8", "--jobs", "8", "--rounds", "5"];
    const { report } = await arena({ "bot.py": busy }, ["bot.py", "bot.py", ...crowd, ...tight]);
    expect(report.forfeits).toEqual([]);
  });

  test("forfeits there for what it does itself", slow, async () => {
    const cases = {
      "sleeps.py": [playing("time.sleep(0.5)"), { count: 4, reason: "timeout" }],
      "loops.py": [playing("while True: pass"), { count: 4, reason: "timeout" }],
      "ends.py": [playing("os._exit(0)"), { count: 4, reason: "crash", detail: "exit 0" }],
      "exits.py": [playing("exit(4)"), { count: 4, reason: "crash", detail: "exit 4" }],
    };
    const crowd = ["--against", "random", "--matches", "4", "--jobs", "6"];
    const { report } = await arena(column(cases, 0), [...Object.keys(cases), ...crowd, ...tight]);
    expect(forfeitsOf(report)).toMatchObject(column(cases, 1));
  });

  test.runIf(onLinux)("that works in children which nobody waits for runs out of time", slow, async () => {
    const forks = `import signal; signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for _ in range(2500):
        reading, writing = os.pipe()
        if os.fork() == 0:
            while time.process_time() < 0.006: pass
            os._exit(0)
        os.close(writing); os.read(reading, 1); os.close(reading)`;
    const { report } = await arena({ "bot.py": playing(forks) }, ["bot.py", "random", "--matches", "1", ...tight]);
    expect(report.forfeits).toMatchObject([{ reason: "timeout", round: 2 }]);
  });

  test.runIf(onLinux)("that hoards memory forfeits", slow, async () => {
    const hoarder = playing("hoard = b'x' * 150000000; time.sleep(9)");
    const { report } = await arena({ "bot.py": hoarder }, ["bot.py", "random", "--memory", "100"]);
    expect(report.forfeits).toMatchObject([{ reason: "memory", count: 2 }]);
  });

  test("that is trusted leaves no child to see its next match", slow, async () => {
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
