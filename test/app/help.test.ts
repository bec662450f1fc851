import { expect, test } from "vitest";
import { play, subcommands } from "../../src/app/commands/list.ts";
import { botOptions } from "../../src/arena/commands/bot-options.ts";
import { rps } from "../support/rps.ts";

test.each(["en", "fr"])("the help describes every option of every command (%s)", async (language) => {
  const help = async (...command) => (await rps([...command, "--help", "--lang", language])).stdout;
  const main = await help();
  const commands = main
    .split("\n")
    .slice(-4)
    .join()
    .match(/(?<= )[a-z]+(?=,|$)/g);
  const pages = await Promise.all(commands.map((name) => help(name)));
  const options = pages.join("").match(/^ {2}--.*/gm);
  expect(commands.toSorted()).toEqual([...subcommands.keys()].sort());
  expect(options.filter((line) => !/\S {2,}\S/.test(line))).toEqual([]);
});

test.each(["en", "fr"])(
  "the main help fits a screen, and has the game's options but not bots' limits (%s)",
  async (language) => {
    const { stdout } = await rps(["--help", "--lang", language]);
    const lines = stdout.trimEnd().split("\n");
    expect([lines.length < 24, lines.filter(({ length }) => length > 80)]).toEqual([true, []]);
    const shown = new Set(stdout.match(/(?<=--)[a-z-]+/g));
    expect(Object.keys(play.options).filter((name) => !shown.has(name))).toEqual(Object.keys(botOptions));
  },
);
