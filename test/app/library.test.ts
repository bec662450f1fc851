import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/rps.ts";
import { slow } from "../support/slow.ts";

/** Programs that use the library as its manual says, and what each prints. */
const programs = {
  "built-in-rules.ts":
    'classic true\nspock true\nwell true\npaper covers rock LRPVS pierre\n{"wins":0,"losses":0,"ties":0,"fouls":2}\n',
  "any-rules.ts": "0 c 0.50 1\n",
};
const pathOf = (name) => join(root, "test/app/fixtures/programs", name);

test("users' programs compile against the built types", slow, () => {
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const strictly = ["--strict", "--noUncheckedIndexedAccess", "--module", "nodenext"];
  const options = ["--ignoreConfig", "--noEmit", "--skipDefaultLibCheck", ...strictly];
  const files = Object.keys(programs).map(pathOf);
  const compiled = spawnSync(process.execPath, [tsc, ...options, ...files], { encoding: "utf8" });
  expect(compiled).toMatchObject({ status: 0, stdout: "" });
});

test.each(Object.entries(programs))("%s runs", (name, printed) => {
  const options = { cwd: root, encoding: "utf8" };
  expect(execFileSync(process.execPath, ["--import", "tsx", pathOf(name)], options)).toBe(printed);
});
