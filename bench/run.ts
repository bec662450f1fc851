// Runs the benchmarks named on the command line, or all of them, each in a process of its own.
import { spawnSync } from "node:child_process";

const all = [
  "game",
  "saved-games",
  "reader",
  "tells",
  "page",
  "arena",
  "bots",
  "marking",
  "champion",
  "champion-parts",
  "rules",
  "table",
  "server",
];
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

// Extra certificates slow bare Node's start, which would flatter every ratio. Unbuffered Python would hide stalls.
const { NODE_EXTRA_CA_CERTS: _certificates, PYTHONUNBUFFERED: _unbuffered, ...env } = process.env;
for (const name of asked.length ? asked : all) {
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, [...process.execArgv, `bench/${name}.ts`], { stdio: "inherit", env });
  if (status !== 0) process.exitCode = 1;
}
