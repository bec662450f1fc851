import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { excerpt, pathExcerpt } from "../../../engine/strings.ts";
import { isHandedIn, NotABot, Unplayable } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { sandboxFor } from "../sandbox/sandbox.ts";
import { environmentFor } from "./executable.ts";
import { installationOf } from "./interpreters.ts";
import type { Compiled, CompileRequest } from "./module-compiler.ts";
import type { BotSource, Prepared } from "./prepared.ts";
import { runTool } from "./run-tool.ts";

/** What module-host.ts needs to play a bot. Relative paths are from the bot's folder. */
export interface ModuleLoad extends Pick<Extract<Compiled, { kind: "module" }>, "files" | "needsNode"> {
  readonly bundle: string;
}

/**
 * V8 would optimise even a light function within one match, which takes longer than it saves, since the next match starts
 * afresh. Node refuses a flag that it doesn't know, so these are only for the versions that we have tried.
 */
const laterOptimising: Record<number, string[]> = {
  20: ["--max-bytecode-size-for-early-opt=0"],
  24: ["--invocation-count-for-maglev=3000"],
};

/** Node, and our own programs and library. */
const ourPaths = () => [
  ...installationOf(process.execPath),
  import.meta.dirname,
  join(import.meta.dirname, "../package.json"),
];

/** The binary of esbuild is in a package of its own, which the sandbox must show. */
function esbuildBinary(esbuild: string): string {
  return (
    process.env.ESBUILD_BINARY_PATH ?? createRequire(esbuild).resolve(`@esbuild/linux-${process.arch}/bin/esbuild`)
  );
}

/**
 * Gives what the compiler said, the folder with what it wrote, and the copy that it read.
 * Throws Unplayable if the file doesn't compile.
 */
async function compile(source: BotSource, settings: BotSettings) {
  const copy = settings.copies.of(source);
  const esbuild = createRequire(import.meta.url).resolve("esbuild");
  const binary = sandboxFor(settings) && esbuildBinary(esbuild);
  const request: CompileRequest = {
    path: copy.pathOf(source.path),
    root: copy.folder,
    packages: source.packages,
    esbuild,
  };
  const keepsFilesIn = settings.workspace.newFolder();
  const tool = {
    command: [process.execPath, join(import.meta.dirname, "module-compiler.js"), JSON.stringify(request)] as const,
    visiblePaths: [...ourPaths(), copy.folder, ...(binary ? [esbuild, binary] : [])],
    keepsFilesIn,
    env: binary ? { ESBUILD_BINARY_PATH: binary } : {},
  };
  const { hasSucceeded, output } = await runTool(source, tool, settings);
  if (!hasSucceeded) throw new Unplayable("tooComplex");
  const compiled: Compiled = JSON.parse(output);
  if (compiled.kind !== "error") return { compiled, folder: keepsFilesIn, copy };
  const { text, file, line } = compiled;
  const detail = (file ? `${pathExcerpt(file)}:${line}: ` : "") + excerpt(text, 300);
  throw new Unplayable(text.startsWith("Could not resolve") ? "lacksImport" : "doesNotCompile", detail);
}

/** Compiles a TypeScript or JavaScript bot, once. JavaScript with no default export is taken to be a program. */
export async function prepareModule(source: BotSource, settings: BotSettings): Promise<Prepared> {
  const { path, origin } = source;
  const { compiled, folder, copy } = await compile(source, settings);
  if (compiled.kind === "program") {
    if (/ts$/i.test(path)) throw new NotABot("noDefaultExport");
    const command = [process.execPath, `./${basename(path)}`] as const;
    const noStyle = ["noDefaultExport"] as const;
    return { style: "protocol", keySalt: "node", command, ...environmentFor([], undefined), noStyle };
  }

  const { files, needsNode } = compiled;
  const load: ModuleLoad = { bundle: join(folder, "bot.mjs"), files, needsNode };
  const loadFile = join(folder, "load.json");
  writeFileSync(loadFile, JSON.stringify(load));
  const inputs = new Set(compiled.inputs);
  // A bot that uses nothing of Node's can't open a file, so it needs only those that were compiled into it.
  const compiledFiles = [...source.contents].filter(([file]) => inputs.has(copy.pathOf(file)));
  const host = join(import.meta.dirname, "module-host.js");
  return {
    style: "module",
    keySalt: "module",
    command: [
      process.execPath,
      `--max-old-space-size=${settings.limits.memory}`,
      ...(laterOptimising[Number.parseInt(process.versions.node, 10)] ?? []),
      host,
      loadFile,
    ],
    visiblePaths: [...ourPaths(), folder],
    contents: needsNode ? source.contents : new Map(compiledFiles),
    notes: compiled.importsLibrary && isHandedIn(origin) ? [["usesLibrary"]] : [],
    // A new realm keeps matches apart only for a bot that doesn't try to reach out of it.
    isReusable: !needsNode && !isHandedIn(origin),
  };
}
