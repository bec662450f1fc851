// Builds the bubblewrap command that runs a bot apart from the user's files, the network and other processes.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { getOrCreate } from "../../../engine/collections.ts";
import { excerpt } from "../../../engine/strings.ts";
import type { CommandLine, SandboxProblem } from "../../entrant.ts";
import { isFolder, isInside, orUndefined, realPathOf } from "../files/files.ts";
import { findProgram, foldersIn } from "../languages/interpreters.ts";
import { seccompFilter } from "./seccomp.ts";

export const sandboxLimits = { megabytesWritten: 200, filesWritten: 50_000, processes: 500 };

/** The one place where a bot can write. It is in memory, and goes with the sandbox. */
export const scratch = "/tmp";

const systemFolders = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/home/linuxbrew/.linuxbrew"];
/** The parts of /etc that programs need in order to start. The rest may hold secrets. */
const systemSettings =
  /^(ld[.-]|alternatives$|localtime$|passwd$|group$|nsswitch|crypto-policies|fonts$|java|python|matplotlib|perl|php|mono$|R$)/;
/** Folders that can't be hidden, even if a bot lies in one, since nothing would run. */
const essential = /^(\/usr(\/local)?)?(\/|\/s?bin|\/lib\w*|\/share)?$/;

interface Sandbox {
  readonly bwrap: string;
  /** Whether it has `--size` and `--disable-userns`, which came in 0.8. */
  readonly isRecent: boolean;
}

const sandboxByProgram = new Map<string, Sandbox | SandboxProblem>();

/** Many systems forbid what bubblewrap needs, so it is tried. */
function trySandbox(bwrap: string, filter: Buffer): Sandbox | SandboxProblem {
  let message = "";
  for (const isRecent of [true, false]) {
    const [program, ...options] = sandboxCommand({ bwrap, isRecent }, { shown: [], hidden: [], bytes: 0 });
    const args = [...options, "--seccomp", "0", "/bin/sh", "-c", ":"];
    const { status, stderr, error } = spawnSync(program, args, { input: filter, timeout: 30_000 });
    if (status === 0) return { bwrap, isRecent };
    message = excerpt(String(stderr ?? "") || (error?.message ?? `exit ${status}`), 200);
  }
  if (/uid map|RTM_NEWADDR/.test(message)) return ["appArmor", message];
  return [/mount proc/.test(message) ? "maskedProc" : "noNamespaces", message];
}

/** The sandbox, or why there is none on this machine. */
export function findSandbox(): Sandbox | SandboxProblem {
  if (process.platform !== "linux") return ["otherSystem"];
  const filter = seccompFilter();
  if (!filter) return ["otherProcessor", process.arch];
  const bwrap = findProgram("bwrap");
  return bwrap ? getOrCreate(sandboxByProgram, bwrap, () => trySandbox(bwrap, filter)) : ["notInstalled"];
}

/** Undefined if bots are to run with the user's own rights. */
export function sandboxFor({ trust }: { trust?: boolean }): Sandbox | undefined {
  const found = trust ? undefined : findSandbox();
  return found && "bwrap" in found ? found : undefined;
}

interface SandboxView {
  /** Paths that the bot can read, besides the system. */
  readonly shown: readonly string[];
  /** The real paths of files and folders that it mustn't see even if they lie within those. */
  readonly hidden: readonly string[];
  /** The size of its own files, which are copied into `scratch`. */
  readonly bytes: number;
  /** The `node_modules` that it should find. It must be among those that are shown. */
  readonly packages?: string;
}

/** Bubblewrap with its options. The caller adds `--seccomp`, any more options, and the command to run. */
export function sandboxCommand(
  { bwrap, isRecent }: Sandbox,
  { shown, hidden, bytes, packages }: SandboxView,
): CommandLine {
  // A little over the limit, so that we see a bot go over it before its writes fail.
  const size = bytes + (sandboxLimits.megabytesWritten + 16) * 2 ** 20;
  const settings = readdirSync("/etc").filter((name) => systemSettings.test(name));
  const system = [...systemFolders, ...settings.map((name) => `/etc/${name}`), ...foldersIn("LD_LIBRARY_PATH")];
  const secret = [homedir(), tmpdir(), scratch, "/usr/src"].map(realPathOf);
  return [
    bwrap,
    ...["--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--die-with-parent"],
    ...(isRecent ? ["--disable-userns", "--size", String(size)] : []),
    ...["--tmpfs", scratch, "--proc", "/proc"],
    // This file lists the names of the user's keys.
    ...(existsSync("/proc/keys") ? ["--ro-bind", "/dev/null", "/proc/keys"] : []),
    ...["null", "zero", "random", "urandom"].flatMap((name) => ["--dev-bind", `/dev/${name}`, `/dev/${name}`]),
    ...["stdin", "stdout", "stderr"].flatMap((name, fd) => ["--symlink", `/proc/self/fd/${fd}`, `/dev/${name}`]),
    ...["--symlink", "/proc/self/fd", "/dev/fd", "--symlink", scratch, "/dev/shm"],
    ...(packages && packages !== "/node_modules" ? ["--symlink", packages, "/node_modules"] : []),
    ...mountOptions(
      [...system, ...shown],
      [...secret, ...hidden].filter((folder) => !essential.test(folder)),
    ),
    // Through /proc a match's process could write to its host's memory, and so to the next match's.
    ...["--remount-ro", "/proc", "--remount-ro", "/", "--chdir", "/"],
  ];
}

/** Mounts each path read-only, at the same path. Where a shown and a hidden path nest, the inner one decides. */
function mountOptions(shown: readonly string[], hidden: readonly string[]): string[] {
  const outermostFirst = [...new Set([...shown, ...hidden])].filter(existsSync).sort((a, b) => a.length - b.length);
  const mounted: string[] = [];
  const options: string[] = [];
  for (const path of outermostFirst) {
    const outer = mounted.findLast((folder) => isInside(folder, path));
    const isAlreadyHidden = outer === undefined || hidden.includes(outer);
    if (hidden.includes(path) === isAlreadyHidden) continue;
    mounted.push(path);
    // On most systems /bin and /lib are links into /usr.
    const link = systemFolders.includes(path) && orUndefined(() => readlinkSync(path));
    if (hidden.includes(path)) options.push(...(isFolder(path) ? ["--tmpfs"] : ["--ro-bind", "/dev/null"]), path);
    else if (link && isInside("/usr", realPathOf(path))) options.push("--symlink", link, path);
    else options.push("--ro-bind", path, path);
  }
  return [...options, ...mounted.filter((path) => hidden.includes(path)).flatMap((path) => ["--remount-ro", path])];
}
