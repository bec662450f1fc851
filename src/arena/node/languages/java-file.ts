import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join, relative } from "node:path";
import { excerpt } from "../../../engine/strings.ts";
import { NotABot, Unplayable } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { isInside } from "../files/files.ts";
import { findProgram, installationOf } from "./interpreters.ts";
import type { BotSource, Prepared } from "./prepared.ts";
import { runTool } from "./run-tool.ts";

/** The bot's Java files, as they go in the compiler's folder "sources". Its top is that of the bot's package. */
function sourcesOf({ path, root, contents }: BotSource, code: string): [name: string, file: string][] {
  const folder = dirname(path);
  const packages = /\bpackage\s+([\w.]+)/.exec(code)?.[1]?.split(".") ?? [];
  const isInPackageFolder = join("/", relative(root, folder)).endsWith(join("/", ...packages));
  const top = isInPackageFolder ? join(folder, ...packages.map(() => "..")) : folder;
  const sources = [...contents].filter(([own]) => own.endsWith(".java") && isInside(top, own));
  return sources.map(([own, file]) => [join("sources", relative(top, own)), file]);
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
  const name = /\bpublic\s+(?:\w+\s+){0,4}?(?:class|enum|record|interface)\s+([\p{L}\w$]+)/u.exec(code)?.[1] ?? "Bot";
  const file = `${name}.java`;
  const renamed = join(settings.workspace.newFolder(), file);
  writeFileSync(renamed, source);
  const memory = ["-J-Xmx700m", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];
  const options = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", ".", "-cp", ".", "-sourcepath", "sources"];
  const tool = {
    command: [javac, ...memory, ...options, file] as const,
    visiblePaths: [...installationOf(javac), ...installationOf(java)],
    files: new Map([[file, renamed], ...sourcesOf(bot, code)]),
    keepsFilesIn: settings.workspace.newFolder(),
  };
  const { hasSucceeded, log } = await runTool(bot, tool, settings);
  if (!hasSucceeded) {
    // Java may first say that it has picked up options from the environment.
    const error = log.split("\n").find((line) => line.trim() && !/^(NOTE: )?Picked up /.test(line)) ?? "";
    const shown = error.replace(file, () => basename(path)).replace(/^sources[\\/]/, "");
    const isMissing = /cannot find symbol|does not exist/.test(error);
    throw new Unplayable(isMissing ? "lacksImport" : "doesNotCompile", excerpt(shown, 300));
  }

  const classes = tool.keepsFilesIn;
  const compiled = readdirSync(classes, { recursive: true, encoding: "utf8" }).filter((file) =>
    /^[^$]+\.class$/.test(file),
  );
  // A class file names its source, after the name's length.
  const sourceName = Buffer.from([0, Buffer.byteLength(file), ...Buffer.from(file)]);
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
