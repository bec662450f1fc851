import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import * as library from "../../src/app/library.ts";
import { inShell, needsPosix, root } from "../support/rps.ts";
import { terminal } from "../support/terminal.ts";

const example = (name, input) =>
  execFileSync(process.execPath, [`examples/${name}`], { cwd: root, input, encoding: "utf8" });

const count = (text, pattern) => text.match(pattern)?.length ?? 0;

test("the example game judges each round, keeps the score, and asks again after nonsense", () => {
  const printed = example("game.js", `${"Rock!\n".repeat(60)}banana\nq\npaper\n`);
  const wins = count(printed, /chose rock\. The computer chose scissors\.\nYou win!/g);
  const losses = count(printed, /chose rock\. The computer chose paper\.\nThe computer wins\./g);
  const ties = count(printed, /chose rock\. The computer chose rock\.\nIt's a tie\./g);
  expect([wins + losses + ties, count(printed, /You chose/g), count(printed, /scissors\?/g)]).toEqual([60, 60, 62]);
  expect(printed).toContain(`Final score: you ${wins}, the computer ${losses}.`);
});

test("at a terminal, the example game ends when you quit", async () => {
  const game = terminal(["examples/game.js"], { program: [process.execPath] });
  game.type("p\rq\r");
  await game.shows(/You chose paper[\s\S]*Final score/);
  expect(await game.status).toBe(0);
});

test("the example chat bot answers only its command, and keeps each person's score", () => {
  const chat = `Ann: hello\n\n!rps\n${"Ann: !rps :fist:\nBo: !RPS paper\n".repeat(30)}`;
  const printed = example("chat-bot.js", chat);
  const replies = printed.trimEnd().split("\n");
  expect([replies.length, replies[0]]).toEqual([61, "Friend, write !rps and then rock, paper or scissors."]);
  const scoreOf = (user, beaten, beating) => {
    const wins = count(printed, new RegExp(`${user}, I chose ${beaten}. You win!`, "g"));
    const losses = count(printed, new RegExp(`${user}, I chose ${beating}. I win!`, "g"));
    return expect.stringContaining(`You ${wins}, me ${losses}.`);
  };
  expect(replies.slice(-2)).toEqual([scoreOf("Ann", "scissors", "paper"), scoreOf("Bo", "rock", "scissors")]);
});

const { bots, classic } = library;
const match = { rules: classic, format: { kind: "rounds", rounds: 1 } };
const rock = { choose: () => "rock" };

test.each([
  [() => library.judge("rock", "paper"), 'Expected a rule set, but got "rock". Import one, and pass it as in judge('],
  [() => library.judge("classic", "rock", "paper"), 'Expected a rule set, but got "classic"'],
  [() => library.counters("rock"), "Expected a rule set"],
  [() => library.bestReplies("rock"), "Expected a rule set"],
  [() => library.decidingWin("rock", "paper"), "Expected a rule set"],
  [() => library.menuNumber("rock"), "Expected a rule set"],
  [() => library.signOfNumber(1), "Expected a rule set"],
  [() => library.optimalMix(), "Expected a rule set"],
  [() => library.readAnswer("rock"), "readAnswer(text, { rules: classic })"],
  [() => library.readAnswer("rock", classic), "readAnswer(text, { rules: classic })"],
  [() => library.judge(classic, "Rock", "paper"), 'Expected one of "rock", "paper", "scissors"'],
  [() => library.judge(classic, { kind: "sign" }, "paper"), '{"kind":"sign"} is not a sign'],
  [() => bots.random(), "Expected a setup for random"],
  [() => bots.frequency({ rules: classic }), "random: createRandom()"],
  [() => library.playMatch({ ...match, players: [rock, bots.random] }), "a list of two players"],
  [() => library.playMatch(match), "a list of two players"],
  [() => library.playMatch({ format: match.format, players: [rock, rock] }), "Expected a rule set"],
])("a first slip with the library says what was expected (%#)", async (slip, expected) => {
  await expect(async () => slip()).rejects.toThrow(expected);
});

function inClone(command) {
  needsPosix("shells");
  return inShell(command, root);
}

test("under npm start, a suggested command works as it is printed", () => {
  const [, suggested] = /Play one with: (.*)/.exec(inClone("npm start bots").stdout);
  expect(suggested).toBe("npm start -- --opponent NAME");
  expect(inClone(suggested.replace("NAME", "cycler"))).toMatchObject({ status: 0 });
  for (const args of ["--help", "--help --lang fr", "stats", "ladder --help"]) {
    expect(inClone(`npm start -- ${args}`).stdout).not.toMatch(/\brps(?!-console)\b/);
  }
});

test.each([
  ["--best-of 5", "--best-of"],
  ["--rounds=3", "--rounds"],
  ["--no-save", "--no-save"],
  ["ladder --keys", "--keys"],
])("npm start %s is told of the missing --", (args, option) => {
  expect(inClone(`npm start ${args}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`npm kept ${option} for itself. Put -- after npm start`),
  });
});

test("so is an option that npm takes without a trace", () => {
  expect(inClone("npm start --lang fr").stderr).toMatch(/no command "fr".*put -- after npm start/);
});
