import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";
import { root } from "./support/rps.ts";

/** Each folder of src/ may import from itself and from those before it. */
const pure = ["rules", "random", "seal", "match", "habits", "language", "bots", "room"];
const layers = [...pure, "io", "history", "external", "arena", "net", "web", "terminal", "index.ts", "cli"];
const withoutNode = [...pure, "web", "index.ts"];

const layerOf = (file) => file.split(sep)[0];
const imports = readdirSync(join(root, "src"), { recursive: true })
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .flatMap((file) => {
    const source = readFileSync(join(root, "src", file), "utf8");
    return [...source.matchAll(/(?:from |import\(|import )"([^"]+)"/g)].map(([, target]) => ({ file, target }));
  });

test("every source file belongs to a layer", () => {
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter(({ file }) => !layers.includes(layerOf(file)))).toEqual([]);
});

test("imports run one way", () => {
  const rank = (file) => layers.indexOf(layerOf(file));
  expect(
    imports.filter(({ file, target }) => target.startsWith(".") && rank(join(dirname(file), target)) > rank(file)),
  ).toEqual([]);
});

test("the core and the page import nothing that needs Node", () => {
  const needsNode = ({ file, target }) =>
    target.startsWith("node:") ||
    (target.startsWith(".") && !withoutNode.includes(layerOf(join(dirname(file), target))));
  expect(imports.filter((entry) => withoutNode.includes(layerOf(entry.file)) && needsNode(entry))).toEqual([]);
});
