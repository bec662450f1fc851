import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bots, classic, createRandom } from "../../src/app/library.ts";
import { patiently, rps, scratch, signal, start } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { terminal } from "../support/terminal.ts";
import { forClasses } from "../support/tools.ts";
import { always, answers, arena, chancy, folderOf, isRunning, rockUntilRound4 } from "./support/bots.ts";

const signs = { rock: always("rock"), paper: always("paper"), scissors: always("scissors") };

const chatty = `console.log("hello"); const first = Math.random();
    export default ({ rules, random }) => ({ choose: () => (process.stdout.write("x"), rules.signs[Math.floor((first + Math.random() + random.fraction()) * 3) % 3]), observe() {} });`;

describe("tournaments", () => {
  test("a round robin of known results", async () => {
    const { report } = await arena({ ...signs, "rock too": signs.rock }, ["./rock", "./rock too", "./paper"]);
    expect(report).toMatchObject({ seed: "1", rounds: 10, matches: 2, partial: false });
    expect(report.standings).toMatchObject([
      {
        bot: "./paper",
        mean: 10,
        interval: [10, 10],
        worst: 10,
        matchesWon: 4,
        decidedWon: 1,
        forfeits: 0,
        levelWith: [],
      },
      { bot: "./rock", mean: -5, worst: -10, worstOpponent: "./paper", matchesWon: 0, levelWith: ["./rock too"] },
      { bot: "./rock too", mean: -5 },
    ]);
    expect(report.pairs[1]).toMatchObject({
      a: "./rock",
      b: "./paper",
      mean: -10,
      forfeits: { a: 0, b: 0 },
      roundsWon: { a: 0, b: 20 },
    });
  });

  test("--against ranks only the challengers, and takes a folder", async () => {
    const files = {
      rock: signs.rock,
      "field/a": signs.paper,
      "field/b": signs.scissors,
      "field/README.md": "Bots",
      "field/util.js": "export const x = 1",
    };
    const { report } = await arena(files, ["./rock", "cycler", "--against", "field/", "--matches", "1"]);
    expect(report.pairs.map(({ a, b }) => `${a} ${b}`)).toEqual([
      "./rock field/a",
      "./rock field/b",
      "cycler field/a",
      "cycler field/b",
    ]);
    expect(report.standings.map(({ interval }) => interval)).toEqual([null, null]);
    expect(report.leftOut.map(({ bot }) => bot)).toEqual(["field/README.md", "field/util.js"]);
  });

  test("with no bots named the built-ins play, to the same result on any number of workers", async () => {
    const [one, three] = await Promise.all(
      ["1", "3"].map((jobs) => arena({}, ["--rules", "spock", "--matches", "9", "--jobs", jobs])),
    );
    expect(one.stdout).toBe(three.stdout);
    const listed = (await rps(["bots"])).stdout.match(/(?<=^ {2})\S+/gm);
    expect(one.report.standings.map(({ bot }) => bot).sort()).toEqual(listed.sort());
  });

  test("a built-in plays the same through rps bot as through the library", async () => {
    const bot = bots.random({ rules: classic, rounds: 20, random: createRandom("7") });
    const lines = ["start 20 7 rock paper scissors", ...Array(19).fill("round rock rock")];
    expect(await answers({}, ["random"], lines)).toEqual(lines.map(() => bot.choose()));
  });

  test("a pair's results don't depend on who else is entered, in what order, or how its path is spelt", async () => {
    const files = { "all/a": chancy, "all/b": chancy };
    const [alone, crowded] = await Promise.all([
      arena(files, ["./all/a", "all/../all/b", "--rounds", "200"]),
      arena(files, ["random", "all/b", "cycler", "all/a", "--rounds", "200"]),
    ]);
    const reversed = crowded.report.pairs.find(({ a, b }) => a === "all/b" && b === "all/a");
    expect(alone.report.pairs[0].curve.some(Boolean)).toBe(true);
    expect(reversed.curve.map((score) => 0 - score)).toEqual(alone.report.pairs[0].curve);
  });

  test("the default seed is 80 bits", async () => {
    expect((await rps(["arena", "random", "cycler", "--json"])).events[0].seed).toMatch(/^[0-9a-f]{20}$/);
  });

  test("a bot gets the protocol's lines, none after the last round, and a fresh folder for its trial and each match", async () => {
    const log = join(scratch(), "log");
    const spy = `ls >> ${log}; touch stray; while read line; do echo "$line" >> ${log}; echo rock; done; echo end >> ${log}`;
    const args = ["cmd:sh own/spy.sh", "./paper", "--rounds", "2", "--jobs", "1", "--trust"];
    await arena({ "own/spy.sh": spy, ...signs }, args);
    expect(readFileSync(log, "utf8")).toMatch(
      /^spy.sh\nstart 2 0 rock paper scissors\nend\n(spy.sh\nstart 2 \d+ rock paper scissors\nround rock paper\nend\n){2}$/,
    );
  });

  test("long names are clipped to fit a terminal", async () => {
    const folder = folderOf({ [`${"long-".repeat(20)}rock`]: signs.rock });
    const run = terminal(["arena", folder, "copier", "--matches", "2", "--rounds", "5", ...forClasses]);
    await run.status;
    expect(run.text()).toMatch(/^\d +….*long-rock .* copier$/m);
  });

  test("a terminal gets a progress bar, then standings that say who can't be told apart", async () => {
    const run = terminal(["arena", "random", "copier", "--seed", "1"]);
    await run.status;
    expect(run.raw).toContain("0/20 matches");
    await expect(`${run.text()}\n`).toMatchFileSnapshot("transcripts/arena.txt");
  });
});

describe("modules", () => {
  test("may print, and are seeded", async () => {
    const [first, again] = await Promise.all(
      [1, 2].map(() => arena({ "a.js": chatty, "B.TS": `\ufeff${chatty}\r\n` }, ["a.js", "B.TS", "--matches", "1"])),
    );
    expect(first.report.forfeits).toEqual([]);
    expect(first.report.pairs[0].curve.some(Boolean)).toBe(true);
    expect(first.stdout).toBe(again.stdout);
  });

  test("go on playing through rps bot when nobody reads their log", async () => {
    const run = start(["bot", "a.js"], { cwd: folderOf({ "a.js": chatty }) });
    run.child.stderr.destroy();
    run.child.stdin.end("start 2 1 rock paper scissors\nround rock rock\n");
    expect([await run.status, run.stdout]).toEqual([0, expect.stringMatching(/^(\w+\n){2}$/)]);
  });

  test("work with rps bot and as an opponent", async () => {
    const files = {
      "echo.ts":
        'export default () => { let next: string = "rock"; return { choose: () => next, observe(own) { next = own } } }',
    };
    expect(
      await answers(files, ["echo.ts"], ["start 0 1 rock paper scissors lizard spock", "round spock rock"]),
    ).toEqual(["rock", "spock"]);
    const game = await rps(["--opponent", "echo.ts", "--json", "--prove"], "paper\n", { cwd: folderOf(files) });
    expect(game.events[1]).toMatchObject({ computer: "rock", result: "win", key: expect.stringMatching(/^rock-/) });
  });
});

describe("refusals", () => {
  test("each named bot that can't play gets its cause, and nothing is played", async () => {
    const files = {
      "broken.ts": "export default (",
      "bare.js": "export {}",
      "wide.js": Buffer.from("export", "utf16le"),
      notes: "x",
      windows: "#!/bin/sh\r\n",
      crashes: "#!/bin/sh\necho oops >&2; exit 3",
    };
    const causes = {
      champoin: "Did you mean champion?",
      "broken.ts": "broken.ts:1",
      "bare.js": "no default export",
      "wide.js": "isn't UTF-8",
      notes: "isn't executable",
      windows: "saved the Windows way",
      crashes: "crashed \\(exit 3\\) in round 1. oops",
      "cmd:no-such-program": 'no program "no-such-program"',
      "cmd:yes rock": "flooded",
    };
    const { status, stdout, stderr } = await arena(files, [...Object.keys(causes), "random"]);
    expect([status, stdout]).toEqual([2, ""]);
    for (const [bot, cause] of Object.entries(causes)) expect(stderr).toMatch(new RegExp(`${bot}: .*${cause}`));
  });

  test("one pupil's folder with no bot doesn't stop the rest, and the terminal says why", async () => {
    const cwd = folderOf({ "a/bot.sh": signs.rock, "b/bot.sh": signs.paper, "c/bot.js": "(" });
    const { status, stdout } = await rps(["arena", "a", "b", "c", "--matches", "1", ...forClasses], "", { cwd });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/Left out\n {2}c\/bot\.js: it doesn't compile/)]);
  });

  test("a class with no bot is refused", async () => {
    expect(await arena({ "empty/.keep": "" }, ["empty", "random"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no bots in this folder"),
    });
  });

  test("a forgotten file name doesn't cost a bot", async () => {
    expect((await arena(signs, ["--html", "./rock", "./paper"])).stderr).toContain("won't be replaced");
  });

  test("rps bot names a line that breaks the protocol", async () => {
    expect(await answers({}, ["copier"], ["start 3 1 rock paper scissors", "round rock lizard"])).toContain(
      '"round rock lizard" breaks',
    );
  });
});

describe("bad bots", () => {
  test("one that crashes loses the rest of each match, and its opponent gains nothing", async () => {
    const { report, status } = await arena({ bad: rockUntilRound4("exit 3"), ...signs }, [
      "./bad",
      "./scissors",
      "./rock",
    ]);
    expect(status).toBe(0);
    expect(report.pairs.map(({ mean }) => mean)).toEqual([3 - 7, -7, -10]);
    expect(report.pairs.map(({ meanOfB }) => meanOfB)).toEqual([-3, 0, 10]);
    expect(report.pairs[0].curve).toEqual([1, 2, 3, 2, 1, 0, -1, -2, -3, -4]);
    expect(report.standings.find(({ bot }) => bot === "./bad")).toMatchObject({ forfeits: 4, touchedByForfeit: true });
    expect(report.forfeits[0]).toMatchObject({
      bot: "./bad",
      reason: "crash",
      round: 4,
      count: 2,
      log: expect.stringContaining("last words"),
    });
  });

  test("a bot that is named alone meets the built-ins, and is told why it loses", async () => {
    const { stdout } = await rps(["arena", "copier", "--rounds", "100", "--matches", "1", "--seed", "1"]);
    expect(stdout).toMatch(/Why it loses\nIt lost most to .*It always copies its opponent's last sign/s);
  });

  test("a slow bot is named within seconds, on the progress line and in a partial report", slow, async () => {
    const folder = folderOf({ slow: "#!/bin/sh\nwhile read line; do sleep 0.1; echo rock; done\n", ...signs });
    const run = terminal(["arena", folder, "--jobs", "1", "--against", "cycler", "--matches", "1", ...forClasses]);
    await expect.poll(() => run.raw, patiently).toMatch(/slow takes \d+ ms a move: try a lower --move-time/);
    run.type("\x03");
    await run.status;
    expect(run.text().replace(/\s+/g, " ")).toMatch(/slow: it takes \d+ ms a move.*--move-time/);
  });

  test("slow moves drain the bank", slow, async () => {
    const slow = "#!/bin/sh\nwhile read line; do sleep 0.3; echo rock; done\n";
    const [{ round }] = (
      await arena({ slow }, ["./slow", "random", "--matches", "1", "--move-time", "0.1", "--time-bank", "0.5"])
    ).report.forfeits;
    expect(round).toBeGreaterThan(1);
    expect(round).toBeLessThanOrEqual(4);
  });

  test("an opponent that fails leaves the game unfinished, with the cause", async () => {
    const game = await rps(["--opponent", "./bad"], "rock\n".repeat(5), {
      cwd: folderOf({ bad: rockUntilRound4("exit 3") }),
    });
    expect(game).toMatchObject({ status: 1, stderr: "rps: ./bad crashed (exit 3) in round 4.\n  | last words\n" });
    expect(game.stdout).toContain("unfinished");
  });

  test.each([
    ["its end", undefined],
    ["Ctrl-C", "SIGINT"],
    ["kill -9", "SIGKILL"],
  ])("no process or folder of a trusted bot outlives the arena: %s", async (_how, name) => {
    const [temporary, pids] = [scratch(), join(scratch(), "pids")];
    const escapee = process.platform === "linux" ? "setsid " : "";
    const parent = rockUntilRound4(
      `mkdir -p a/b; chmod 500 a; sleep 99 & child=$!; ${escapee}sleep 99 & echo $$ $child $! >> ${pids}; ${name ? "wait" : "exit"}`,
    );
    const args = [
      "arena",
      "./parent",
      "random",
      "cycler",
      "--matches",
      "1",
      "--jobs",
      "1",
      "--time-bank",
      "99",
      "--trust",
      "--json",
    ];
    const run = start(args, { cwd: folderOf({ parent }), env: { TMPDIR: temporary } });
    await expect.poll(() => existsSync(pids), patiently).toBe(true);
    if (name) signal(run, name);
    const status = await run.status;
    await expect
      .poll(() => [...readFileSync(pids, "utf8").match(/\d+/g).filter(isRunning), ...readdirSync(temporary)], patiently)
      .toEqual([]);
    if (name === "SIGINT")
      expect([status, run.events[0]]).toMatchObject([130, { partial: true, pairs: [{ a: "random", b: "cycler" }] }]);
  });
});

test("an arena whose worker vanishes says so, and exits with 1", async () => {
  const vanish = `import { Worker } from "node:worker_threads";
    Worker.prototype.postMessage = function () { this.terminate(); };`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(vanish)}` };
  expect(await rps(["arena", "cycler", "copier"], "", { env })).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("a worker thread exited early"),
  });
});
