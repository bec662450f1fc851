#!/usr/bin/env node
// Loads the command only on a Node that "engines" in package.json allows. An older one would fail with a stack trace,
// or not even parse it. So this file imports nothing, not even its words in French, and keeps to the syntax of Node 12.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
const isNewEnough = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 20);

if (!isNewEnough) {
  console.error(`rps: this is Node ${process.versions.node}, and rps needs 20.20, or 22.12 or later.`);
  console.error("You can get it from https://nodejs.org/en/download");
  process.exit(1);
}
void import("./main.ts").then(({ main }) => main(process.argv.slice(2)));
