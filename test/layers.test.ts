import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";
import { root } from "./support/rps.ts";

/** Each folder of src/ may import from itself and from those that it lists. */
const mayImport = {
  core: [],
  "index.ts": ["core"],
  node: ["core"],
  terminal: ["core", "node"],
  web: ["core"],
  cli: ["core", "node", "terminal", "web"],
};

const layerOf = (file) => file.split(sep)[0];
const imports = readdirSync(join(root, "src"), { recursive: true })
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .flatMap((file) => {
    const source = readFileSync(join(root, "src", file), "utf8");
    return [...source.matchAll(/(?:from |import\(|import )"([^"]+)"/g)].map(([, target]) => ({ file, target }));
  });

test("every source file is in one of the rooms", () => {
  expect([...new Set(imports.map(({ file }) => layerOf(file)))].sort()).toEqual(Object.keys(mayImport).sort());
});

test("imports run one way", () => {
  const strays = ({ file, target }) =>
    target.startsWith(".") &&
    ![layerOf(file), ...mayImport[layerOf(file)]].includes(layerOf(join(dirname(file), target)));
  expect(imports.filter(strays)).toEqual([]);
});

test("the core and the pages import nothing of Node's", () => {
  const isPortable = ({ file }) => ["core", "index.ts", "web"].includes(layerOf(file));
  expect(imports.filter(isPortable).filter(({ target }) => target.startsWith("node:"))).toEqual([]);
});

test("the build holds each module once", () => {
  const modules = readdirSync(join(root, "dist"))
    .filter((file) => file.endsWith(".js"))
    .flatMap((file) => [
      ...new Set(readFileSync(join(root, "dist", file), "utf8").match(/(?<=^\/\/ )(src|node_modules)\/.*/gm)),
    ]);
  expect(modules).toContain("src/core/rules/rules.ts");
  expect(modules.filter((name, index) => modules.indexOf(name) !== index)).toEqual([]);
});

test("the bare game loads at most four files, which is what keeps its start quick", () => {
  const loaded = new Set(["main.js"]);
  for (const file of loaded)
    for (const [, other] of readFileSync(join(root, "dist", file), "utf8").matchAll(/^import .*"\.\/(.+)";$/gm))
      loaded.add(other);
  expect(loaded.size).toBeGreaterThan(1);
  expect(loaded.size).toBeLessThanOrEqual(4);
});

test.each(["table.html", "solo/index.html"])("%s carries the licence of what it bundles", (name) => {
  const page = readFileSync(join(root, "dist", name), "utf8");
  for (const file of ["preact/LICENSE", "valibot/LICENSE.md", "@noble/hashes/LICENSE", "pure-rand/LICENSE"]) {
    expect(page).toContain(readFileSync(join(root, "node_modules", file), "utf8"));
  }
});
