import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/rps.ts";

test.each([
  [
    "built-in-rules.ts",
    'classic true\nspock true\nwell true\npaper covers rock LRPVS pierre\n{"wins":0,"losses":0,"ties":0,"fouls":2}\n',
  ],
  ["any-rules.ts", "0 c 0.50 1\n"],
])("%s compiles against the built types, and runs", (name, printed) => {
  const file = join(root, "test/app/fixtures/programs", name);
  const strictly = ["--ignoreConfig", "--noEmit", "--strict", "--noUncheckedIndexedAccess", "--module", "nodenext"];
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  expect(spawnSync(process.execPath, [tsc, ...strictly, file], { encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: "",
  });
  expect(execFileSync(process.execPath, ["--import", "tsx", file], { cwd: root, encoding: "utf8" })).toBe(printed);
});
