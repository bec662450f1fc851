import { mkdtempSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildFailure } from "esbuild";
import type { Catalogue } from "../language/languages.ts";
import { excerpt } from "../language/text.ts";
import { NotABot, Refusal } from "./entrant.ts";
import type { Workspace } from "./workspace.ts";

/** Compiles a TypeScript or JavaScript bot, once, into a program. Throws a Refusal if it doesn't compile. */
export async function moduleCommand(
  path: string,
  say: Catalogue,
  workspace: Workspace,
): Promise<[string, ...string[]]> {
  const { build, stop } = await import("esbuild");
  const file = resolve(path);
  const url = JSON.stringify(pathToFileURL(file).href);
  const outfile = join(mkdtempSync(join(workspace.folder, "module-")), "bot.mjs");
  const contents = `import { host } from ${JSON.stringify(join(__dirname, "module-host.js"))};
    await host(() => import(${JSON.stringify(file)}));`;
  const common = {
    bundle: true,
    platform: "node",
    format: "esm",
    logLevel: "silent",
    loader: { ".TS": "ts", ".JS": "js" },
  } as const;
  // The library is always at hand, whether or not it is installed beside the bot.
  const alias = { "rps-console": join(__dirname, "../lib/index.js") };
  try {
    const { metafile } = await build({ ...common, alias, entryPoints: [file], write: false, metafile: true });
    if (!Object.values(metafile.outputs).some((output) => output.exports.includes("default")))
      throw new NotABot(say.refused.noDefaultExport);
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
    throw new Refusal(say.refused.doesNotCompile(excerpt(place + first.text, 300)));
  } finally {
    await stop();
  }
  return [process.execPath, "--enable-source-maps", outfile];
}
