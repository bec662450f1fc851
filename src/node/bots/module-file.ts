import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import type { BuildFailure, Plugin } from "esbuild";
import { NotABot, Unplayable } from "../../core/arena/entrant.ts";
import { excerpt } from "../../core/language/text.ts";
import { isInside } from "./files.ts";
import type { Prepared, Setting } from "./prepared.ts";

/** What module-host.ts needs to play a bot. Relative paths are in the bot's folder. */
export interface ModuleLoad {
  readonly bundle: string;
  /** `require` finds packages from there. */
  readonly original: string;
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

/** Each file's `import.meta` and `__dirname` come from the host, which knows where the match's copy of it is. */
const placeFiles = (files: string[], folder: string): Plugin => ({
  name: "place-files",
  setup({ onLoad, esbuild }) {
    onLoad({ filter: /\.[cmCM]?[jtJT][sS]$/ }, async ({ path }) => {
      const source = readFileSync(path, "utf8");
      if (!/import\.meta|__dirname|__filename/.test(source)) return undefined;
      const isCopied = isInside(folder, path) && !path.includes("node_modules");
      const meta = `__rps.files.f${files.push(isCopied ? relative(folder, path) : path) - 1}`;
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

/** Compiles a TypeScript or JavaScript bot, once. Throws Unplayable if it doesn't compile. */
export async function prepareModule(path: string, { workspace, limits, stop }: Setting): Promise<Prepared> {
  const { build } = await import("esbuild");
  const [folder, file] = [dirname(path), basename(path)];
  const files: string[] = [];
  const contents = `import { classic, spock, well } from "rps-console";
    import create from ${JSON.stringify(`./${file}`)};
    Object.assign(__rps, { create, builtInRules: [classic, spock, well] });`;
  const { metafile, outputFiles } = await build({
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
    loader: { ".TS": "ts", ".JS": "js" },
    // The library is always at hand, whether or not it is installed beside the bot.
    alias: { "rps-console": library },
    plugins: [placeFiles(files, folder)],
  }).catch((error: Partial<BuildFailure>) => {
    stop.throwIfAborted();
    const [first] = error.errors ?? [];
    if (!first) throw error;
    if (first.location?.file === "<stdin>") throw new NotABot("noDefaultExport");
    const place = first.location ? `${first.location.file}:${first.location.line}: ` : "";
    throw new Unplayable("doesNotCompile", excerpt(place + first.text, 300));
  });
  const inputs = Object.keys(metafile.inputs).filter((input) => input !== "<stdin>");
  const entry = metafile.inputs["<stdin>"]?.imports.at(-1)?.path ?? "";
  if (!metafile.inputs[entry]?.format) throw new NotABot("noDefaultExport");

  const bundle = join(workspace.newFolder(), "bot.mjs");
  const [map, code = ""] = outputFiles.map(({ text }) => text);
  writeFileSync(bundle, code);
  writeFileSync(`${bundle}.map`, map ?? "");
  const needsNode = await reachesNode(code);
  return {
    style: "module",
    how: "module",
    command: [process.execPath, `--max-old-space-size=${limits.memory}`, join(import.meta.dirname, "module-host.js")],
    load: { bundle, original: path, files, needsNode } satisfies ModuleLoad,
    folder,
    sources: inputs.map((input) => resolve(folder, input)).filter((source) => !isInside(dirname(library), source)),
    isPure: !needsNode,
  };
}
