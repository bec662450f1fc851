import { describe, expect, test } from "vitest";
import { main, patiently, rps, scratch } from "../support/rps.ts";
import { terminal } from "../support/terminal.ts";

const colour = "\x1b[3";

async function playOneRound(args, options) {
  const game = terminal(["--rounds", "1", "--seed", "7", ...args], options);
  await game.shows(/Your move\?/);
  game.type("rock\r");
  expect(await game.status).toBe(0);
  return game;
}

describe("the scrolling game", () => {
  test("draws facing hands in colour", async () => {
    const game = await playOneRound([]);
    expect(game.raw).toContain(colour);
    await expect(`${game.text()}\n`).toMatchFileSnapshot("transcripts/terminal.txt");
  });

  test("NO_COLOR takes the colour and nothing else", async () => {
    const game = await playOneRound([], { env: { NO_COLOR: "1" } });
    expect(game.raw).not.toContain("\x1b");
    expect(game.text()).toBe((await playOneRound([])).text());
  });

  test("a dumb terminal gets plain text", async () => {
    const game = await playOneRound([], { env: { TERM: "dumb" } });
    expect(game.raw).toMatch(/^[ -~\r\n]*$/);
    expect(game.text()).toContain("You chose rock.");
  });

  test("a narrow terminal gets words in place of hands, broken between words", async () => {
    const game = await playOneRound([], { columns: 28 });
    expect(game.text()).toContain("You chose rock.");
    expect(
      Math.max(...game.raw.split("\r\n").map((line) => line.replace(/\p{Cc}\[\d+m/gu, "").length)),
    ).toBeLessThanOrEqual(28);
  });

  test.each([
    ["Ctrl-C", "\x03", 130],
    ["Ctrl-D", "\x04", 0],
  ])("%s shows the final score", async (_name, key, status) => {
    const game = terminal([]);
    await game.shows(/Your move\?/);
    game.type(key);
    expect(await game.status).toBe(status);
    expect(game.text()).toContain("\nFinal score: You 0, Computer 0, Ties 0\nNo round was played.");
  });
});

describe("the prompt", () => {
  test("can be edited, and Up recalls the last answer", async () => {
    const game = terminal(["--rounds", "3"]);
    await game.shows(/Your move\?/);
    game.type("rok\x1b[Dc\r");
    await game.shows(/Your move\? rock\n[\s\S]*You: rock[\s\S]*Round 2/);
    game.type("scissorx\x7fs\x15paper\r");
    await game.shows(/Your move\? paper\n[\s\S]*Round 3/);
    game.type("\x1b[A\r");
    await game.status;
    expect(
      game
        .text()
        .match(/You: (rock|paper|scissors)|move\?.*/g)
        .join(),
    ).toBe("move? rock,You: rock,move? paper,You: paper,move? paper,You: paper");
  });

  test("takes pasted lines in turn, and refuses an endless one", async () => {
    const game = terminal(["--rounds", "2"]);
    await game.shows(/Your move\?/);
    game.type(`rock\r${"x".repeat(50_000)}\rpaper\r`);
    await game.status;
    expect(game.text()).toMatch(/move\? rock\n[^x]*You: rock[\s\S]*x\n.*longer than 1000.*\nYour move\? paper\n/);
  });

  test("keeps what was typed across Ctrl-Z and fg", async () => {
    const game = terminal([], { program: ["bash", "--norc", "-i"], env: { HISTFILE: "" } });
    game.type(`"${process.execPath}" "${main}"\r`);
    await game.shows(/Your move\?/);
    game.type("pap\x1a");
    await game.shows("Stopped");
    game.type("fg\r");
    await game.shows(/fg\n[\s\S]*Your move\? pap$/);
    game.type("er\r");
    await game.shows("You: paper");
  });
});

describe("--keys", () => {
  test.each([
    ["rock paper scissors", "rock paper scissors"],
    ["pierre,\r\nfeuille,\r\nciseaux\r\n", "rock paper scissors"],
    ["rps12", "rock paper scissors rock paper"],
    ["some other words", ""],
  ])("pasted text is read by words: %j", async (pasted, played) => {
    const env = { RPS_HOME: scratch() };
    const game = terminal(["--keys"], { env });
    await game.shows("[1] rock");
    game.type(`${pasted}\x04`);
    await game.status;
    const rows = (await rps(["stats", "--csv", "-"], "", { env })).stdout.trim().split("\n").slice(1);
    expect(rows.map((row) => row.split(",")[5]).join(" ")).toBe(played);
  });

  test("plays a round a key on one screen; AZERTY digits count and arrow keys don't", async () => {
    const game = terminal(["--keys", "--rules", "spock", "--prove"]);
    await game.shows("[1] rock");
    for (const [key, sign] of [
      ["&", "rock"],
      ["é", "paper"],
      ['"', "scissors"],
      ["'", "lizard"],
      ["(", "Spock"],
      ["\x1b[3~\x1b[Ar", "rock"],
    ]) {
      game.type(key);
      await game.shows(`You: ${sign}`);
    }
    await game.shows(/Recent:( [WLT]){6}\n/);
    expect(game.text().match(/Score:/g)).toHaveLength(1);
    expect(game.text()).toMatch(/^Rock, Paper/);
    game.type("s");
    await game.shows('"s" could be scissors or Spock.');
    game.type("?");
    await game.shows("a flat hand");
  });

  test("asks for the rounds first under --marking, and leaves the last round on the screen", async () => {
    const game = terminal(["--keys", "--marking", "--lang", "fr"]);
    await game.shows("Combien de manches ?");
    game.type("2\r");
    await game.shows("Nous jouerons 2 manches.");
    game.type("7à");
    expect(await game.status).toBe(0);
    expect(game.text()).toMatch(/Vous : pierre[\s\S]*Score final : .*Fautes 1/);
  });

  test("keeps the score and the keys in view when the terminal shrinks", async () => {
    const game = terminal(["--keys"]);
    await game.shows("[1] rock");
    game.type("1");
    await game.shows("You: rock");
    game.emulator.resize(40, 10);
    game.pty.resize(40, 10);
    await game.shows(/You chose rock[\s\S]*Score:[\s\S]*q quit/);
  });

  test.each([
    ["q", (game) => game.type("q"), 0],
    ["Ctrl-C", (game) => game.type("\x03"), 130],
    ["Ctrl-D", (game) => game.type("\x04"), 0],
    ["SIGTERM", (game) => process.kill(Number(/pid (\d+)/.exec(game.raw)[1]), "SIGTERM"), 143],
  ])("%s restores the terminal", async (_name, leave, status) => {
    const script = `sh -c 'echo pid $$; exec "$0" "$1" --keys' "$0" "$1"; echo "status $?"; stty -a`;
    const game = terminal([], { program: ["sh", "-c", script, process.execPath, main] });
    await game.shows("[1] rock");
    leave(game);
    await game.shows(new RegExp(`Final score[^]*status ${status}[^]*\\sicanon[^]*\\secho\\s`));
    expect(game.emulator.buffer.active.type).toBe("normal");
    expect(game.raw.lastIndexOf("\x1b[?25h")).toBeGreaterThan(game.raw.lastIndexOf("\x1b[?25l"));
  });

  test.each([
    ["alone", `"${process.execPath}" "${main}" --keys`],
    ["under npm", "npm start -- --keys"],
  ])("Ctrl-Z gives the shell its screen, and fg takes it back: %s", async (_how, command) => {
    const game = terminal([], { program: ["bash", "--norc", "-i"], env: { HISTFILE: "" } });
    game.type(`${command}\r`);
    await game.shows("[1] rock");
    game.type("\x1a");
    await game.shows("Stopped");
    expect(game.emulator.buffer.active.type).toBe("normal");
    game.type("fg\r");
    await expect.poll(() => game.emulator.buffer.active.type, patiently).toBe("alternate");
    game.type("2");
    await game.shows("You: paper");
  });
});
