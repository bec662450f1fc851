import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/rps.ts";

/** Each folder of src/ may import from itself and from those that it lists. */
const mayImport = {
  engine: [],
  bots: ["engine"],
  ui: ["engine", "bots"],
  game: ["engine", "bots", "ui"],
  friends: ["engine", "bots", "ui"],
  arena: ["engine", "bots", "ui"],
  app: ["engine", "bots", "ui", "game", "friends", "arena"],
};

/** What the code in a subfolder by each of these names may use. All other code is logic, which uses neither. */
const platforms = { commands: "Node", node: "Node", terminal: "Node", web: "the DOM" };

const layerOf = (file) => file.split(sep)[0];
const platformOf = (file) => platforms[file.split(sep)[1]];
const imports = readdirSync(join(root, "src"), { recursive: true })
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .flatMap((file) => {
    const source = readFileSync(join(root, "src", file), "utf8");
    return [...source.matchAll(/(?:from |import\(|import )"([^"]+)"/g)].map(([, target]) => ({ file, target }));
  });

test("every source file is in one of the layers", () => {
  expect([...new Set(imports.map(({ file }) => layerOf(file)))].sort()).toEqual(Object.keys(mayImport).sort());
});

test("imports run one way", () => {
  const strays = ({ file, target }) =>
    target.startsWith(".") &&
    ![layerOf(file), ...mayImport[layerOf(file)]].includes(layerOf(join(dirname(file), target)));
  expect(imports.filter(strays)).toEqual([]);
});

test("no files import each other in a circle, even for types", () => {
  const local = imports.filter(({ target }) => target.startsWith("."));
  let edges = local.map(({ file, target }) => [file, join(dirname(file), target)]);
  // A file that imports nothing, or that nothing imports, is in no circle. What is left when all those have gone is.
  for (let count = 0; count !== edges.length; ) {
    count = edges.length;
    const importers = new Set(edges.map(([from]) => from));
    const imported = new Set(edges.map(([, to]) => to));
    edges = edges.filter(([from, to]) => imported.has(from) && importers.has(to));
  }
  expect(edges).toEqual([]);
});

test("logic imports only logic, and nothing joins Node to the DOM", () => {
  function strays({ file, target }) {
    if (target.startsWith("node:")) return platformOf(file) !== "Node";
    const needed = target.startsWith(".") && platformOf(join(dirname(file), target));
    return needed && needed !== platformOf(file);
  }
  expect(imports.filter(strays)).toEqual([]);
});

test("the build holds each module once", () => {
  const modules = readdirSync(join(root, "dist"))
    .filter((file) => file.endsWith(".js"))
    .flatMap((file) => [
      ...new Set(readFileSync(join(root, "dist", file), "utf8").match(/(?<=^\/\/ )(src|node_modules)\/.*/gm)),
    ]);
  expect(modules).toContain("src/engine/rules/rules.ts");
  expect(modules.filter((name, index) => modules.indexOf(name) !== index)).toEqual([]);
});

/** The built files that are always loaded with this one. An `import()` counts only at the top level. */
function loadedWith(entry) {
  const loaded = new Set([entry]);
  for (const file of loaded)
    for (const [, other] of readFileSync(join(root, "dist", file), "utf8").matchAll(/^import\b.*?"\.\/(.+?)"/gm))
      loaded.add(other);
  return [...loaded];
}

test("the bare game loads at most four files, which is what keeps its start quick", () => {
  expect(loadedWith("main.js").length).toBeGreaterThan(1);
  expect(loadedWith("main.js").length).toBeLessThanOrEqual(4);
});

test("the built library loads nothing of Node's", () => {
  const usesNode = (file) => readFileSync(join(root, "dist", file), "utf8").includes("getBuiltinModule");
  expect([loadedWith("index.js").filter(usesNode), loadedWith("main.js").some(usesNode)]).toEqual([[], true]);
});

test.each([
  ["table.html", ["preact/LICENSE", "@noble/hashes/LICENSE", "uqr/LICENSE"]],
  ["solo/index.html", ["preact/LICENSE", "valibot/LICENSE.md", "@noble/hashes/LICENSE", "pure-rand/LICENSE"]],
])("%s carries the licence of what it bundles", (name, licences) => {
  const page = readFileSync(join(root, "dist", name), "utf8");
  for (const file of licences) {
    expect(page).toContain(readFileSync(join(root, "node_modules", file), "utf8"));
  }
});
