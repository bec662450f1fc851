// rps match, --keep, rps compare, and a tournament from the library.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runTournament } from "../../dist/node.js";
import { environment, main, needsPosix, patiently, root, rps, scratch, signal, start } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { forClasses, hasSandbox } from "../support/tools.ts";
import { always, arenaIn, chancy, folderOf, moduleOf } from "./support/bots.ts";

describe("rps match", () => {
  const scripted = (signs) =>
    `let round = 0; ${moduleOf(`(console.log("thinking", ++round), ${JSON.stringify(signs)}[round - 1])`)}`;
  const files = { "a.js": scripted(["paper", "scissors", "scissors", "rock", "stone"]), "b.js": moduleOf('"rock"') };

  test.each(["en", "fr"])("shows signs, logs, the score and the changes of lead, in %s", async (language) => {
    const args = ["match", "a.js", "b.js", "--rounds", "6", "--seed", "1", "--lang", language];
    const { stdout } = await rps(args, "", { cwd: folderOf(files) });
    await expect(stdout).toMatchFileSnapshot(`transcripts/match-${language}.txt`);
  });

  test("gives a JSON event for each round, and a final one", async () => {
    const { events } = await rps(["match", "a.js", "b.js", "--rounds", "3", "--json"], "", { cwd: folderOf(files) });
    expect(events).toMatchObject([
      { event: "round", round: 1, a: "paper", b: "rock", score: 1, takesLead: "a", logs: { a: "thinking 1\n", b: "" } },
      { round: 2, score: 0, takesLead: null, logs: { a: "thinking 2\n" } },
      { round: 3, score: -1, takesLead: "b" },
      { event: "final", return: -1, finished: true, number: 1, forfeits: [] },
    ]);
  });

  test("the command that the arena names plays that very match", async () => {
    needsPosix("shells");
    const cwd = folderOf({ "my class/it's $mine/bot": chancy, "my class/other": chancy });
    const args = ["arena", "markov", "my class", "--rounds", "60", "--rules", "spock", "--matches", "5", ...forClasses];
    const { stdout } = await rps(args, "", { cwd });
    const [, result, command] = /worst match of my class\/it's \$mine \((\S+) .*\n +rps (.*)/.exec(stdout);
    const env = environment();
    const played = execFileSync("sh", ["-c", `"${process.execPath}" "${main}" ${command} --json`], {
      cwd,
      env,
      encoding: "utf8",
    });
    expect(JSON.parse(played.trim().split("\n").at(-1)).return).toBe(Number(result));
  });

  test("an endless match ends on Ctrl-C", async () => {
    const run = start(["match", "random", "cycler", "--rounds", "1000000000", "--json"]);
    await expect.poll(() => run.stdout, patiently).toContain('"round":2');
    signal(run, "SIGINT");
    expect([await run.status, run.events.at(-1)]).toMatchObject([130, { event: "final", finished: false }]);
  });
});

describe("--keep", () => {
  /** Two bots that note each match that they start, but not their trial, in a file outside their folder. */
  function twoBots() {
    const starts = join(scratch(), "starts");
    const source = (name) => `#!/bin/sh
      read _ _ seed signs; set -- $signs; shift $(( seed % 3 )); echo $1
      read line || exit; printf ${name} >> ${starts}; sleep 0.05; echo $1
      while read line; do echo $1; done`;
    const cwd = folderOf({ "a/bot": source("a"), "b/bot": source("b") });
    async function play(...args) {
      writeFileSync(starts, "");
      const { report, stderr } = await arenaIn(cwd, [...args, "--trust"]);
      return { report, stderr, starts: [...readFileSync(starts, "utf8")].sort().join("") };
    }
    return { cwd, play };
  }

  test("after kill -9 and a torn line, only the rest is played", slow, async () => {
    const { cwd, play } = twoBots();
    const [file, args] = [join(cwd, "kept.jsonl"), ["a/bot", "b/bot", "--matches", "6", "--seed", "1"]];
    const keptMatches = () => (existsSync(file) ? readFileSync(file, "utf8").split("\n").length - 2 : 0);
    const run = start(["arena", ...args, "--rounds", "10", "--keep", file, "--jobs", "1", "--trust"], { cwd });
    await expect.poll(keptMatches, patiently).toBeGreaterThan(1);
    run.child.kill("SIGKILL");
    await run.status;
    const left = 6 - keptMatches();
    const whole = await play(...args);
    appendFileSync(file, '{"key":"12');
    expect(await play(...args, "--keep", file)).toEqual({ ...whole, starts: "a".repeat(left) + "b".repeat(left) });
    expect(await play(...args, "--keep", file)).toEqual({ ...whole, starts: "" });
  });

  test("its seed is used again, unless --seed gives another", async () => {
    const cwd = scratch();
    const args = ["arena", "random", "cycler", "--matches", "1", "--keep", "kept.jsonl", "--json"];
    const seedWith = async (...more) => (await rps([...args, ...more], "", { cwd })).events[0].seed;
    await seedWith("--seed", "first");
    expect([await seedWith(), await seedWith("--seed", "other")]).toEqual(["first", "other"]);
  });

  test("a line with any one wrong character is passed over", async () => {
    const cwd = folderOf({});
    const args = ["random", "cycler", "--keep", "kept.jsonl", "--rounds", "3", "--matches", "1", "--html", "out.html"];
    const { report } = await arenaIn(cwd, args);
    const [heading, line] = readFileSync(join(cwd, "kept.jsonl"), "utf8").split("\n");
    const checked = line.slice(0, line.indexOf(',"check"'));
    const damaged = [...checked].flatMap((right, at) =>
      ["2", "z"].filter((wrong) => wrong !== right).map((wrong) => line.slice(0, at) + wrong + line.slice(at + 1)),
    );
    const unchecked = `${checked.replace(/"replay":"./, '"replay":"z')}}`;
    const lines = [heading.replace("kept", "kxpt"), heading.replace(":1,", ":7,"), unchecked, ...damaged];
    writeFileSync(join(cwd, "kept.jsonl"), lines.join("\n"));
    expect((await arenaIn(cwd, args)).report).toEqual(report);
    expect(readFileSync(join(cwd, "kept.jsonl"), "utf8").split("\n").slice(lines.length)).toEqual([heading, line, ""]);
  });

  test.each([
    ["a bot", moduleOf('"rock"'), "isn't a file of kept matches"],
    ["a later format", '{"keptMatches":2}\n', "a later version"],
  ])("%s is refused, and left alone", async (_what, content, cause) => {
    const cwd = folderOf({ file: content });
    const { status, stderr } = await arenaIn(cwd, ["--keep", "file", "random", "cycler"]);
    expect([status, stderr, readFileSync(join(cwd, "file"), "utf8")]).toEqual([
      2,
      expect.stringContaining(cause),
      content,
    ]);
  });

  test("a file of format 1 opens whole", async () => {
    const [fixture, cwd] = [join(root, "test/arena/fixtures/kept-v1"), scratch()];
    cpSync(fixture, cwd, { recursive: true });
    const args = ["arena", "stumbler.mjs", "cycler", "copier", "--rounds", "10", "--matches", "2", "--json"];
    const { events } = await rps([...args, "--keep", "kept.jsonl"], "", { cwd });
    expect(readFileSync(join(cwd, "kept.jsonl"))).toEqual(readFileSync(join(fixture, "kept.jsonl")));
    expect(events[0]).toMatchObject({
      seed: "fixture",
      partial: false,
      pairs: [{ mean: -3, meanOfB: 0 }, { mean: -2.5 }, { mean: 8.5 }],
      forfeits: [{ round: 8, cure: "signs" }, { count: 2 }],
    });
  });
});

describe("rps compare", () => {
  const compare = async (...args) =>
    (await rps(["compare", ...args, "--seed", "1", "--rounds", "200", "--json"])).events[0];

  test("says which is better, the same on any number of workers", slow, async () => {
    const [better, again, worse] = await Promise.all([
      compare("markov", "frequency", "--jobs", "1"),
      compare("markov", "frequency", "--jobs", "3"),
      compare("frequency", "markov"),
    ]);
    expect([better.verdict, better.interval[0] > 0, again]).toEqual(["better", true, better]);
    expect(worse).toMatchObject({ verdict: "worse", difference: -better.difference, matches: better.matches });
  });

  test("calls a bot level with itself, and says when its matches ran out", async () => {
    expect(await compare("markov", "markov", "--against", "random", "--rounds", "20")).toMatchObject({
      verdict: "level",
      difference: 0,
      matches: 1402,
    });
    const close = await compare("cycler", "copier", "--against", "random", "--margin", "0,5", "--matches", "25");
    expect(close).toMatchObject({ verdict: "undecided", matches: 50 });
  });

  test("shows the opponents that make the difference, and any forfeits", async () => {
    const cwd = folderOf({ "new.js": `let round = 0; ${moduleOf('++round < 2 ? "rock" : "R"')}` });
    const args = ["compare", "new.js", "copier", "--against", "cycler", "random", "--rounds", "100", "--seed", "1"];
    await expect((await rps(args, "", { cwd })).stdout).toMatchFileSnapshot("transcripts/compare.txt");
  });

  test("an opponent that forfeits doesn't count", async () => {
    const fragile = '#!/bin/sh\nwhile read word own other; do [ "$other" = paper ] && exit 1; echo rock; done\n';
    const cwd = folderOf({
      fragile,
      brittle: "#!/bin/sh\nread line; echo paper; read line\n",
      rock: always("rock"),
      paper: always("paper"),
      scissors: always("scissors"),
    });
    const args = ["compare", "./paper", "./scissors", "--against", "./fragile", "./rock", "--rounds", "10"];
    const { events } = await rps([...args, "--matches", "2", "--json"], "", { cwd });
    expect(events[0]).toMatchObject({ difference: 20, passedOver: ["./fragile"] });
    const mutual = ["compare", "./fragile", "./rock", "--against", "./brittle", "./scissors", "--rounds", "10"];
    const { events: both } = await rps([...mutual, "--matches", "1", "--json"], "", { cwd });
    expect(both[0]).toMatchObject({ difference: -4.5, passedOver: [] });
  });
});

describe("runTournament", () => {
  test("gives what the command prints", async () => {
    const folder = folderOf({ a: chancy, "b.txt": "" });
    const progress = [];
    const options = {
      bots: [folder, "markov"],
      rounds: 10,
      matches: 2,
      seed: "1",
      trust: !hasSandbox,
      onProgress: (...counts) => progress.push(counts),
    };
    expect(await runTournament(options)).toEqual((await arenaIn(root, [folder, "markov"])).report);
    expect(progress).toEqual([
      [0, 2],
      [1, 2],
      [2, 2],
    ]);
  });

  test("takes with and main", async () => {
    const files = { "class/a/mine.js": `import sign from "./sign.js"; ${moduleOf("sign")}`, "class/a/bot": chancy };
    const folder = folderOf({ ...files, "class/b": always("rock"), "sign.js": 'export default "paper";' });
    const options = { with: [join(folder, "sign.js")], main: "mine.js", rounds: 10, matches: 1, trust: !hasSandbox };
    expect((await runTournament({ bots: [join(folder, "class")], ...options })).pairs).toMatchObject([{ mean: 10 }]);
  });

  test("gives a partial report when aborted, and rejects what can't be played", async () => {
    const stop = new AbortController();
    const onProgress = (matches) => matches > 0 && stop.abort();
    expect(await runTournament({ signal: stop.signal, onProgress })).toMatchObject({ partial: true });
    await expect(runTournament({ bots: ["nobody"], language: "fr" })).rejects.toThrow("nobody : ce bot n'existe pas");
    await expect(runTournament({ rounds: 0.5 })).rejects.toThrow(RangeError);
    for (const bots of [[() => {}], "markov"]) await expect(runTournament({ bots })).rejects.toThrow(/array of names/);
  });
});
