#!/usr/bin/env node
// Runs the dispatch bundle from the bytecode that the build saved, since compiling it is a tenth of a short game's time.
// Another version of Node ignores the bytecode and compiles as usual.
import { readFileSync } from "node:fs";
import { Script } from "node:vm";

const filename = `${__dirname}/dispatch.js`;
const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData: readFileSync(`${filename}.cache`) });
script.runInThisContext()(require);
