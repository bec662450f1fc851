import { spawnSync } from "node:child_process";
import { describe } from "vitest";

import { findTool } from "../../tools/programs.ts";

export const findPython = () => findTool(process.platform === "win32" ? ["python", "py"] : ["python3"]);

export const hasSandbox =
  spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status === 0;

/** The options with which a class runs on this machine. */
export const forClasses = hasSandbox ? [] : ["--trust"];

export { findChromium, findOnPath, findTool, launchChromium } from "../../tools/programs.ts";

/** A suite that needs more than Node. It says when it is skipped, and under RPS_TEST_ALL a missing tool fails. */
export function describeWith(toolName, path, title, suite) {
  if (path) return describe(title, suite);
  if (process.env.RPS_TEST_ALL) throw new Error(`"${title}" needs ${toolName}, which isn't on the path`);
  process.stderr.write(`Skipped "${title}": it needs ${toolName}.\n`);
  return describe.skip(title, suite);
}
