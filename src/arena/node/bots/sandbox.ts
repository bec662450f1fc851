// Builds the bubblewrap command that runs a bot apart from the user's files, the network and other processes.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { getOrCreate } from "../../../engine/collections.ts";
import type { CommandLine } from "../../entrant.ts";
import { isInside, orUndefined, realPathOf, statOf } from "./files.ts";
import { findProgram } from "./interpreters.ts";

export const sandboxLimits = { megabytesWritten: 200, filesWritten: 50_000, processes: 500 };

/** The one place where a bot can write. It is in memory, and goes with the sandbox. */
export const scratch = "/tmp";

const systemFolders = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/home/linuxbrew/.linuxbrew"];
/** The parts of /etc that programs need in order to start. The rest may hold secrets. */
const systemSettings =
  /^(ld[.-]|alternatives$|localtime$|passwd$|group$|nsswitch|crypto-policies|fonts$|java|python|matplotlib|perl|php|mono$|R$)/;
/** Folders that can't be hidden, even if a bot lies in one, since nothing would run. */
const essential = /^(\/usr(\/local)?)?(\/|\/s?bin|\/lib\w*|\/share)?$/;

export interface Sandbox {
  readonly bwrap: string;
  /** Whether it has `--size` and `--disable-userns`, which came in 0.8. */
  readonly isRecent: boolean;
}

const sandboxByProgram = new Map<string, Sandbox | undefined>();

/** Undefined unless bubblewrap is on the path and works. Many systems forbid what it needs, so it is tried. */
export function findSandbox(): Sandbox | undefined {
  const bwrap = process.platform === "linux" && findProgram("bwrap");
  if (!bwrap) return undefined;
  function works(sandbox: Sandbox): boolean {
    const [program, ...args] = sandboxCommand(sandbox, { shown: [], hidden: [], bytes: 0 });
    return spawnSync(program, [...args, "/bin/sh", "-c", ":"], { stdio: "ignore", timeout: 30_000 }).status === 0;
  }
  return getOrCreate(sandboxByProgram, bwrap, () => [true, false].map((isRecent) => ({ bwrap, isRecent })).find(works));
}

/** Undefined if bots are to run with the user's own rights. */
export const sandboxFor = ({ trust }: { trust?: boolean }) => (trust ? undefined : findSandbox());

interface View {
  /** Paths that the bot can read, besides the system. */
  readonly shown: readonly string[];
  /** Folders that it mustn't see even if they lie within those. */
  readonly hidden: readonly string[];
  /** The size of its own files, which are copied into `scratch`. */
  readonly bytes: number;
  /** The `node_modules` that it should find. */
  readonly packages?: string;
}

/** Bubblewrap with its options. More options, and the command to run, may follow. */
export function sandboxCommand({ bwrap, isRecent }: Sandbox, { shown, hidden, bytes, packages }: View): CommandLine {
  // A little over the limit, so that a bot which passes it is seen to.
  const size = bytes + (sandboxLimits.megabytesWritten + 16) * 2 ** 20;
  const settings = readdirSync("/etc").filter((name) => systemSettings.test(name));
  const system = [...systemFolders, ...settings.map((name) => `/etc/${name}`)];
  const secret = [homedir(), tmpdir(), scratch, "/usr/src", ...hidden].map(realPathOf);
  return [
    bwrap,
    ...["--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--die-with-parent"],
    ...(isRecent ? ["--disable-userns", "--size", String(size)] : []),
    ...["--tmpfs", scratch, "--proc", "/proc"],
    ...["null", "zero", "random", "urandom"].flatMap((name) => ["--dev-bind", `/dev/${name}`, `/dev/${name}`]),
    ...["stdin", "stdout", "stderr"].flatMap((name, fd) => ["--symlink", `/proc/self/fd/${fd}`, `/dev/${name}`]),
    ...["--symlink", "/proc/self/fd", "/dev/fd", "--symlink", scratch, "/dev/shm"],
    ...(packages && packages !== "/node_modules" ? ["--symlink", packages, "/node_modules"] : []),
    ...mountOptions(
      [...system, ...shown, ...(packages ? [packages] : [])],
      secret.filter((folder) => !essential.test(folder)),
    ),
    ...["--remount-ro", "/", "--chdir", "/"],
  ];
}

/** Mounts each path read-only, at its own place. Where a shown and a hidden path nest, the inner one decides. */
function mountOptions(shown: readonly string[], hidden: readonly string[]): string[] {
  const outermostFirst = [...new Set([...shown, ...hidden])]
    .filter((path) => (hidden.includes(path) ? statOf(path)?.isDirectory() : existsSync(path)))
    .sort((a, b) => a.length - b.length);
  const mounted: string[] = [];
  const options: string[] = [];
  for (const path of outermostFirst) {
    const outer = mounted.findLast((folder) => isInside(folder, path));
    const isAlreadyHidden = outer === undefined || hidden.includes(outer);
    if (hidden.includes(path) === isAlreadyHidden) continue;
    mounted.push(path);
    // On most systems /bin and /lib are links into /usr.
    const link = systemFolders.includes(path) && orUndefined(() => readlinkSync(path));
    if (hidden.includes(path)) options.push("--tmpfs", path);
    else if (link && isInside("/usr", realPathOf(path))) options.push("--symlink", link, path);
    else options.push("--ro-bind", path, path);
  }
  return [...options, ...mounted.filter((path) => hidden.includes(path)).flatMap((path) => ["--remount-ro", path])];
}
