import { mkdtempSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildFailure } from "esbuild";
import { type CommandLine, NotABot, Unplayable } from "../../core/arena/entrant.ts";
import { excerpt } from "../../core/language/text.ts";
import type { Workspace } from "./workspace.ts";

/** Compiles a TypeScript or JavaScript bot, once, into a program. Throws Unplayable if it doesn't compile. */
export async function moduleCommand(path: string, workspace: Workspace): Promise<CommandLine> {
  const { build, stop } = await import("esbuild");
  const file = resolve(path);
  const url = JSON.stringify(pathToFileURL(file).href);
  const outfile = join(mkdtempSync(join(workspace.folder, "module-")), "bot.mjs");
  const contents = `import { host } from ${JSON.stringify(join(import.meta.dirname, "module-host.js"))};
    await host(() => import(${JSON.stringify(file)}));`;
  const common = {
    bundle: true,
    platform: "node",
    format: "esm",
    logLevel: "silent",
    loader: { ".TS": "ts", ".JS": "js" },
  } as const;
  // The library is always at hand, whether or not it is installed beside the bot.
  const alias = { "rps-console": join(import.meta.dirname, "index.js") };
  try {
    const { metafile } = await build({ ...common, alias, entryPoints: [file], write: false, metafile: true });
    if (!Object.values(metafile.outputs).some((output) => output.exports.includes("default")))
      throw new NotABot("noDefaultExport");
    await build({
      ...common,
      alias,
      stdin: { contents, resolveDir: dirname(file) },
      outfile,
      sourcemap: "inline",
      define: {
        "import.meta.url": url,
        "import.meta.dirname": JSON.stringify(dirname(file)),
        __dirname: JSON.stringify(dirname(file)),
      },
      banner: { js: `const require = process.getBuiltinModule("node:module").createRequire(${url});` },
    });
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    if (!first) throw error;
    const place = first.location ? `${first.location.file}:${first.location.line}: ` : "";
    throw new Unplayable("doesNotCompile", excerpt(place + first.text, 300));
  } finally {
    await stop();
  }
  return [process.execPath, "--enable-source-maps", outfile];
}
