import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import parameters from "../src/bots/champion/parameters.json";
import { root } from "../test/support/rps.ts";
import { slow } from "../test/support/slow.ts";
import { forClasses } from "../test/support/tools.ts";

/** A copy of the project, whose champion has these parameters. From there it finds the same packages. */
function copyWith(start) {
  const copy = mkdtempSync(join(root, "node_modules", ".tune-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of ["package.json", "tools", "src", "dist"])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  const file = join(copy, "src/bots/champion/parameters.json");
  writeFileSync(file, JSON.stringify(start));
  return {
    tune: (...args) =>
      spawnSync(process.execPath, ["--import", "tsx", join(copy, "tools/tune.ts"), ...args], {
        cwd: root,
        encoding: "utf8",
      }),
    saved: () => JSON.parse(readFileSync(file, "utf8")),
  };
}

test("the tuner improves spoilt numbers on a folder of bots, and says which it left out", slow, () => {
  const parent = mkdtempSync(join(tmpdir(), "rps-tune-"));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  // A match's seed goes by its bots' labels, which include their folder's name.
  const folder = join(parent, "field");
  mkdirSync(folder);
  const halfTheTimeCopies = `export default ({ rules, random }) => {
    let last = "rock";
    return { choose: () => (random.below(2) ? last : random.pick(rules.signs)), observe: (own, other) => { last = other; } };
  };`;
  writeFileSync(join(folder, "copies.js"), halfTheTimeCopies);
  writeFileSync(join(folder, "broken.js"), "export default (");
  // This champion goes by whichever forecaster was right in the last round or two.
  const spoilt = { ...parameters, average: { retention: 0.5, sharpness: 3 } };
  const { tune, saved } = copyWith(spoilt);

  const { status, stdout, stderr } = tune(folder, "--steps", "40", ...forClasses);
  expect(status, stderr).toBe(0);
  expect(stderr).toMatch(/Left out .*broken\.js/);
  const [, before, after] = /earn ([\d.]+) a match with the old numbers, and ([\d.]+) with the new/.exec(stdout);
  expect(Number(after)).toBeGreaterThan(Number(before) + 1);
  expect(Object.keys(saved())).toEqual(Object.keys(spoilt));
  expect(saved()).not.toEqual(spoilt);
});

test("the tuner keeps the old numbers when it finds next to no gain", slow, () => {
  const { tune, saved } = copyWith(parameters);
  const { stdout } = tune("examples/counter.ts", "--steps", "2");
  expect(stdout).toContain("the old numbers stay");
  expect(saved()).toEqual(parameters);
});

test.each([
  [[], "Usage: npm run tune"],
  [["examples", "--steps", "many"], "Usage: npm run tune"],
  [["nowhere"], "There is no folder nowhere."],
])("the tuner refuses %j, and changes nothing", slow, (args, message) => {
  const { tune, saved } = copyWith(parameters);
  const { status, stderr } = tune(...args);
  expect(status).toBeGreaterThan(0);
  expect(stderr).toContain(message);
  expect(saved()).toEqual(parameters);
});
