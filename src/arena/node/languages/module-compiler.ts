// The program that compiles one TypeScript or JavaScript bot. It is given a `CompileRequest` as its argument, writes the
// bundle in its working folder, and prints a `Compiled`.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, extname, join, relative, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import type { BuildFailure, Metafile, Plugin } from "esbuild";
import { isInside } from "../files/files.ts";

/** Paths are absolute. */
export interface CompileRequest {
  readonly path: string;
  /** The top of the bot's files. */
  readonly root: string;
  readonly packages: readonly string[];
  /** Its main file. The sandbox shows it, but not the folders in which Node would look for it. */
  readonly esbuild: string;
}

export type Compiled =
  | { readonly kind: "error"; readonly text: string; readonly file?: string; readonly line?: number }
  | { readonly kind: "program" }
  | {
      readonly kind: "module";
      /** The files that ask where they are, in the order of the bundle's `__rps.files`. */
      readonly files: readonly string[];
      readonly needsNode: boolean;
      readonly importsLibrary: boolean;
      /** The absolute paths of all that went into the bundle. */
      readonly inputs: readonly string[];
    };

const request: CompileRequest = JSON.parse(process.argv[2] ?? "");
const esbuild: typeof import("esbuild") = createRequire(import.meta.url)(request.esbuild);
const folder = dirname(request.path);
const isOwn = (path: string) => isInside(request.root, path);

/** Whether the code may reach for more than a new realm offers. A false alarm costs only speed. */
async function reachesNode(code: string): Promise<boolean> {
  const offered = new Set([...runInNewContext("Object.getOwnPropertyNames(globalThis)"), "TextEncoder"]);
  const lacking = Object.getOwnPropertyNames(globalThis).filter((name) => /^\w+$/.test(name) && !offered.has(name));
  // A definition replaces a name only where it means the global.
  const define = Object.fromEntries([...lacking, "globalThis", "require", "eval"].map((name) => [name, "__node"]));
  return /\b__node\b|^import\b|\bimport\(/m.test((await esbuild.transform(code, { define })).code);
}

/** Each file's `import.meta` and `__dirname` come from the host, which knows where the match's copy of it is. */
const locateFiles = (files: string[]): Plugin => ({
  name: "locate-files",
  setup({ onLoad }) {
    onLoad({ filter: /\.[cmCM]?[jtJT][sS]$/ }, async ({ path }) => {
      const source = readFileSync(path, "utf8");
      if (!/import\.meta|__dirname|__filename/.test(source)) return undefined;
      const meta = `__rps.files.f${files.push(isOwn(path) ? relative(folder, path) : path) - 1}`;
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

/** Bundles the file with all that it imports. */
function bundle(plugin: Plugin) {
  const contents = `import { classic, spock, well } from "rps-console";
    import * as bot from ${JSON.stringify(`./${basename(request.path)}`)};
    Object.assign(__rps, { create: bot.default, builtInRules: [classic, spock, well] });`;
  return esbuild.build({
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
    alias: { "rps-console": join(import.meta.dirname, "index.js") },
    nodePaths: [...request.packages],
    plugins: [plugin],
  });
}

/** Whether a CommonJS file has what amounts to a default export, and no part that runs as a program. */
async function exportsOneThing(path: string): Promise<boolean> {
  const { code } = await esbuild.transform(readFileSync(path, "utf8"), { loader: "ts", minifyWhitespace: true });
  return /\bmodule\.exports=(?!\{)|\bexports\.default=/.test(code) && !code.includes("require.main");
}

/** Whether a file other than our own entry imports the library, or an installed copy of it. Types alone don't count. */
function importsLibrary({ inputs }: Metafile): boolean {
  const isOurs = (name: string) =>
    isInside(import.meta.dirname, resolve(folder, name)) || name.includes("node_modules/rps-console/");
  const importers = Object.entries(inputs).filter(([name]) => name !== "<stdin>" && !isOurs(name));
  return importers.some(([, { imports }]) => imports.some(({ path, external }) => !external && isOurs(path)));
}

async function compile(): Promise<Compiled> {
  const files: string[] = [];
  const { metafile, outputFiles, warnings } = await bundle(locateFiles(files));
  const entry = metafile.inputs["<stdin>"]?.imports.at(-1)?.path ?? "";
  const format = metafile.inputs[entry]?.format;
  const lacksDefault = warnings.some(
    ({ id, location }) => id === "import-is-undefined" && location?.file === "<stdin>",
  );
  const isModule = format === "cjs" ? await exportsOneThing(request.path) : format && !lacksDefault;
  if (!isModule) return { kind: "program" };

  const [map = "", code = ""] = outputFiles.map(({ text }) => text);
  writeFileSync("bot.mjs", code);
  writeFileSync("bot.mjs.map", map);
  // An input's name ends with any query or attributes that it was imported with.
  const names = Object.keys(metafile.inputs).flatMap((name) => [name, name.replace(/([?#]| with \{).*$/s, "")]);
  return {
    kind: "module",
    files,
    needsNode: await reachesNode(code),
    importsLibrary: importsLibrary(metafile),
    inputs: names.map((name) => resolve(folder, name)),
  };
}

function failure({ errors: [first] = [], message = "" }: Partial<BuildFailure>): Compiled {
  return { kind: "error", text: first?.text ?? message, file: first?.location?.file, line: first?.location?.line };
}

void compile()
  .catch(failure)
  .then((compiled) => console.log(JSON.stringify(compiled)));
