import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { excerpt } from "../../../engine/strings.ts";
import { NotABot, Unplayable } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { isMachineFault, MachineFault } from "../run-error.ts";
import { findProgram, installationOf } from "./interpreters.ts";
import type { BotSource, Prepared } from "./prepared.ts";

const compileSeconds = 120;

/** Compiles a file in place, with the sources that it uses from `sourcePath`. Gives the first error, if there is one. */
async function compile(javac: string, file: string, sourcePath: string, stop: AbortSignal) {
  const args = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", ".", "-cp", ".", "-sourcepath", sourcePath];
  try {
    const options = { cwd: dirname(file), signal: stop, timeout: compileSeconds * 1000, windowsHide: true };
    await promisify(execFile)(javac, [...args, basename(file)], options);
    return undefined;
  } catch (error) {
    stop.throwIfAborted();
    const { stderr = "" } = error as { stderr?: string };
    // Java may first say that it has picked up options from the environment.
    const first = stderr.split("\n").find((line) => !/^(NOTE: )?Picked up /.test(line)) ?? "";
    if (isMachineFault(error)) throw error;
    if (first.endsWith("No space left on device")) throw new MachineFault(first);
    return first;
  }
}

/** Compiles a Java bot, once, with the classes among its files that it uses. Throws Unplayable if it doesn't compile. */
export async function prepareJava(bot: BotSource, settings: BotSettings): Promise<Prepared> {
  const { path } = bot;
  const source = new TextDecoder().decode(readFileSync(path));
  const code = source.replace(/"(?:\\.|[^"\\\n])*"?|\/\/.*|\/\*[\s\S]*?(\*\/|$)/g, "");
  if (!/\bvoid\s+main\s*\(/.test(code)) throw new NotABot("noMain");
  const javac = findProgram("javac");
  const java = findProgram("java");
  if (!javac || !java) throw new Unplayable("noJava");

  // The compiler wants a file named after its public class, which a download may not be.
  const classes = settings.workspace.newFolder();
  const name = /\bpublic\s+(?:\w+\s+){0,4}?(?:class|enum|record|interface)\s+([\p{L}\w$]+)/u.exec(code)?.[1] ?? "Bot";
  const file = join(classes, `${name}.java`);
  writeFileSync(file, source);
  const copy = settings.copies.of(bot);
  const folder = copy.pathOf(dirname(path));
  const packages = /\bpackage\s+([\w.]+)/.exec(code)?.[1]?.split(".") ?? [];
  const isInPackageFolder = join("/", relative(copy.folder, folder)).endsWith(join("/", ...packages));
  const top = isInPackageFolder ? join(folder, ...packages.map(() => "..")) : folder;
  const error = await compile(javac, file, top, settings.stop);
  if (error !== undefined) {
    const shown = error.replace(basename(file), basename(path)).replace(join(top, "/"), "");
    const isMissing = /cannot find symbol|does not exist/.test(error);
    throw new Unplayable(isMissing ? "lacksImport" : "doesNotCompile", excerpt(shown, 300));
  }

  const compiled = readdirSync(classes, { recursive: true, encoding: "utf8" }).filter((file) =>
    /^[^$]+\.class$/.test(file),
  );
  // A class file names its source, after the name's length.
  const sourceName = Buffer.from([0, Buffer.byteLength(basename(file)), ...Buffer.from(basename(file))]);
  const isOwn = (file: string) => readFileSync(join(classes, file)).includes(sourceName);
  const hasMain = (file: string) => readFileSync(join(classes, file)).includes("\0\x04main");
  const main = compiled.find((file) => isOwn(file) && hasMain(file));
  if (!main) throw new NotABot("noMain");
  return {
    style: "protocol",
    keySalt: "java",
    command: [
      java,
      // The rest of the limit is for Java itself.
      `-Xmx${Math.ceil(settings.limits.memory * 0.75)}m`,
      ...["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"],
      ...["-cp", [classes, "."].join(delimiter), main.slice(0, -".class".length).replace(/[\\/]/g, ".")],
    ],
    visiblePaths: [...installationOf(java), classes],
  };
}
