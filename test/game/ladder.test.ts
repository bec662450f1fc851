import { appendFileSync, copyFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createRandom } from "../../src/engine/random.ts";
import { startChallenge } from "../../src/game/ladder/challenge.ts";
import { puzzleOn } from "../../src/game/ladder/puzzle.ts";
import { root, rps, scratch } from "../support/rps.ts";
import { terminal } from "../support/terminal.ts";
import { beating } from "../support/tries.ts";

/** Beats the copier whatever it starts with. */
const forwards = "rock\npaper\nscissors\n".repeat(4);
const backwards = "rock\nscissors\npaper\n".repeat(4);

function player() {
  const env = { RPS_HOME: scratch() };
  return { env, file: join(env.RPS_HOME, "rounds.jsonl"), run: (args, input) => rps(args, input, { env }) };
}

/** All that a plain game of one round shows at a terminal. */
async function plainGame(env) {
  const game = terminal([], { env, columns: 120 });
  game.type("rock\rq\r");
  await game.status;
  return game.text();
}

test("JSON gives one try, between a rung event and a final that says whether it was cleared", async () => {
  const { events } = await rps(["ladder", "copier", "--json"], forwards.repeat(3));
  expect(events[0]).toEqual({ event: "rung", rung: 2, of: 7, opponent: "copier" });
  expect(events.filter(({ event }) => event === "final")).toEqual([events.at(-1)]);
  expect(events.at(-1)).toMatchObject({ score: { you: 10 }, winner: "you", tell: null, cleared: true });
  expect((await rps(["ladder", "2", "--json"], backwards)).events.at(-1)).toMatchObject({
    score: { computer: 4 },
    cleared: false,
  });
  expect((await rps(["ladder", "Coco", "--json"], "rock\n")).events.at(-1)).toMatchObject({
    finished: false,
    cleared: false,
  });
});

test.each(["0", "8", "champion", "2027-02-30"])("there is no rung %s", async (rung) => {
  expect(await rps(["ladder", rung])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a number from 1 to 7"),
  });
});

test.each(["en", "fr"])("a failed try gives a stronger hint, and a cleared one the trick (%s)", async (language) => {
  const { run } = player();
  const play = async (moves) => (await run(["ladder", "2", "--save", "--seed", "1", "--lang", language], moves)).stdout;
  await expect(`${await play(backwards)}\n${await play(forwards)}`).toMatchFileSnapshot(
    `transcripts/ladder-${language}.txt`,
  );
});

test("progress comes from the saved rounds, moves with them, and is no part of a tell", async () => {
  const [here, there] = [player(), player()];
  const { events } = await here.run(["ladder", "--json", "--seed", "1"], "rock\n");
  const start = ["rock", "paper", "scissors"].indexOf(events[1].computer);
  await here.run(
    ["ladder", "--save", "--seed", "1"],
    forwards
      .split("\n")
      .slice(start + 1)
      .join("\n") + forwards,
  );
  await here.run(["ladder", "--save"], forwards);
  // Other rounds, enough that the ladder's are far from the end of the file.
  appendFileSync(here.file, `"${"x".repeat(1000)}"\n`.repeat(600));
  await here.run(["ladder", "2", "--save"], backwards);
  await there.run(["stats", "--import", here.file]);
  for (const { run } of [here, there]) {
    expect((await run(["ladder", "--json"])).events[0]).toMatchObject({ rung: 3 });
    const [statistics] = (await run(["stats", "--json"])).events;
    expect(statistics).toMatchObject({ ladder: { cycler: "cleared", copier: "cleared" }, tell: null, habits: [] });
    expect((await run(["stats"])).stdout).toMatch(/all on the ladder or at puzzles/);
    expect((await run(["--opponent", "reader"])).stdout).not.toContain("I remember");
  }
  expect(JSON.parse(/.+/.exec(readFileSync(here.file, "utf8")))).toMatchObject({ v: 2, ladder: "playing" });
});

test("every rung that was cleared with version 0.3.0 stays cleared, and the last one brings the ending", async () => {
  const { run, file } = player();
  copyFileSync(join(root, "test/game/fixtures/ladder-0.3.0.jsonl"), file);
  const { stdout } = await run(["ladder"], forwards);
  expect(stdout).toMatch(/^Welcome back! You have cleared 6 of the ladder's 7 rungs\. Next up: Polly/);
  expect(stdout).toMatch(/I outwitted all seven[\s\S]*You have cleared the whole ladder![\s\S]*rps --opponent owl\n$/);
});

test("a rung that was cleared with version 0.3.0 is cleared in the record too, after a failed try at its character", async () => {
  const { run, file } = player();
  copyFileSync(join(root, "test/game/fixtures/ladder-0.3.0.jsonl"), file);
  expect((await run(["ladder", "lucky", "--save", "--seed", "1"], "rock\n".repeat(40))).stdout).toContain(
    "Out of lives",
  );
  expect((await run(["stats", "--all"])).stdout).toMatch(/Lucky .* rung cleared\n/);
});

test("a cue comes before its round, in JSON and in words, and again in the look back at a failed try", async () => {
  const args = ["ladder", "Lucky", "--seed", "1"];
  const { events } = await rps([...args, "--json"], "rock\n".repeat(50));
  const signs = { cheeks: "rock", ears: "paper", fangs: "scissors" };
  const rounds = events.flatMap((event, index) => (event.event === "round" ? { ...events[index - 1], ...event } : []));
  expect(rounds.map(({ cue }) => signs[cue])).toEqual(rounds.map(({ computer }) => computer));

  const { stdout } = await rps(args, "rock\n".repeat(50));
  expect(stdout.match(/^Lucky's .*(?=\n\[1\])/gm)).toEqual(rounds.map(({ message }) => message));
  const row = (word) => rounds.slice(0, 5).map(word).join(" +");
  const table = [`Face +${row(({ cue }) => cue)}`, `Lucky +${row(({ computer }) => computer)}`, "You( +rock){5}"];
  expect(stdout).toMatch(new RegExp(`Look back at your try:\n${table.join("\n")}\n`));
});

test("the reader still knows you after a thousand rounds on the ladder", async () => {
  const { run, file } = player();
  await run(["--save"], "rock\n".repeat(30));
  await run(["ladder", "2", "--save"], "rock\n".repeat(1200));
  expect(statSync(file).size).toBeGreaterThan(200_000);
  expect((await run(["--opponent", "reader"])).stdout).toContain("I remember you, from 30 earlier rounds.");
});

test("an answer that is neither yes nor no is explained", async () => {
  const game = terminal(["ladder", "2", "--no-save"]);
  game.type(backwards.replaceAll("\n", "\r"));
  await game.shows("Try again? (y/n)");
  game.type("r\r");
  await game.shows("Type y for yes, or n for no.");
});

test("on a terminal it offers the next try, and a plain game then says where you stand", async () => {
  const { env } = player();
  const game = terminal(["ladder", "2", "--keys"], { env });
  await game.shows(/Win 10 rounds before you lose 4[\s\S]*0 of 10 wins, 4 lives left/);
  game.type("132132");
  await game.shows("Try again? (y/n)");
  game.type("12y");
  await game.shows(/Polly's next sign[\s\S]*0 of 10 wins/);
  game.type("123123123123");
  await game.shows(/You beat Polly![\s\S]*🟩[\s\S]*Take on Grudge\? \(y\/n\)/);
  game.type("n");
  expect(await game.status).toBe(0);

  expect(await plainGame(env)).toMatch(
    /You have cleared 1 of the ladder's 7 rungs\. Next up: Wheelie.*\nTo play the ladder: rps ladder$/,
  );
});

/** Moves that win (1) or lose (-1) every round of that day's puzzle, under `--seed 1`. */
function movesAt(day, outcome) {
  const character = startChallenge(puzzleOn(day), createRandom("1"));
  const moves = Array.from({ length: 10 }, () => {
    const theirs = character.choose();
    const mine = outcome === 1 ? beating(theirs) : beating(beating(theirs));
    character.observe(theirs, mine);
    return `${mine}\n`;
  });
  return moves.join("");
}

test("a day's tries are counted and hinted at, clear no rung, and are shared without the trick", async () => {
  const { run, file } = player();
  const args = ["ladder", "2027-01-05", "--save", "--seed", "1"];
  const [losing, winning] = [movesAt("2027-01-05", -1), movesAt("2027-01-05", 1)];
  const hints = [];
  for (const moves of [losing, losing]) hints.push(...(await run(args, moves)).stdout.match(/^Hint: .*/gm));
  expect([hints[1] === hints[2], new Set(hints).size]).toEqual([true, 3]);
  await run(["ladder", "2027-01-06", "--save", "--seed", "1"], movesAt("2027-01-06", -1));
  await run(args, "rock\n");
  const shared = "I solved the Rock, Paper, Scissors puzzle of 5 January 2027 in 3 tries.\n🟥🟥🟩\n";
  expect((await run(args, winning)).stdout).toContain(shared);
  expect((await run(args, winning)).stdout).toContain(shared);

  const saved = JSON.parse(/.+/.exec(readFileSync(file, "utf8")));
  expect(saved).toMatchObject({ v: 2, opponent: "puzzle", day: "2027-01-05", ladder: "playing" });
  const [{ ladder, tell, habits }] = (await run(["stats", "--json"])).events;
  expect({ ladder, tell, habits }).toEqual({ ladder: {}, tell: null, habits: [] });
});

test.each(["Pacific/Kiritimati", "Pacific/Pago_Pago"])("today goes by the calendar of %s", async (timeZone) => {
  const dayThere = () => new Date().toLocaleDateString("sv", { timeZone });
  const before = dayThere();
  const [first] = (await rps(["ladder", "Today", "--json"], "", { env: { TZ: timeZone } })).events;
  expect([before, dayThere()]).toContain(first.date);
  expect(first).toEqual({ event: "rung", date: first.date, opponent: puzzleOn(first.date).opponent });
});

test("with the ladder cleared, today's puzzle comes first, and a plain game suggests one new thing, once", async () => {
  const { run, file, env } = player();
  // Where it is now about noon, so that the day can't change during the test.
  const hoursWest = new Date().getUTCHours() - 12;
  env.TZ = `Etc/GMT${hoursWest < 0 ? "" : "+"}${hoursWest}`;
  copyFileSync(join(root, "test/game/fixtures/ladder-0.3.0.jsonl"), file);
  await run(["ladder", "--save"], forwards);
  expect((await run(["ladder", "--json"])).events[0]).toMatchObject({ rung: 7 });
  await terminal(["ladder"], { env }).shows("Today's puzzle · ");
  expect((await plainGame(env)).match(/.*ladder.*/g)).toEqual(["To play today's puzzle: rps ladder today"]);

  await run(["ladder", "today", "--save", "--seed", "1"], movesAt(new Date().toISOString().slice(0, 10), 1));
  expect((await plainGame(env)).match(/.*(ladder|rps).*/g)).toEqual([expect.stringContaining("rps --opponent")]);
  await run(["--opponent", "reader", "--save"], "rock\n");
  expect(await plainGame(env)).not.toMatch(/ladder|rps/);
});

test("at Play again?, Enter is a yes at a terminal, and nothing in a pipe", async () => {
  const game = terminal(["--no-save"]);
  game.type("rock\r\r");
  await game.shows(/Round 2[\s\S]*Your move\?/);
  expect(game.text()).not.toContain("empty");
  const { events } = await rps(["--json"], "rock\n\n\nsure\npaper\n\n");
  expect(events.filter(({ event }) => event === "round").map(({ you }) => you)).toEqual(["rock", "paper"]);
});
