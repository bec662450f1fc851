// Builds the command, its helper programs and the library into dist/, as one graph in which each module exists once.
// What is behind an `import()` is loaded only when it is needed, which is what keeps the bare game quick.
import { createHash } from "node:crypto";
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import * as esbuild from "esbuild";
import * as rolldown from "rolldown";
import { minifySync } from "rolldown/utils";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

/** Importing one of Node's modules loads all that it offers lazily, and bundled CommonJS has no `require` to use. */
const lazyBuiltins = {
  name: "lazy-builtins",
  resolveId: (id) => (isBuiltin(id) ? `\0node:${id.replace("node:", "")}` : null),
  load: (id) => (id.startsWith("\0node:") ? `module.exports = process.getBuiltinModule("${id.slice(1)}");` : null),
};

/** The licence of every package that has one of these files. */
function licencesOf(files) {
  const packages = files.flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path.replaceAll("\\", "/"))?.[1] ?? [],
  );
  const notices = [...new Set(packages)].sort().map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
  });
  return notices.join("\n\n");
}

/** The oldest browsers that the pages are built for. */
const target = ["safari15.4", "ios15.4", "chrome97", "firefox100"];

/** A page as one file, whose policy allows its own script and styles, these `sources`, and nothing else. */
async function page(entries, sources, title = "Rock, Paper, Scissors") {
  const inline = { bundle: true, metafile: true, write: false, minify: true, charset: "utf8", target };
  const built = await Promise.all(entries.map((entry) => esbuild.build({ ...inline, entryPoints: [entry] })));
  const [bundle, styles] = built.map(({ outputFiles }) => outputFiles[0].text);
  // After this second minifier, the script is 3% smaller once gzipped.
  const script = minifySync("page.js", bundle, { compress: { target } }).code;
  const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const bundled = built.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const licences = `${manifest.name}\n\n${readFileSync("LICENSE", "utf8")}\n\n${licencesOf(bundled)}`;
  const parts = { title, script, styles, scriptHash: hash(script), stylesHash: hash(styles), sources, licences };
  return readFileSync("src/ui/web/page.html", "utf8").replace(/\/\*(\w+)\*\//g, (_slot, slot) => parts[slot]);
}

rmSync("dist", { recursive: true, force: true });
// Each file costs a game half a millisecond to load, so what it needs is kept in two: the modules named here, with all
// that they import. Esbuild can't group modules. A top-level `await` in any entry would stop Rolldown from merging files.
const groups = [
  {
    name: "game",
    test: /src.(engine.(match|random)|bots.bot|ui.(refusals|result)|game.(solo|saved.recorder|wording|text.game))\.ts$/,
  },
  { name: "console", test: /src.app.commands.main\.ts$/ },
];
const { output } = await rolldown.build({
  input: {
    main: "src/app/commands/start.ts",
    index: "src/app/library.ts",
    node: "src/app/node/library.ts",
    worker: "src/arena/node/matches/worker.ts",
    "module-host": "src/arena/node/languages/module-host.ts",
    "module-compiler": "src/arena/node/languages/module-compiler.ts",
    "clean-up": "src/arena/node/files/clean-up.ts",
  },
  platform: "neutral",
  resolve: { mainFields: ["module", "main"] },
  // Dependencies stay outside the bundle, where npm can audit and update them.
  // Valibot is installed only because the library's types name it. Bundled, just the parts in use are loaded.
  external: Object.keys(manifest.dependencies).filter((name) => name !== "valibot"),
  transform: { target: "node20.20", define: { VERSION: JSON.stringify(manifest.version) } },
  plugins: [lazyBuiltins],
  output: {
    dir: "dist",
    chunkFileNames: "[name]-[hash].js",
    comments: { jsdoc: false },
    codeSplitting: { groups },
  },
});
chmodSync("dist/main.js", 0o755);
cpSync("src/arena/node/languages/python", "dist/python", { recursive: true });
writeFileSync(
  "dist/table.html",
  await page(
    ["src/friends/web/table/main.tsx", "src/friends/web/table/table.css"],
    "connect-src 'self' ws: wss:; img-src data:",
  ),
);
writeFileSync("dist/report.html", await page(["src/arena/web/main.tsx", "src/arena/web/report.css"], "img-src data:"));
cpSync("src/app/web/static", "dist/solo", { recursive: true });
writeFileSync(
  "dist/solo/index.html",
  await page(
    ["src/app/web/main.tsx", "src/app/web/page.css"],
    "worker-src 'self'; manifest-src 'self'; img-src 'self' data:",
    "Outguess: Rock, Paper, Scissors",
  ),
);
writeFileSync("dist/licences.txt", licencesOf(output.flatMap(({ moduleIds }) => moduleIds)));
