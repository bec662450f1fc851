import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../src/engine/random.ts";
import { needsPosix, onWindows, patiently, root, rps, scratch, start } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { terminal } from "../support/terminal.ts";

/** A data folder, and ways to use it. */
function home({ fixture } = {}) {
  const env = { RPS_HOME: scratch() };
  const file = join(env.RPS_HOME, "rounds.jsonl");
  if (fixture) copyFileSync(join(root, "test/game/fixtures", fixture), file);
  const run = (args, input) => rps(args, input, { env });
  return { env, file, run, stats: async () => (await run(["stats", "--json"])).events[0] };
}

const v1 = { fixture: "rounds-v1.jsonl" };

describe("saving", () => {
  test.each([
    [[], 1],
    [["--no-save"], 0],
  ])("a game on a terminal with %j saves %i round", async (args, rounds) => {
    const { env, stats } = home();
    const game = terminal(["--rounds", "1", ...args], { env });
    game.type("rock\r");
    await game.status;
    expect(await stats()).toMatchObject({ rounds });
  });

  test("a piped game is saved only with --save, where only the user can read it", async () => {
    const folder = join(scratch(), "new");
    await rps([], "rock\n", { env: { RPS_HOME: folder } });
    expect(existsSync(folder)).toBe(false);
    await rps(["--save"], "rock\n", { env: { RPS_HOME: folder } });
    needsPosix("permissions");
    expect([folder, join(folder, "rounds.jsonl")].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  });

  test("new rounds are in format 2, and count together with those in format 1", async () => {
    const { run, file, stats } = home(v1);
    const before = readFileSync(file, "utf8");
    await run(["--save"], "rock\nrock\n");
    const added = readFileSync(file, "utf8").replace(before, "").match(/.+/g);
    expect(added.map((line) => JSON.parse(line))).toMatchObject([{ v: 2, rules: "classic" }, { v: 2 }]);
    expect(await stats()).toMatchObject({
      rounds: 8,
      styles: [{ rules: "classic", signs: { rock: 3 } }, { rules: "spock" }],
    });
  });

  test("every round that was shown survives kill -9", async () => {
    const { env, stats } = home();
    const game = start(["--save", "--json"], { env });
    game.child.stdin.write("rock\n".repeat(100_000));
    await expect.poll(() => game.stdout.length, patiently).toBeGreaterThan(20_000);
    game.child.kill("SIGKILL");
    await game.status;
    expect((await stats()).rounds).toBeGreaterThanOrEqual(game.events.length);
  });

  // Windows appends atomically. Wine looks for the end of the file and then writes there, so any program loses lines.
  test.skipIf(onWindows && process.env.WINEPREFIX)("two games at once lose nothing, and aren't mixed up", async () => {
    const { run, stats } = home();
    await Promise.all(["rock\n", "paper\n"].map((move) => run(["--save", "--json"], move.repeat(3000))));
    const { rounds, damaged, habits } = await stats();
    expect([rounds, damaged]).toEqual([6000, 0]);
    expect(habits).toMatchObject([{ next: "stay", times: 5998, of: 5998 }]);
  });

  test("torn, damaged and newer lines are counted, reported and left in place", async () => {
    const { file, run } = home(v1);
    appendFileSync(file, '{"v":99,"throws":[1,2]}\n{"v":1,"you":"banana"}\nnull\n{"v":1,"time":"20');
    const before = readFileSync(file, "utf8");
    await run(["--save"], "rock\n");
    const stats = await run(["stats", "--json"]);
    expect(stats.events[0]).toMatchObject({ rounds: 7, damaged: 3, newer: 1 });
    expect(stats.stderr).toMatch(/3 damaged lines.*\n.*1 record from a newer rps/);
    expect((await run(["stats", "--reset"], "y\n")).status).toBe(1);
    expect(readFileSync(file, "utf8").startsWith(before)).toBe(true);
  });

  test.runIf(process.platform === "linux")("a full disk gives one warning, and the game goes on", async () => {
    const { file, run } = home();
    symlinkSync("/dev/full", file);
    const game = await run(["--save", "--json"], "rock\n".repeat(3));
    expect([game.status, game.events.length]).toEqual([0, 4]);
    expect(game.stderr).toMatch(/^rps: This game can't be saved .*ENOSPC.*\n$/);
  });

  test("so does a folder that can't be made, against the reader too", async () => {
    const { file } = home(v1);
    const game = await rps(["--save", "--json", "--opponent", "reader"], "rock\n".repeat(3), {
      env: { RPS_HOME: join(file, "inside") },
    });
    expect([game.status, game.events.length]).toEqual([0, 4]);
    expect(game.stderr).toMatch(/^rps: .*\n$/);
  });
});

describe("rps stats", () => {
  test("opens format 1, whole", async () => {
    expect(await home(v1).stats()).toMatchObject({
      rounds: 6,
      wins: 3,
      losses: 1,
      ties: 1,
      fouls: 1,
      damaged: 0,
      habits: [],
      opponents: [
        { name: "random", rounds: 4 },
        { name: "reader", wins: 2 },
      ],
      styles: [
        { rules: "classic", signs: { rock: 1, paper: 2, scissors: 0 } },
        { rules: "spock", signs: { lizard: 1, spock: 1 } },
      ],
    });
  });

  test.each(["en", "fr"])("draws the record, habits and trend (%s)", async (language) => {
    const { run } = home();
    await run(["--save", "--seed", "1"], "rock\npaper\nscissors\n".repeat(40));
    await run(["--save", "--seed", "1", "--opponent", "reader"], "rock\npaper\nscissors\n".repeat(20));
    await expect((await run(["stats", "--all", "--lang", language])).stdout).toMatchFileSnapshot(
      `transcripts/stats-${language}.txt`,
    );
  });

  test.each(["en", "fr"])("leads with the record, the ladder and the tell, on one screen (%s)", async (language) => {
    const { env, run, file } = home();
    const random = createRandom("moves");
    await run(["--save", "--opponent", "reader", "--seed", "1"], "rock\npaper\n".repeat(30));
    await run(["--save", "--seed", "1"], Array.from({ length: 60 }, () => `${1 + random.below(3)}\n`).join(""));
    await run(["--save", "--rules", "spock"], "spock\n");
    const lastLine = readFileSync(file, "utf8").trim().split("\n").at(-1);
    for (const opponent of ["cycler", "copier", "markov", "frequency"])
      appendFileSync(file, `${lastLine.replace('"random"', `"${opponent}"`)}\n`);
    const stats = terminal(["stats", "--lang", language], { env });
    await stats.status;
    const screen = stats.text();
    expect(screen).toMatch(
      language === "en"
        ? /^Your record[\s\S]*The ladder[\s\S]*Your tell over all your games \(Classic, 120 rounds\)[\s\S]*harder to read\?\n {2}Yes\./
        : /^Votre bilan[\s\S]*échelle[\s\S]*Votre tic[\s\S]*\n {2}Oui\./,
    );
    expect(screen.split("\n").length).toBeLessThan(24);
  });

  test("--import adds another file's rounds, in any format, and none twice", async () => {
    const { run, stats, file } = home(v1);
    const source = join(scratch(), "outguess.jsonl");
    const samples = ["rounds-v1.jsonl", "rounds-v2.jsonl"].map((name) =>
      readFileSync(join(root, "test/game/fixtures", name), "utf8"),
    );
    writeFileSync(source, `\ufeff${samples.join("")}${samples[1]}torn\n{"v":99}`.replaceAll("\n", "\r\n"));
    expect((await run(["stats", "--import", source])).stdout).toBe(
      "6 rounds added; 12 already here. Skipped: 1 damaged line and 1 from a newer version.\n",
    );
    const imported = readFileSync(file, "utf8");
    for (const again of [source, file])
      expect((await run(["stats", "--import", again])).stdout).toMatch(/^0 rounds added/);
    expect([readFileSync(file, "utf8"), await stats()]).toMatchObject([imported, { rounds: 12, damaged: 0 }]);
  });

  /** A saved-games file with one game, played in that year, whose signs `pick` gives. */
  function gameFile(year, rounds, pick) {
    const lines = Array.from({ length: rounds }, (_, index) => {
      const time = new Date(Date.UTC(year, 0, 1, 0, 0, index)).toISOString();
      const signs = { you: pick(), computer: "paper" };
      return JSON.stringify({
        v: 1,
        time,
        game: `${year}`,
        round: index + 1,
        rules: "classic",
        opponent: "random",
        ...signs,
      });
    });
    const file = join(scratch(), "rounds.jsonl");
    writeFileSync(file, lines.join("\n"));
    return file;
  }

  test("imported rounds go by their time, for the statistics and for the reader", async () => {
    const { run, stats, file } = home();
    const random = createRandom("improved");
    copyFileSync(
      gameFile(2021, 1000, () => random.pick(["paper", "scissors"])),
      file,
    );
    await run(["stats", "--import", gameFile(2020, 3000, () => "rock")]);
    const { trend, readability } = await stats();
    expect([trend.netPer100[0], trend.netPer100.at(-1) > 0, readability.lately < 0.7]).toEqual([-100, true, true]);
    const [opening] = (await run(["--opponent", "reader", "--json"], "rock\n")).events;
    expect(opening.reading.habit).toMatchObject({ next: "rock", avoids: true, times: 0, of: 900 });
  });

  test("an import is appended oldest first, and only its latest 900 rounds are left for the reader", async () => {
    const { run, file } = home();
    const source = gameFile(2020, 1000, () => "rock");
    writeFileSync(source, readFileSync(source, "utf8").split("\n").reverse().join("\n"));
    await run(["stats", "--import", source]);
    const marks = readFileSync(file, "utf8")
      .match(/.+/g)
      .map((line) => line.endsWith('"old":true}'));
    expect([marks.lastIndexOf(true), marks.indexOf(false)]).toEqual([99, 100]);
  });

  test("two imports at once add each round once, and the lock of a killed one is named", async () => {
    const { run, stats, file } = home();
    copyFileSync(
      gameFile(2021, 5000, () => "rock"),
      file,
    );
    const importing = () => run(["stats", "--import", gameFile(2020, 100, () => "rock")]);
    const said = (await Promise.all([importing(), importing()])).map(({ stdout }) => stdout).sort();
    expect(said).toEqual(["0 rounds added; 100 already here.\n", "100 rounds added.\n"]);
    expect((await stats()).rounds).toBe(5100);

    mkdirSync(`${file}.lock`);
    utimesSync(`${file}.lock`, new Date(), new Date(Date.now() - 60_000));
    expect(await importing()).toMatchObject({ status: 1, stderr: expect.stringContaining("rounds.jsonl.lock") });
  });

  test.each(["yesterday", "", "2020-13-01T00:00:00Z", "2020-02-30T00:00:00Z", "1577836800"])(
    "a round whose time is %j is damaged",
    async (time) => {
      const source = gameFile(2020, 2, () => "rock");
      writeFileSync(source, readFileSync(source, "utf8").replace("2020-01-01T00:00:00.000Z", time));
      expect((await home().run(["stats", "--import", source])).stdout).toBe(
        "1 round added. Skipped: 1 damaged line.\n",
      );
    },
  );

  test("a try is a rung in the record, and counts towards no lead", async () => {
    const { run } = home();
    await run(["ladder", "polly", "--save"], "rock\npaper\nscissors\n".repeat(4));
    expect((await run(["stats"])).stdout).toMatch(
      /all on the ladder or at puzzles\.\n.*\n +Polly +10 +\d +\d +rung cleared\n/,
    );
    await run(["--save", "--opponent", "copier"], "scissors\npaper\nrock\n");
    const { stdout } = await run(["stats"]);
    expect(stdout).toMatch(/Outside the ladder and puzzles, you are behind by [123],/);
    expect(stdout).toMatch(/rung cleared\n +Polly .* behind/);
  });

  test("--import names what is wrong with a file, and adds nothing", async () => {
    const { run, file } = home();
    const source = join(scratch(), "rounds.jsonl");
    const refusal = async () => (await run(["stats", "--import", source])).stderr;
    expect(await refusal()).toContain("is missing");
    writeFileSync(source, readFileSync(join(root, "test/game/fixtures/rounds-v1.jsonl"), "utf8"), "utf16le");
    expect(await refusal()).toContain("in UTF-8");
    writeFileSync(source, "not a round\n".repeat(400_000));
    expect(await refusal()).toContain("in UTF-8");
    truncateSync(source, 50_000_001);
    expect([await refusal(), existsSync(file)]).toEqual([expect.stringContaining("larger than 50 MB"), false]);
  });

  test("with nothing saved, says so", async () => {
    expect((await home().run(["stats"])).stdout).toContain("No games are saved yet");
  });

  test("exports CSV in which a name stays text", async () => {
    const { file, run } = home(v1);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll('"reader"', '"=cmd,\\"x\\""'));
    const target = join(scratch(), "rounds.csv");
    await run(["stats", "--csv", target]);
    const rows = readFileSync(target, "utf8").split("\n");
    expect([rows[0], rows[3], rows[5]]).toEqual([
      "\ufefftime,game,round,rules,opponent,you,computer,result",
      "2026-12-30T09:00:09.000Z,a1a1a1a1a1a1,3,classic,random,,,foul",
      `2026-12-30T09:00:15.000Z,b2b2b2b2b2b2,1,spock,"'=cmd,""x""",lizard,spock,win`,
    ]);
    expect((await run(["stats", "--csv", "-"])).stdout).toBe(rows.join("\n").slice(1));
    expect((await run(["stats", "--csv", file])).stderr).toContain("won't be replaced");
  });

  test.each([
    ["", 6],
    ["n\n", 6],
    ["oui\n", 0],
  ])("--reset answered with %j leaves %i rounds", async (answer, rounds) => {
    const { run, stats } = home(v1);
    expect((await run(["stats", "--reset"], answer)).stdout).toContain("Delete 6 saved rounds");
    expect(await stats()).toMatchObject({ rounds });
  });

  test.each(["\n", "\r\n"])(
    "rounds that an editor turned into UTF-16 are named as such, and counted: %j",
    async (ending) => {
      const { file, run } = home(v1);
      writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", ending)}`, "utf16le");
      expect((await run(["stats"])).stdout).toContain("save it again as UTF-8");
      await run(["--save"], "rock\n");
      const { stdout, stderr } = await run(["stats", "--reset"], "n\n");
      expect([stdout, stderr]).toEqual([
        expect.stringContaining("Delete 7 saved rounds for good?"),
        expect.stringMatching(/^rps: Skipped 6 rounds in UTF-16.*\n$/),
      ]);
    },
  );

  test("a line of 200 MB is one damaged line, in a small heap", slow, async () => {
    const { file, env } = home(v1);
    truncateSync(file, 200e6);
    appendFileSync(file, `\n${readFileSync(join(root, "test/game/fixtures", v1.fixture))}`);
    const { events } = await rps(["stats", "--json"], "", { env: { ...env, NODE_OPTIONS: "--max-old-space-size=64" } });
    expect(events).toMatchObject([{ rounds: 12, damaged: 1 }]);
  });
});

test.each([
  ["stats --csv", "old.csv"],
  ["arena cycler copier --matches 1 --csv", "old.csv"],
  ["arena cycler copier --matches 1 --html", "old.html"],
])("rps %s leaves the old file whole when the disk refuses the new one", (command, name) => {
  needsPosix("limits");
  const cwd = scratch();
  writeFileSync(join(cwd, name), "earlier");
  const args = [process.execPath, join(root, "dist/main.js"), ...command.split(" "), name];
  const env = { ...process.env, ...home(v1).env };
  const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 0; exec "$@"', "sh", ...args], { cwd, env });
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining("EFBIG")]);
  expect([readdirSync(cwd), readFileSync(join(cwd, name), "utf8")]).toEqual([[name], "earlier"]);
});

describe("the tell", () => {
  const moves = "rock rock paper rock rock rock paper rock rock scissors ".repeat(2).trim().split(" ");

  test.each([
    ["random", /It cost you nothing here, since this opponent takes no notice/],
    ["frequency", /It cost you: over those \d+ rounds, you fell behind by/],
  ])("ends a game of 20 rounds on a screen, against %s", async (opponent, cost) => {
    const game = terminal(["--rounds", "20", "--opponent", opponent, "--seed", "1", "--no-save"], { columns: 200 });
    game.type(
      `${(opponent === "random" ? moves : moves.map((_move, round) => (round % 5 ? "rock" : "paper"))).join("\r")}\r`,
    );
    await game.status;
    const [, debrief] = game.text().replace(/\s+/g, " ").split("Your tell");
    expect(debrief).toMatch(/You usually play rock\. ✊ You did it \d+ times out of 20\..* Next time, mix it up\./);
    expect(debrief).toMatch(/To send to a friend: An owl .* my tell.* I usually play rock \(.*\)\. ✊ What's yours\?/);
    expect(debrief).toMatch(cost);
  });

  test("is checked by the next game on a screen", async () => {
    const { env, run } = home();
    await run(["--save", "--seed", "1"], "rock\n".repeat(30));
    const game = terminal(["--rounds", "12"], { env, columns: 200 });
    game.type("1\r2\r3\r2\r".repeat(3));
    await game.status;
    expect(game.text().replace(/\s+/g, " ")).toContain("That has gone: this time you did it 3 times");
  });

  test("is in the final event from 20 rounds on, and in the statistics, as a hunch until it is established", async () => {
    const { run, stats } = home();
    const tellAfter = async (signs) =>
      (await run(["--json", "--save", "--seed", "1"], `${signs.join("\n")}\n`)).events.at(-1).tell;
    expect(await tellAfter(moves.slice(1))).toBeNull();
    expect(await tellAfter(moves)).toMatchObject({ established: false, advice: "Next time, mix it up." });
    const established = {
      after: {},
      next: "paper",
      established: true,
      advice: "Next time, mix it up.",
    };
    expect(await tellAfter(Array(99).fill("paper"))).toMatchObject({ ...established, times: 99, of: 99 });
    expect((await stats()).tell).toMatchObject({ established: true });
    expect((await run([], "paper\n".repeat(30))).stdout).not.toContain("tell");
  });
});

describe("the reader", () => {
  test("starts from saved rounds, unless a seed is given", async () => {
    const { run } = home();
    await run(["--save"], "scissors\n".repeat(40));
    const opening = async (...args) => (await run(["--opponent", "reader", "--json", ...args], "rock\n")).events[0];
    expect(await opening()).toMatchObject({
      computer: "rock",
      reading: { expected: "scissors", habit: { times: 40, of: 40 } },
    });
    expect((await run(["--opponent", "reader"], "")).stdout).toContain("I remember you, from 40 earlier rounds.");
    expect((await opening("--seed", "1")).reading.basis).not.toBe("habit");
  });

  test.each([
    ["en", "I expected rock. You always play rock (12 times out of 12)."],
    ["fr", "J'attendais la pierre. Vous jouez toujours la pierre (12 fois sur 12)."],
  ])("says what it found (%s)", async (language, line) => {
    expect(
      (await rps(["--opponent", "reader", "--seed", "1", "--lang", language], "rock\n".repeat(12))).stdout,
    ).toContain(line);
  });

  test.each([
    ["en", "owl", [], "You 0, Owl 0", /reader|computer/i],
    [
      "en",
      "owl",
      ["--rules", "examples/heavy-rock.yaml", "--first-to", "9", "--prove"],
      "Owl 0 points",
      /reader|computer/i,
    ],
    ["fr", "Hibou", ["--best-of", "9", "--prove"], "Vous 0, Hibou 0", /reader|\bdevin\b|ordinateur/i],
  ])("is the owl throughout (%s, %s, %j)", async (language, name, args, score, otherNames) => {
    const play = (moves) => rps(["--opponent", name, "--lang", language, ...args], moves, { cwd: root });
    expect((await play("")).stdout).toContain(score);
    expect((await play("rock\n".repeat(12))).stdout).not.toMatch(otherNames);
  });

  test.each([
    ["r".repeat(20), "I have your tell! You always play rock (20 times out of 20).", "An owl found my tell"],
    ["rrpsspprsrpprsspsrrp", "Will you give me ten more rounds?", "and found none."],
  ])("speaks up after twenty rounds of %s, and its card can be shared", async (moves, verdict, shared) => {
    const game = terminal(["--opponent", "owl", "--keys", "--seed", "1", "--no-save"], { columns: 120 });
    await game.shows("{O,O}  Give me 20 rounds");
    game.type(moves);
    await game.shows(verdict);
    game.type("q");
    await game.status;
    expect(game.text()).toMatch(/I guessed (\d+) of your 20 signs\. Chance would give about 7\..*It guessed \1 of my/s);
    expect(game.text()).toContain(shared);
  });

  test("gives nothing away on a foul", async () => {
    const { events } = await rps(["--opponent", "reader", "--marking", "--rounds", "2", "--json"], "9\n0\n");
    expect(events.map((event) => "reading" in event)).toEqual([false, true, false]);
  });
});
