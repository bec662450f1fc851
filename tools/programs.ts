// Finds the programs that the tests, the benchmarks and the pictures need.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const pathsOf = (name: string) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, process.platform === "win32" ? `${name}.exe` : name));

/** For a program that has no way to be tried. */
export const findOnPath = (name: string) => pathsOf(name).find(existsSync);

/** The full path of the first of these programs on the path that runs. */
export function findTool(names: string[], versionFlag = "--version") {
  const candidates = names.flatMap(pathsOf);
  return candidates.find((path) => spawnSync(path, [versionFlag]).status === 0);
}

export const findChromium = () => findTool(["chromium", "chromium-browser", "google-chrome"]);

/** It resolves rps.test to loopback, and no other name at all. */
export const launchChromium = (flags: string[] = []) =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      ...flags,
      "--disable-quic",
      "--no-proxy-server",
      "--host-resolver-rules=MAP rps.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
