import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { describe } from "vitest";

const placesOf = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));

/** For a program that has no way to be tried. */
export const findOnPath = (name) => placesOf(name).find(existsSync);

/** The full path of the first of these programs on the path that runs. */
export function findTool(names, versionFlag = "--version") {
  const candidates = names.flatMap(placesOf);
  return candidates.find((path) => spawnSync(path, [versionFlag]).status === 0);
}

/** A suite that needs more than Node. It says when it is skipped, and under RPS_TEST_ALL a missing tool fails. */
export function describeWith(toolName, path, title, suite) {
  if (path) return describe(title, suite);
  if (process.env.RPS_TEST_ALL) throw new Error(`"${title}" needs ${toolName}, which isn't on the path`);
  process.stderr.write(`Skipped "${title}": it needs ${toolName}.\n`);
  return describe.skip(title, suite);
}

export const findChromium = () => findTool(["chromium", "chromium-browser", "google-chrome"]);

/** It resolves rps.test to loopback, and no other name at all. */
export const launchChromium = (executablePath) =>
  chromium.launch({
    executablePath,
    args: [
      "--disable-quic",
      "--no-proxy-server",
      "--host-resolver-rules=MAP rps.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
