// Builds the library into lib/ and the command into dist/.
//
// The command is bundled as CommonJS, because Node's ES module loader alone takes a quarter of the start-up budget.
// Each `import()` of a file in cli/ becomes a bundle of its own, so the bare game loads none of the other commands.
// Those bundles share no modules: `instanceof` and module state don't cross between them.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const common = { bundle: true, metafile: true, target: "node20", external: Object.keys(manifest.dependencies) };
const bundled = new Set();

async function bundle(options) {
  const { metafile, outputFiles } = await build({ ...common, ...options });
  for (const path of Object.keys(metafile.inputs)) bundled.add(path.match(/node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  return outputFiles?.[0].text;
}

const programs = ["cli/main", "cli/dispatch", "arena/worker", "external/hosts/module-host", "external/hosts/janitor"];
/** Grows while it is being built. */
const entries = new Set(programs.map((name) => resolve(`src/${name}.ts`)));
const bundleName = (source) => `${basename(source, ".ts")}.js`;
const loadOnDemand = {
  name: "load-on-demand",
  setup({ onResolve }) {
    onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) => {
      const source = resolve(resolveDir, path);
      if (kind !== "dynamic-import" || !source.startsWith(resolve("src/cli"))) return undefined;
      entries.add(source);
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

/** The form in which src/cli/main.ts runs the dispatch bundle. */
const asFunction = { banner: { js: "(function (require) {" }, footer: { js: "})" } };

/** Every function is compiled now, not when it is first called. */
function bytecodeOf(file) {
  setFlagsFromString("--no-lazy");
  const script = new Script(readFileSync(file, "utf8"));
  setFlagsFromString("--lazy");
  return script.createCachedData();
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
    ...(bundleName(entry) === "dispatch.js" && asFunction),
    loader: { ".css": "text" },
    plugins: [loadOnDemand],
    supported: { "dynamic-import": false },
    define: { VERSION: JSON.stringify(manifest.version) },
  });
}
writeFileSync("dist/dispatch.js.cache", bytecodeOf("dist/dispatch.js"));
cpSync("src/external/python", "dist/python", { recursive: true });
writeFileSync("dist/page.html", await page());
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
writeFileSync("dist/licences.txt", [...bundled].filter(Boolean).sort().map(licenceOf).join("\n\n"));
