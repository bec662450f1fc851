import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { environment, main, needsPosix, patiently, rps, signal, start } from "../support/rps.ts";

const reads = ({ events }) =>
  events.flatMap(({ event, you }) => (event === "round" ? (you ?? "foul") : event === "invalid" ? event : []));
const computerMoves = ({ events }) => events.flatMap(({ computer }) => computer ?? []);

describe("transcripts", () => {
  test.each([
    ["classic", [], "ROCK\ny\nbanana\n?\npaper\nmaybe\nscissors\nn\n"],
    ["marking", ["--marking"], "three\n3\n0\n7\n2\n"],
    ["french", ["--lang", "fr", "--best-of", "3"], "p\n1\n2\n3\nfeuille\ncaillou\nciseaux\n1\n1\n1\n"],
    ["spock", ["--rules", "spock", "--first-to", "2"], "s\nlizard\n🖖\n4\n5\n1\n2\n"],
  ])("%s", async (name, args, input) => {
    const game = await rps([...args, "--seed", "7"], input, { env: { CI: "true", FORCE_COLOR: "1" } });
    await expect(game.stdout).toMatchFileSnapshot(`transcripts/${name}.txt`);
    expect([game.status, game.stderr]).toEqual([0, ""]);
  });
});

describe("what is typed", () => {
  test.each([
    [[], "\ufeffrock\r\nY\r\n Paper \r\nscissors", ["rock", "paper", "scissors"], true],
    [[], "rock\rpaper\rn\rrock\r", ["rock", "paper"], true],
    [[], "0\ny\nlizard\nrock\nquit\npaper\n", ["invalid", "invalid", "invalid", "rock"], true],
    [[], "rock\r\n\x1a\r\npaper\r\n", ["rock"], true],
    [["--keys"], "rock\npaper\n", ["rock", "paper"], true],
    [["--rounds", "2"], "1\n2\n3\n", ["rock", "paper"], true],
    [["--rounds", "3"], "rock\n", ["rock"], false],
    [["--marking"], "0\n-2\n2\n\n1.5\n3\n-1\n", ["invalid", "invalid", "invalid", "invalid", "foul", "foul"], true],
    [["--marking"], "help\nq\n", [], false],
  ])("%j with %j", async (args, input, expected, finished) => {
    const game = await rps(["--json", ...args], input);
    expect(reads(game)).toEqual(expected);
    expect(game.events.at(-1)).toMatchObject({ event: "final", finished, ...(!finished && { winner: null }) });
  });

  test("20,000 piped lines are all played", async () => {
    const game = await rps(["--json"], "rock\n".repeat(20_000));
    expect(reads(game)).toHaveLength(20_000);
  });

  test("an endless line is refused while it is still arriving", async () => {
    const game = start(["--json"]);
    game.child.stdin.write("x".repeat(100_000));
    await expect.poll(() => game.stdout, patiently).toContain("longer than 1000 characters");
    game.child.stdin.end("xxx\nrock\n");
    await game.status;
    expect(reads(game)).toEqual(["invalid", "rock"]);
  });

  test.each([
    ["papr", [], "Did you mean paper?"],
    ["rcok", [], "Did you mean rock?"],
    ["sciccors", [], "Did you mean scissors?"],
    ["peirre", ["--lang", "fr"], "Vouliez-vous dire pierre ?"],
    ["banana", [], undefined],
    ["sock", ["--rules", "spock"], undefined],
  ])("the near miss %s is never played, but may be guessed at", async (typed, args, guess) => {
    const [{ event, message }] = (await rps(["--json", ...args], `${typed}\n`)).events;
    expect([event, /(Did you|Vouliez).*\?/.exec(message)?.[0]]).toEqual(["invalid", guess]);
  });

  test("UTF-16 is named as the cause", async () => {
    expect((await rps([], Buffer.from("\ufeffrock\r\n", "utf16le"))).stdout).toContain("isn't UTF-8");
  });

  test.each([[[]], [["--json"]]])("control codes are never echoed (%j)", async (args) => {
    const { stdout } = await rps(args, "\x1b[2J\u009b31m\x07\u202e\n");
    expect(stdout).toContain("\\u001b[2J");
    expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });
});

describe("fairness", () => {
  const moves = "rock\n".repeat(30);

  test("a seed repeats the game, and typos and fouls use none of the computer's moves", async () => {
    const clean = computerMoves(await rps(["--json", "--seed", "0"], moves));
    const untidy = await rps(["--json", "--seed", "0", "--marking", "--rounds", "60"], "oops\n9\nrock\n".repeat(30));
    expect(computerMoves(untidy)).toEqual(clean);
    expect(computerMoves(await rps(["--json", "--seed", "1"], moves))).not.toEqual(clean);
  });

  test("without a seed, games differ", async () => {
    expect(computerMoves(await rps(["--json"], moves))).not.toEqual(computerMoves(await rps(["--json"], moves)));
  });

  test("--prove gives the seal before the move is typed, and a key that fits it", async () => {
    const game = start(["--json", "--prove"]);
    for (const count of [1, 3]) {
      await expect.poll(() => game.events.length, patiently).toBe(count);
      game.child.stdin.write("rock\n");
    }
    game.child.stdin.end();
    await game.status;
    for (const at of [0, 2]) {
      const [{ seal }, { key, computer }] = game.events.slice(at);
      expect(key).toMatch(new RegExp(`^${computer}-[0-9a-f]{32}$`));
      expect(createHash("sha256").update(key).digest("hex")).toBe(seal);
    }
  });

  test("a foul keeps the seal shut", async () => {
    const { events } = await rps(["--json", "--prove", "--marking", "--rounds", "2"], "9\n0\n");
    expect(events[1]).toMatchObject({ result: "foul", you: null, computer: null, key: null });
    expect(events[2]).toEqual(events[0]);
  });
});

describe("leaving", () => {
  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ])("%s shows the final score", async (name, status) => {
    const game = start(["--rounds", "5"]);
    game.child.stdin.write("rock\n");
    await expect.poll(() => game.stdout, patiently).toContain("Round 2");
    signal(game, name);
    expect(await game.status).toBe(status);
    expect(game.stdout).toMatch(/Final score: .*\nThe match is unfinished/);
  });

  test("no ends the game though the pipe stays open", async () => {
    const game = start([]);
    game.child.stdin.write("rock\nn\n");
    expect(await game.status).toBe(0);
  });

  function shell(script) {
    needsPosix("shells");
    return spawnSync("bash", ["-c", script, process.execPath, main], {
      env: environment(),
      encoding: "utf8",
      timeout: 30_000,
    });
  }

  test("a closed pipe ends an endless game quietly", () => {
    expect(shell('yes rock | { "$0" "$1"; echo "status $?" >&2; } | head -1').stderr).toBe("status 0\n");
  });

  test.runIf(process.platform === "linux")("a full output is a failure with a message", () => {
    expect(shell('echo rock | "$0" "$1" > /dev/full')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^rps: .*ENOSPC.*\n$/),
    });
  });
});

describe("the command line", () => {
  test.each([
    [["--best-of", "4"], '--best-of takes an odd number from 1 to 999999999, not "4".'],
    [["--rounds", "-1"], '--rounds takes a whole number from 1 to 1000000000, not "-1".'],
    [["--rounds"], "--rounds takes a whole number"],
    [["--seed", "--json"], "--seed takes some text."],
    [["--rules", "constructor"], 'There is no rule set or file "constructor"'],
    [["--lang", "de"], "--lang takes en or fr"],
    [["--json=yes"], "--json takes no value."],
    [["--round", "3"], "Did you mean --rounds?"],
    [["--json", "3"], 'Unexpected argument "3".'],
    [["--marking", "--first-to", "2"], "--marking and --first-to can't be used together."],
    [["--rounds", "3", "--best-of", "3"], "--rounds and --best-of can't be used together."],
    [["--rounds", "0", "--lang", "fr"], "--rounds attend un nombre entier de 1 à 1000000000, et non « 0 »."],
  ])("%j is a usage error", async (args, message) => {
    expect(await rps(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  test.each([
    [{ LANG: "fr_FR.UTF-8" }, [], "Utilisation"],
    [{ LANG: "en_US", LC_MESSAGES: "fr_CA", LC_ALL: "" }, [], "Utilisation"],
    [{ LANG: "fr_FR", LC_ALL: "C" }, [], "Usage"],
    [{ LANG: "fr_FR" }, ["--lang", "en"], "Usage"],
    [{}, ["arena"], "Usage: rps arena"],
  ])("the language under %j %j", async (env, args, word) => {
    expect((await rps(["-h", ...args], "", { env })).stdout).toMatch(new RegExp(`^${word}`));
  });

  test("an unexpected error keeps its line breaks, and no other control code", async () => {
    const fault = `crypto.getRandomValues = () => { throw new Error("first\\r\\nsecond\\nthird\\x1b[2J") }`;
    const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(fault)}` };
    const { status, stderr } = await rps(["seal", "rock"], "", { env });
    expect([status, stderr]).toEqual([1, expect.stringContaining("first\nsecond\nthird\\u001b[2J")]);
  });
});
