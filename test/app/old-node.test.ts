import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { inShell, main, root, rps, scratch } from "../support/rps.ts";

/** Runs the command on a Node that claims this version, after doing `more` to it. */
function onNode(version, more = "") {
  const code = `Object.defineProperty(process.versions, "node", { value: "${version}" }); ${more}`;
  return rps(["--version"], "", { env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` } });
}

test.each(["18.19.0", "20.19.5", "21.7.3", "22.11.0"])("Node %s is told which is needed", async (version) => {
  const { status, stderr } = await onNode(version, "delete process.getBuiltinModule;");
  expect([status, stderr.split("\n")[0]]).toEqual([
    1,
    `rps: this is Node ${version}, and rps needs 20.20, or 22.12 or later.`,
  ]);
});

test.each(["20.20.0", "22.12.0", "23.0.0"])("Node %s will do", async (version) => {
  expect(await onNode(version)).toMatchObject({ status: 0, stderr: "" });
});

test("Node 12, as in Ubuntu 22.04, can parse all that runs before the check", () => {
  const code = readFileSync(main, "utf8");
  const writtenFor = (target) => transformSync(code, { target }).code;
  expect(writtenFor("node12.22")).toBe(writtenFor("esnext"));
  expect(code).not.toMatch(/^import /m);
});

test("npm start in a clone that npm ci refused says what is needed, with no stack trace", () => {
  const cwd = scratch();
  for (const file of ["package.json", "tools/start.js"]) cpSync(join(root, file), join(cwd, file));
  expect(inShell("npm start --silent", cwd)).toMatchObject({
    status: 1,
    stderr: `rps: run "npm ci" first. It needs Node ^20.20 || >=22.12, and this is ${process.versions.node}.\n`,
  });
});
