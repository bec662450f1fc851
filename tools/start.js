// What `npm start` runs. A Node that is too old stops `npm ci` before the build, so this keeps to the syntax of Node 12.
import { existsSync, readFileSync } from "node:fs";

const command = new URL("../dist/main.js", import.meta.url);

if (existsSync(command)) {
  void import(command.href);
} else {
  const { engines } = JSON.parse(readFileSync("package.json", "utf8"));
  console.error(`rps: run "npm ci" first. It needs Node ${engines.node}, and this is ${process.versions.node}.`);
  process.exitCode = 1;
}
