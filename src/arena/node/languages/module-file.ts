import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, relative } from "node:path";
import { runInNewContext } from "node:vm";
import type { BuildFailure, BuildOptions, Plugin } from "esbuild";
import { excerpt } from "../../../engine/strings.ts";
import { isHandedIn, NotABot, Unplayable } from "../../entrant.ts";
import type { BotSettings } from "../bot-settings.ts";
import { isInside } from "../files/files.ts";
import { sandboxFor } from "../sandbox/sandbox.ts";
import { environmentFor } from "./executable.ts";
import { installationOf } from "./interpreters.ts";
import type { BotSource, Prepared } from "./prepared.ts";

/** What module-host.ts needs to play a bot. Relative paths are from the bot's folder. */
export interface ModuleLoad {
  readonly bundle: string;
  /** The files that ask where they are, in the order of the bundle's `__rps.files`. */
  readonly files: readonly string[];
  readonly needsNode: boolean;
}

const library = join(import.meta.dirname, "index.js");

/** Whether the code may reach for more than a new realm offers. A false alarm costs only speed. */
async function reachesNode(code: string): Promise<boolean> {
  const { transform } = await import("esbuild");
  const offered = new Set([...runInNewContext("Object.getOwnPropertyNames(globalThis)"), "TextEncoder"]);
  const lacking = Object.getOwnPropertyNames(globalThis).filter((name) => /^\w+$/.test(name) && !offered.has(name));
  // A definition replaces a name only where it means the global.
  const define = Object.fromEntries([...lacking, "globalThis", "require", "eval"].map((name) => [name, "__node"]));
  return /\b__node\b|^import\b|\bimport\(/m.test((await transform(code, { define })).code);
}

/** The compiler runs outside the sandbox, so it must read only what the bot has. It notes what it has `read`. */
const guardImports = (isAllowed: (path: string) => boolean, read: Set<string>): Plugin => ({
  name: "guard-imports",
  setup({ onLoad }) {
    onLoad({ filter: /./, namespace: "file" }, ({ path }) => {
      read.add(path);
      return isAllowed(path) ? undefined : { errors: [{ text: "Could not resolve this import" }] };
    });
  },
});

/** Each file's `import.meta` and `__dirname` come from the host, which knows where the match's copy of it is. */
const locateFiles = (files: string[], locationOf: (path: string) => string): Plugin => ({
  name: "locate-files",
  setup({ onLoad, esbuild }) {
    onLoad({ filter: /\.[cmCM]?[jtJT][sS]$/ }, async ({ path }) => {
      const source = readFileSync(path, "utf8");
      if (!/import\.meta|__dirname|__filename/.test(source)) return undefined;
      const meta = `__rps.files.f${files.push(locationOf(path)) - 1}`;
      const { code } = await esbuild.transform(source, {
        loader: /t/i.test(extname(path)) ? "ts" : "js",
        sourcefile: basename(path),
        sourcemap: "inline",
        define: { "import.meta": meta, __dirname: `${meta}.dirname`, __filename: `${meta}.filename` },
      });
      return { contents: code };
    });
  },
});

/** Bundles the file with all that it imports. Throws Unplayable if it doesn't compile. */
async function bundle(file: string, folder: string, options: BuildOptions, stop: AbortSignal) {
  const esbuild = await import("esbuild");
  const contents = `import { classic, spock, well } from "rps-console";
    import * as bot from ${JSON.stringify(`./${file}`)};
    Object.assign(__rps, { create: bot.default, builtInRules: [classic, spock, well] });`;
  return esbuild
    .build({
      stdin: { contents, resolveDir: folder },
      absWorkingDir: folder,
      outfile: "bundle.out.js",
      write: false,
      bundle: true,
      metafile: true,
      sourcemap: "external",
      sourcesContent: false,
      legalComments: "none",
      minifyWhitespace: true,
      platform: "node",
      format: "esm",
      logLevel: "silent",
      logOverride: { "import-is-undefined": "warning" },
      loader: { ".TS": "ts", ".JS": "js" },
      // The library is always at hand, whether or not it is installed beside the bot.
      alias: { "rps-console": library },
      ...options,
    })
    .catch(async (error: Partial<BuildFailure>) => {
      stop.throwIfAborted();
      const [first] = error.errors ?? [];
      // With no errors of its own to give, the compiler has crashed. Stopping it lets the next build start another.
      if (!first) await esbuild.stop();
      const location = first?.location ? `${first.location.file}:${first.location.line}: ` : "";
      const isMissing = first?.text.startsWith("Could not resolve");
      throw new Unplayable(
        isMissing ? "lacksImport" : "doesNotCompile",
        excerpt(location + (first?.text ?? error.message), 300),
      );
    });
}

/** Whether a CommonJS file has what amounts to a default export, and no part that runs as a program. */
async function exportsOneThing(path: string): Promise<boolean> {
  const { transform } = await import("esbuild");
  const { code } = await transform(readFileSync(path, "utf8"), { loader: "ts", minifyWhitespace: true });
  return /\bmodule\.exports=(?!\{)|\bexports\.default=/.test(code) && !code.includes("require.main");
}

let lastCompilation: Promise<unknown> = Promise.resolve();

/**
 * Compiles a TypeScript or JavaScript bot, once. JavaScript with no default export is taken to be a program. Bots take
 * turns, so that a file which crashes the compiler takes no other with it.
 */
export function prepareModule(source: BotSource, settings: BotSettings): Promise<Prepared> {
  const prepared = lastCompilation.then(() => compile(source, settings));
  lastCompilation = prepared.catch(() => {});
  return prepared;
}

async function compile(source: BotSource, settings: BotSettings): Promise<Prepared> {
  const { path, packages } = source;
  const copy = settings.copies.of(source);
  const folder = copy.pathOf(dirname(path));
  const isOwn = (file: string) => isInside(copy.folder, file);
  const isInstalled = (file: string) => [dirname(library), ...packages].some((top) => isInside(top, file));
  // A package may be a link to anywhere, which a bot with the user's own rights may follow.
  const isAllowed = (file: string) =>
    isOwn(file) || isInstalled(file) || !(isHandedIn(source.origin) || sandboxFor(settings));
  const read = new Set<string>();
  const files: string[] = [];
  const locationOf = (file: string) => (isOwn(file) ? relative(folder, file) : file);
  const options = {
    nodePaths: [...packages],
    plugins: [guardImports(isAllowed, read), locateFiles(files, locationOf)],
  };
  const { metafile, outputFiles = [], warnings } = await bundle(basename(path), folder, options, settings.stop);

  const entry = metafile?.inputs["<stdin>"]?.imports.at(-1)?.path ?? "";
  const format = metafile?.inputs[entry]?.format;
  const lacksDefault = warnings.some(
    ({ id, location }) => id === "import-is-undefined" && location?.file === "<stdin>",
  );
  const isModule = format === "cjs" ? await exportsOneThing(path) : format && !lacksDefault;
  if (!isModule) {
    if (/ts$/i.test(path)) throw new NotABot("noDefaultExport");
    const command = [process.execPath, `./${basename(path)}`] as const;
    const noStyle = ["noDefaultExport"] as const;
    return { style: "protocol", keySalt: "node", command, ...environmentFor([], undefined), noStyle };
  }

  const compiled = join(settings.workspace.newFolder(), "bot.mjs");
  const [map = "", code = ""] = outputFiles.map(({ text }) => text);
  writeFileSync(compiled, code);
  writeFileSync(`${compiled}.map`, map);
  const load: ModuleLoad = { bundle: compiled, files, needsNode: await reachesNode(code) };
  writeFileSync(`${compiled}.json`, JSON.stringify(load));
  // A bot that uses nothing of Node's can't open a file, so it needs only those that were compiled into it.
  const compiledFiles = [...source.contents].filter(([file]) => read.has(copy.pathOf(file)));
  const host = join(import.meta.dirname, "module-host.js");
  return {
    style: "module",
    keySalt: "module",
    command: [process.execPath, `--max-old-space-size=${settings.limits.memory}`, host, `${compiled}.json`],
    visiblePaths: [
      ...installationOf(process.execPath),
      dirname(host),
      join(dirname(host), "../package.json"),
      dirname(compiled),
    ],
    contents: load.needsNode ? source.contents : new Map(compiledFiles),
  };
}
