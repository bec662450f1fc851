import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { NotABot, Unplayable } from "../../core/arena/entrant.ts";
import { excerpt } from "../../core/language/text.ts";
import { findProgram } from "./executable.ts";
import type { Prepared, Setting } from "./prepared.ts";

const declaring = (name: string) => new RegExp(`\\b(?:class|enum|record|interface)\\s+(${name})\\b`);

/** Compiles a Java bot, once, with the classes beside it that it uses. Throws Unplayable if it doesn't compile. */
export async function prepareJava(path: string, { workspace, limits, stop }: Setting): Promise<Prepared> {
  const source = new TextDecoder().decode(readFileSync(path));
  const code = source.replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[\s\S]*?\*\//g, "");
  if (!/\bvoid\s+main\s*\(/.test(code)) throw new NotABot("noMain");
  const [javac, java] = [findProgram("javac"), findProgram("java")];
  if (!javac || !java) throw new Unplayable("noJava");

  // The compiler wants a file named after its public class, which a download may not be.
  const [folder, classes] = [dirname(path), workspace.newFolder()];
  const name = `${/\bpublic\s+(?:\w+\s+)*?(?:class|enum|record|interface)\s+([^\s<({]+)/.exec(code)?.[1] ?? "Bot"}.java`;
  writeFileSync(join(classes, basename(name)), source);
  const packages = /^\s*package\s+([\w.]+)/m.exec(code)?.[1]?.split(".") ?? [];
  const top = folder.endsWith(join("/", ...packages)) ? join(folder, ...packages.map(() => "..")) : folder;
  const options = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", ".", "-cp", ".", "-sourcepath", top];
  await promisify(execFile)(javac, [...options, basename(name)], {
    cwd: classes,
    signal: stop,
    windowsHide: true,
  }).catch(({ stderr }) => {
    stop.throwIfAborted();
    const [first = ""] = String(stderr).replace(name, basename(path)).replace(join(folder, "/"), "").split("\n");
    throw new Unplayable("doesNotCompile", excerpt(first, 300));
  });

  const compiled = readdirSync(classes, { recursive: true, encoding: "utf8" }).filter((file) =>
    /^[^$]+\.class$/.test(file),
  );
  const hasMain = (file: string) => readFileSync(join(classes, file)).includes("\0\x04main");
  const main = compiled.find((file) => declaring(basename(file, ".class")).test(code) && hasMain(file));
  if (!main) throw new NotABot("noMain");
  const helpers = compiled
    .filter((file) => !declaring(basename(file, ".class")).test(code))
    .map((file) => join(top, file.replace(/class$/, "java")));
  return {
    style: "protocol",
    how: "java",
    command: [
      java,
      // The rest of the limit is for Java itself.
      `-Xmx${Math.ceil(limits.memory * 0.75)}m`,
      ...["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"],
      ...["-cp", [classes, "."].join(delimiter), main.slice(0, -".class".length).replace(/[\\/]/g, ".")],
    ],
    folder,
    sources: [path, ...helpers.filter(existsSync)],
  };
}
