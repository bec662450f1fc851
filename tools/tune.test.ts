import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import parameters from "../src/core/bots/champion/parameters.json";
import { root } from "../test/support/rps.ts";

test("the tuner mends a spoilt number, and leaves alone those that weren't asked for", () => {
  // From there the copy finds the same packages.
  const copy = mkdtempSync(join(root, "node_modules", ".tune-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of ["package.json", "tools", "src/core"])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  const file = join(copy, "src/core/bots/champion/parameters.json");
  // So timid a champion wants long proof before it takes any advice.
  const spoilt = { ...parameters, budget: { ...parameters.budget, comfortable: 100 } };
  writeFileSync(file, JSON.stringify(spoilt));

  execFileSync(process.execPath, ["--import", "tsx", join(copy, "tools/tune.ts"), "4", "test", "comfortable"], {
    cwd: root,
  });
  const tuned = JSON.parse(readFileSync(file, "utf8"));
  expect(tuned.budget.comfortable).toBeLessThan(95);
  expect({ ...tuned, budget: { ...tuned.budget, comfortable: 100 } }).toEqual(spoilt);
});
