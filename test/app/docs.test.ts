import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf } from "../arena/support/bots.ts";
import { environment, main, root, rps } from "../support/rps.ts";
import { ruleFile } from "../support/rules.ts";
import { slow } from "../support/slow.ts";
import { describeWith, findPython } from "../support/tools.ts";

const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (path) => readFileSync(join(root, path), "utf8");
const blocks = (language) =>
  pages.flatMap((page) =>
    [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map(([, text]) => text),
  );

const sessions = blocks("console").flatMap((block) =>
  [...block.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)].map(([, command, output]) => [command, output]),
);

function prints(command, output) {
  const bin = folderOf({ rps: `#!/bin/sh\nexec "${process.execPath}" "${main}" "$@"\n` });
  const env = environment({ PATH: `${bin}:${process.env.PATH}` });
  expect(execFileSync("sh", ["-c", command], { cwd: root, env, encoding: "utf8" })).toBe(output);
}

describe("console examples", () => {
  test.each(sessions.filter(([command]) => !command.includes(".py")))("%s", prints);
});

describeWith("Python 3", findPython(), "console examples with Python", () => {
  test.each(sessions.filter(([command]) => command.includes(".py")))("%s", slow, prints);
});

test.each(blocks("js"))("library example %# prints what its comments say", (source) => {
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", source], {
    cwd: root,
    encoding: "utf8",
    env: environment(),
  });
  expect(printed.trimEnd().split("\n")).toEqual(
    [...source.matchAll(/^console\.log.*; \/\/ (.*)/gm)].map(([, comment]) => comment),
  );
});

test.each(blocks("yaml"))("rule file %# is valid", async (source) => {
  expect(await rps(["rules", ruleFile(source)])).toMatchObject({ status: 0, stderr: "" });
});

test("the guide shows the example bots as they are", () => {
  expect([...blocks("ts"), ...blocks("python")]).toEqual(
    expect.arrayContaining([read("examples/counter.ts"), read("examples/recent.py")]),
  );
});

/** The anchors that GitHub gives a page's headings. */
const anchorsIn = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const packed = [...JSON.parse(read("package.json")).files, "README.md", "LICENSE"];

test.each([...pages, "CHANGELOG.md"])("the links in %s lead somewhere in the package", (page) => {
  function isBroken(link) {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    const isPacked = packed.includes(target.split(/[\\/]/)[0]) && existsSync(join(root, target));
    return !isPacked || (anchor !== undefined && !anchorsIn(target).includes(anchor));
  }
  const links = [...read(page).matchAll(/\]\((?!http)([^)]+)\)/g)].map(([, link]) => link);
  expect(links.filter(isBroken)).toEqual([]);
});

test("the example of a table plays a game between two people", () => {
  const printed = execFileSync(process.execPath, ["examples/chat-table.js"], { cwd: root, encoding: "utf8" });
  expect(printed).toBe("A: rock. B: paper. B takes the round: paper covers rock.\nVous gagnez !\n");
});
