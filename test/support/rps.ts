import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, TestRunner } from "vitest";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const main = join(root, "dist/main.js");

export const onWindows = process.platform === "win32";

/** On Windows, skips the running test, and says what it needs. */
export function needsPosix(what) {
  if (onWindows) TestRunner.getCurrentTest().context.skip(`it needs POSIX ${what}`);
}

/** Windows can only kill. */
export function signal({ child }, name) {
  if (name !== "SIGKILL") needsPosix("signals");
  child.kill(name);
}

/** A folder that lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "rps-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

/** A user's environment: nothing of the machine's that would change or hide what the command does. */
export function environment(env = {}) {
  const needed = ["PATH", "HOME", "SystemRoot", "ComSpec", "PATHEXT", "TEMP"].filter((name) => process.env[name]);
  return {
    ...Object.fromEntries(needed.map((name) => [name, process.env[name]])),
    LANG: "C.UTF-8",
    RPS_HOME: scratch(),
    ...env,
  };
}

/** Starts the built command on pipes. `stdout` and `stderr` grow as it runs. */
export function start(args, { env = {}, cwd = root } = {}) {
  const child = spawn(process.execPath, [main, ...args], { env: environment(env), cwd });
  const running = {
    child,
    stdout: "",
    stderr: "",
    /** Standard output's complete lines, read as JSON. */
    get events() {
      return running.stdout
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line));
    },
    status: once(child, "close").then(([status]) => status),
  };
  child.stdout.setEncoding("utf8").on("data", (text) => (running.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (running.stderr += text));
  // The command may end before it has read everything.
  child.stdin.on("error", () => {});
  onTestFinished(() => void child.kill("SIGKILL"));
  return running;
}

/** Runs the built command to its end on the given input. */
export async function rps(args, input = "", options = {}) {
  const running = start(args, options);
  running.child.stdin.end(input);
  return Object.assign(running, { status: await running.status });
}

/** Runs a command line such as `npm start` to its end, with no input. */
export function inShell(command, cwd) {
  const env = environment({ npm_config_update_notifier: "false" });
  return spawnSync(command, { shell: true, cwd, env, input: "", encoding: "utf8" });
}

/** For `expect.poll` and `vi.waitFor`, on a machine that may be busy. */
export const patiently = { timeout: 30_000, interval: 20 };
