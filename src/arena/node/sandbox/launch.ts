// Starts a bot's program in a fresh copy of its files: within the sandbox, or else in a temporary folder.
import type { ChildProcess } from "node:child_process";
import { mkdtempSync, statfsSync, symlinkSync, writeFileSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Duplex, Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import spawn from "cross-spawn";
import { errorCode } from "../../../ui/node/errors.ts";
import type { CommandLine, Program } from "../../entrant.ts";
import { copyFolder, orUndefined, remove } from "../files/files.ts";
import { isWindows, listProcesses, workspaceVariable } from "../running/processes.ts";
import { sessionLister } from "../running/usage.ts";
import { type OnOutput, withPipes } from "./pipes.ts";
import { sandboxLimits, scratch } from "./sandbox.ts";
import { seccompFilter } from "./seccomp.ts";

/** A program that has been started, as the referee sees it. */
export interface Launch {
  readonly child: ChildProcess;
  readonly input: Writable | null;
  readonly output: Readable | null;
  /** The program's working folder, by the path that it knows. */
  readonly folder: string;
  /** Gives false if its sandbox couldn't be set up, and so none of the program ran. */
  readonly isSetUp: Promise<boolean>;
  /** Our path to all that it can write. Undefined until it is set up, as is the list below. */
  writable(): string | undefined;
  /** The /proc folders of its processes, where the system has them. */
  processes(): string[] | undefined;
  /** In the sandbox, whether it has written more than it may. Elsewhere, whether the disk is full. */
  isFull(): boolean;
  /** Call once the program has been killed. */
  clear(): Promise<void>;
}

/** The folder that a bot's files are copied to, within the one that it can write to. */
export const copyName = "bot";

/**
 * Runs in the sandbox, given the folder with the bot's files, the working folder and the command. Dash's name for the
 * limit on processes is -p. It says on descriptor 4 that it is ready, and starts the command once we have closed that.
 */
const launcher = `
  { ulimit -c 0; ulimit -u $0 || ulimit -p $0; } 2>/dev/null
  PATH=/usr/bin:/bin:$PATH cp -R "$1" ${scratch}/${copyName} && cd "$2" && shift 2 || exit
  test -e "$1" || { echo "$1 can't be reached in the sandbox" >&2; exit 1; }
  echo >&4; read -r _ <&4; exec "$@" 4>&-`;

export function startInSandbox(
  program: Program,
  [bwrap, ...options]: CommandLine,
  env: NodeJS.ProcessEnv,
  onOutput: OnOutput,
): Launch {
  const folder = join(scratch, copyName, program.subfolder);
  // Linux's limit is a little over ours, so that we see a bot go over ours before its forks fail.
  const launch = ["/bin/sh", "-c", launcher, `${sandboxLimits.processes + 12}`, program.folder, folder];
  const { child, input, output } = withPipes(program.workspace, onOutput, (ends) =>
    spawn(bwrap, ["--args", "6", "--info-fd", "3", "--seccomp", "5", "--", ...launch, ...program.command], {
      env: { ...env, HOME: scratch, TMPDIR: scratch },
      // A new session has no terminal into which a bot could type.
      detached: true,
      stdio: [...ends, "pipe", "pipe", "pipe", "pipe", "pipe"],
    }),
  );
  // If memory runs out, Linux ends the bot first. Bubblewrap is still waiting for its options, so its children inherit this.
  orUndefined(() => writeFileSync(`/proc/${child.pid}/oom_score_adj`, "1000"));
  // If bubblewrap has already failed, its exit says why.
  const socketAt = (fd: number) => (child.stdio?.at(fd) as Duplex | undefined)?.on("error", () => {});
  socketAt(5)?.end(seccompFilter());
  socketAt(6)?.end(options.map((option) => `${option}\0`).join(""));

  // The sandbox's own /tmp and /proc are held open, so that they can be read from outside.
  const held = new Map<string, FileHandle>();
  const pathOf = (folder: string) => (held.has(folder) ? `/proc/self/fd/${held.get(folder)?.fd}` : undefined);
  async function setUp(): Promise<boolean> {
    const gate = socketAt(4) as Duplex;
    const isReady = new Promise((resolve) =>
      gate.once("data", () => resolve(true)).once("close", () => resolve(false)),
    );
    const info = await text(socketAt(3) as Duplex);
    if (!(await isReady)) return false;
    const root = `/proc/${JSON.parse(info)["child-pid"]}/root`;
    try {
      for (const folder of [scratch, "/proc"]) held.set(folder, await open(root + folder));
    } catch {
      // A program that we can't watch mustn't run.
      child.kill("SIGKILL");
      return false;
    }
    gate.end();
    return true;
  }
  const isSetUp = setUp().catch(() => false);
  return {
    child,
    input,
    output,
    folder,
    isSetUp,
    writable: () => pathOf(scratch),
    processes() {
      const proc = pathOf("/proc");
      return proc === undefined ? undefined : listProcesses(proc).map((pid) => `${proc}/${pid}`);
    },
    isFull() {
      const path = pathOf(scratch);
      if (!path) return false;
      const { blocks, bfree, bsize, files, ffree } = statfsSync(path);
      const written = (blocks - bfree) * bsize - program.bytes;
      return written > sandboxLimits.megabytesWritten * 2 ** 20 || files - ffree > sandboxLimits.filesWritten;
    },
    async clear() {
      await isSetUp;
      const handles = [...held.values()];
      held.clear();
      await Promise.all(handles.map((handle) => handle.close()));
    },
  };
}

/** Retries ETXTBSY: a program that was just copied stays open for writing in any process that another thread forked meanwhile. */
function spawnWhenFree([program, ...args]: CommandLine, cwd: string, env: NodeJS.ProcessEnv): ChildProcess {
  const giveUpAt = performance.now() + 5000;
  for (;;) {
    try {
      // On Windows, to be detached is to have no console, and then each child that it starts opens one.
      return spawn(resolve(cwd, program), args, { cwd, env, detached: !isWindows, windowsHide: true });
    } catch (error) {
      if (errorCode(error) !== "ETXTBSY" || performance.now() > giveUpAt) throw error;
    }
  }
}

export function startInFolder(program: Program, env: NodeJS.ProcessEnv, onOutput: OnOutput): Launch {
  const { workspace, packages } = program;
  const temporary = mkdtempSync(join(workspace, "match-"));
  const folder = join(temporary, copyName, program.subfolder);
  copyFolder(program.folder, join(temporary, copyName));
  // Not every Windows drive takes a link, but `require` also looks in NODE_PATH.
  if (packages && !isWindows) symlinkSync(packages, join(temporary, "node_modules"));
  const folders = { TMPDIR: temporary, TEMP: temporary, TMP: temporary, [workspaceVariable]: workspace };
  const child = spawnWhenFree(program.command, folder, { NODE_PATH: packages, ...env, ...folders });
  child.stdout?.on("data", (bytes: Buffer) => onOutput(bytes, bytes.length));
  const listSession = sessionLister(child.pid ?? -1);
  return {
    child,
    input: child.stdin,
    output: child.stdout,
    folder,
    isSetUp: Promise.resolve(true),
    writable: () => temporary,
    processes: () => (process.platform === "linux" ? listSession() : undefined),
    isFull() {
      const disk = orUndefined(() => statfsSync(workspace));
      return disk !== undefined && disk.bavail * disk.bsize < 2 ** 20;
    },
    // Windows may still hold the folder, which then goes with the workspace.
    clear: async () => orUndefined(() => remove(temporary)),
  };
}
