// Builds the library into lib/ and the command into dist/.
//
// The command is bundled as CommonJS, because Node's ES module loader alone takes a quarter of the start-up budget.
// Each `import()` becomes a bundle of its own, so the bare game loads one file and nothing that it doesn't need.
// Those bundles share no modules: `instanceof` and module state don't cross an `import()`.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build } from "esbuild";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const common = { bundle: true, metafile: true, target: "node20", external: Object.keys(manifest.dependencies) };
const bundled = new Set();

async function bundle(options) {
  const { metafile, outputFiles } = await build({ ...common, ...options });
  for (const path of Object.keys(metafile.inputs)) bundled.add(path.match(/node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  return outputFiles?.[0].text;
}

const programs = ["cli/main", "arena/worker", "external/hosts/module-host", "external/hosts/janitor"];
/** Grows while it is being built. */
const entries = new Set(programs.map((name) => resolve(`src/${name}.ts`)));
const bundleName = (source) => `${basename(source, ".ts")}.js`;
const loadOnDemand = {
  name: "load-on-demand",
  setup({ onResolve }) {
    onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      entries.add(resolve(resolveDir, path));
      return { path: `./${bundleName(path)}`, external: true };
    });
  },
};

/** The browser page as one file, whose policy allows its own script and styles and nothing else. */
async function page() {
  const inline = { write: false, minify: true, charset: "utf8", target: "es2022", tsconfig: "tsconfig.core.json" };
  const script = await bundle({ ...inline, entryPoints: ["src/web/main.tsx"] });
  const styles = await bundle({ ...inline, entryPoints: ["src/web/page.css"] });
  const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const parts = { script, styles, scriptHash: hash(script), stylesHash: hash(styles) };
  return readFileSync("src/web/page.html", "utf8").replace(/\/\*(\w+)\*\//g, (_slot, name) => parts[name]);
}

function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
}

rmSync("dist", { recursive: true, force: true });
await bundle({ entryPoints: ["src/index.ts"], outfile: "lib/index.js", platform: "neutral" });
for (const entry of entries) {
  await bundle({
    entryPoints: [entry],
    outfile: `dist/${bundleName(entry)}`,
    platform: "node",
    loader: { ".css": "text" },
    plugins: [loadOnDemand],
    supported: { "dynamic-import": false },
    define: { VERSION: JSON.stringify(manifest.version) },
  });
}
cpSync("src/external/python", "dist/python", { recursive: true });
writeFileSync("dist/page.html", await page());
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
writeFileSync("dist/licences.txt", [...bundled].filter(Boolean).sort().map(licenceOf).join("\n\n"));
