import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { generateRules } from "../../tools/generate-rules.ts";
import { always, answers, arena } from "../arena/support/bots.ts";
import { finals, guest, host } from "../friends/support/table.ts";
import { main, needsPosix, root, rps, scratch } from "../support/rps.ts";
import { duel, largeRules, ruleFile } from "../support/rules.ts";
import { slow } from "../support/slow.ts";
import { terminal } from "../support/terminal.ts";
import { describeWith, findPython } from "../support/tools.ts";

describe("rps rules", () => {
  test.each(["en", "fr"])("shows who beats whom, the mix, and what isn't worth playing (%s)", async (language) => {
    await expect((await rps(["rules", "well", "--lang", language])).stdout).toMatchFileSnapshot(
      `transcripts/well-${language}.txt`,
    );
  });

  test("its JSON is a rule file too", async () => {
    const { stdout, events } = await rps(["rules", "examples/heavy-rock.yaml", "--json"]);
    expect(events[0]).toMatchObject({
      name: "heavy-rock",
      mix: { rock: expect.closeTo(0.25), paper: expect.closeTo(0.5) },
    });
    expect((await rps(["rules", ruleFile(stdout), "--json"])).stdout).toBe(stdout);
  });

  test("the seven-sign example is balanced", async () => {
    expect(Object.values((await rps(["rules", "examples/weather.yaml", "--json"])).events[0].mix)).toEqual(
      Array(7).fill(1 / 7),
    );
  });

  test.each([
    [
      () => ruleFile(duel.replace("cuts, video-game", "cuts, video")),
      [],
      'my rules.yaml: line 5: "video" isn\'t one of the signs.',
    ],
    [
      () => ruleFile(duel.replace("cuts, video-game", "cuts, video")),
      ["--lang", "fr"],
      "ligne 5 : « video » ne fait pas",
    ],
    [() => ruleFile(Buffer.from(`\ufeff${duel}`, "utf16le")), [], "isn't UTF-8"],
    [() => ruleFile("#".repeat(2 ** 21)), [], "larger than 1 MiB"],
    [() => "examples", [], "is a folder"],
    [() => "puits", [], "Did you mean well?"],
  ])("bad rules %# are a usage error with the cause", async (rules, args, cause) => {
    expect(await rps(["--rules", rules(), ...args])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });
});

describe("the game", () => {
  test("under the well, in French, with its hand", async () => {
    const game = terminal(["--rules", "well", "--lang", "fr", "--opponent", "beat-last", "--rounds", "2"]);
    await game.shows("[4] puits");
    game.type("puits\rle puits\r");
    expect(await game.status).toBe(0);
    expect(game.text()).toMatch(/│ {3}│ {2}│[\s\S]*le papier enveloppe le puits/);
  });

  test("is decided on points, with fouls and seals", async () => {
    needsPosix("shells");
    const args = [
      "--rules",
      ruleFile(duel),
      "--opponent",
      "cmd:sh -c 'while read l; do echo Épée; done'",
      "--prove",
      "--json",
    ];
    const { events } = await rps([...args, "--marking", "--rounds", "4"], "2\n3\n9\n0\n");
    expect(events.at(-2).key).toMatch(/^épée-/);
    expect(events.at(-1)).toMatchObject({
      score: { you: 1, computer: 2, fouls: 1 },
      points: { you: 3, computer: 2 },
      winner: "tie",
    });
    expect((await rps([...args, "--first-to", "3"], "rock\nrock\n")).events.at(-1)).toMatchObject({
      score: { you: 1 },
      winner: "you",
    });
  });

  test("--keys takes numbers of several digits, and keeps the round in view under a long menu", async () => {
    const game = terminal(["--keys", "--rules", ruleFile(generateRules("balanced", 128))]);
    await game.shows("[1] sign-1");
    game.type("1");
    await game.shows(/^\[1\] sign-1 {2}\[10\][\s\S]*Press the next digit/m);
    for (const [keys, number] of [
      ["28", 128],
      ["45", 45],
      ["7\r", 7],
      ["1\x7f002", 2],
    ]) {
      game.type(keys);
      await game.shows(new RegExp(`You chose sign-${number}\\.[^]*Score:[^]*q quit`));
    }
    await game.shows(/Recent:( [WLT]){4}\n/);
    game.type("?");
    await game.shows(/^\[1\] Sign-1\n[\s\S]*\? more/);
  });

  test("signs with no drawing show their emoji and name", async () => {
    const game = terminal(["--rules", "examples/weather.yaml", "--rounds", "1", "--seed", "7"]);
    game.type("🔥\r");
    await game.status;
    expect(game.text()).toMatch(/│ +🔥.*\n.*│ +FIRE .*\n/);
  });
});

describe("saved games", () => {
  test("still count when their file has changed or gone, and namesakes don't mix", async () => {
    const [env, file] = [{ RPS_HOME: scratch() }, ruleFile(duel)];
    const play = (moves, ...args) => rps(["--rules", file, "--save", "--json", ...args], moves, { env });
    await play("épée\n".repeat(40));
    writeFileSync(file, duel.replace("épée, 3", "épée, 5"));
    expect((await play("r2\n".repeat(30), "--opponent", "reader")).events[0].reading.basis).toBe("guess");
    writeFileSync(file, duel.replace("pierces", "stabs"));
    expect((await play("épée\n", "--opponent", "reader")).events[0].reading.habit).toMatchObject({
      next: "épée",
      of: 40,
    });
    rmSync(file);

    const [stats] = (await rps(["stats", "--json"], "", { env })).events;
    expect(stats).toMatchObject({
      rounds: 71,
      damaged: 0,
      styles: [
        { rules: "=duel", signs: { épée: 41, r2: 0 } },
        { rules: "=duel #2", signs: { épée: 0, r2: 30 } },
      ],
    });
    expect((await rps(["stats", "--csv", "-"], "", { env })).stdout).toContain(",30,'=duel #2,reader,r2,");
  });

  test("format 2 opens whole, and a game's rounds outlive the line that holds its rules", async () => {
    const env = { RPS_HOME: scratch() };
    const fixture = readFileSync(join(root, "test/game/fixtures/rounds-v2.jsonl"), "utf8");
    const statsOf = async (text) => {
      writeFileSync(join(env.RPS_HOME, "rounds.jsonl"), text);
      return (await rps(["stats", "--json"], "", { env })).events[0];
    };
    expect(await statsOf(fixture)).toMatchObject({
      rounds: 6,
      wins: 3,
      losses: 1,
      ties: 1,
      fouls: 1,
      points: [5, 1],
      damaged: 0,
      styles: [
        { rules: "heavy-rock", signs: { rock: 3 } },
        { rules: "well", signs: { well: 2 } },
      ],
    });
    expect(await statsOf(fixture.replace('"definition":', "?"))).toMatchObject({
      rounds: 5,
      damaged: 1,
      points: [3, 1],
    });
  });
});

describe("other people", () => {
  test("a key with accents, digits and hyphens opens, as a chat leaves it", async () => {
    const rules = ["--rules", ruleFile(duel)];
    for (const sign of ["épée", "r2", "video-game"]) {
      const [{ seal, key }] = (await rps(["seal", sign, "--json", ...rules])).events;
      const pasted = `"${key.toUpperCase().normalize("NFD").replaceAll("-", "–")}".`;
      expect((await rps(["open", seal, pasted, "--against", sign, "--json", ...rules])).events).toEqual([
        { sign, result: "tie" },
      ]);
      expect((await rps(["open", seal, key])).stderr).toContain("The key fits the seal, but");
    }
  });

  test("a guest plays the host's rules without the file, on points", async () => {
    const ann = await host(["--rules", ruleFile(duel), "--first-to", "3"], "épée\népée\népée\n");
    const [hers, his] = await finals(ann, guest(ann.link, "Bob", "🤖\nvideo game\nrock\n"));
    expect([hers.winner, his]).toEqual(["Bob", hers]);
    const { wins, points } = ann.events.findLast(({ event }) => event === "round");
    expect([wins.toSorted(), points.toSorted()]).toEqual([
      [1, 2],
      [2, 3],
    ]);
  });
});

describe("the arena", () => {
  test("returns are in points, and a forfeited round costs the most that one can", async () => {
    const files = { rock: always("rock"), sword: always("épée"), gone: "#!/bin/sh\nread line; echo rock\n" };
    const { report } = await arena(files, ["./rock", "--against", "./sword", "./gone", "--rules", ruleFile(duel)]);
    expect(report).toMatchObject({ rules: "=duel", weighted: true, pairs: [{ mean: 30 }, { mean: 0, meanOfB: -27 }] });
  });

  test("a program finds what rps rules prints in RPS_RULES", async () => {
    const [file, seen] = [ruleFile(duel), join(scratch(), "seen")];
    await arena({ spy: `#!/bin/sh\necho "$RPS_RULES" > ${seen}\n` }, ["./spy", "random", "--rules", file, "--trust"]);
    expect(readFileSync(seen, "utf8")).toBe((await rps(["rules", file, "--json"])).stdout);
  });

  test("modules, programs and rps bot play under the largest rules", slow, async () => {
    const field = [join(root, "examples/counter.ts"), `cmd:"${process.execPath}" "${main}" bot beat-last`, "./one"];
    const rules = ruleFile(generateRules("unbeatable", 128));
    const { report } = await arena({ one: always("sign-1") }, [...field, "--rules", rules, "--matches", "1"]);
    expect([report.forfeits, report.standings[0].bot]).toEqual([[], "./one"]);
  });

  test("rps bot takes --rules, and knows the built-in ones by their signs", async () => {
    const start = "start 2 1 rock épée video-game r2";
    expect((await answers({}, ["beat-last", "--rules", ruleFile(duel)], [start, "round r2 épée"]))[1]).toBe("rock");
    expect(await answers({}, ["beat-last"], [start])).toContain("--rules");
    expect((await answers({}, ["beat-last"], ["start 2 1 rock paper scissors well", "round rock well"]))[1]).toBe(
      "paper",
    );
  });
});

describeWith("Python 3", findPython(), "Python bots under other rules", () => {
  test("a Kaggle bot numbers the signs as the menu does, and is rewarded in points", async () => {
    const source = `from kaggle_environments.envs.rps.utils import get_score
def agent(obs, conf):
    assert (conf.signs, get_score(1, 0), obs.reward) == (4, -3, 3 * obs.step)
    return obs.lastOpponentAction if obs.step else 2`;
    const lines = ["start 2 1 rock épée video-game r2", "round rock épée"];
    expect(await answers({ "k.py": source }, ["k.py", "--rules", ruleFile(duel)], lines)).toEqual([
      "video-game",
      "épée",
    ]);
  });

  test("a freeCodeCamp bot plays the classic game with other points", async () => {
    const game = await rps(
      ["--opponent", "examples/recent.py", "--rules", "examples/heavy-rock.yaml", "--json"],
      "3\n3\n",
    );
    expect(game.events[1]).toMatchObject({ computer: "rock" });
  });
});

test(
  "101 signs of two words, in sentences with long verbs, play in the terminal under the file's name",
  slow,
  async () => {
    const file = ruleFile(largeRules());
    const { stdout } = await rps(["--rules", file, "--opponent", "copier", "--seed", "1"], "sign a0\nSign W100\n");
    expect(stdout).toMatch(/^My rules\n/);
    expect(stdout).toContain("You win: Sign W100 keeps the whole crew far too busy to notice the Sign A0.");
    expect((await rps(["--rules", file, "--json"], "Sign B1\n")).events[0].you).toBe("sign-b1");
  },
);
