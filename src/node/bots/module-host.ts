// The program that plays TypeScript and JavaScript bots, over the exchange that hosted-bot.ts describes.
import { Console } from "node:console";
import { readFileSync, readSync, writeSync } from "node:fs";
import { createRequire, SourceMap } from "node:module";
import { dirname, resolve } from "node:path";
import { Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { constants, createContext, Script } from "node:vm";
import type { Bot, BotFactory } from "../../core/bots/bot.ts";
import { getOrCreate } from "../../core/collections.ts";
import { createRandom } from "../../core/random.ts";
import type { Rules } from "../../core/rules/rules.ts";
import type { HostedMatch } from "./hosted-bot.ts";
import type { ModuleLoad } from "./module-file.ts";

/** The global through which a bundle finds its files, and hands over its bot and its copy of the library's rules. */
interface Exchange {
  readonly files: Record<string, object>;
  create?: BotFactory;
  builtInRules?: readonly Rules[];
}

/** Past this, in bytes, the next bot would be charged for its forerunners' garbage. */
const mostLeftOver = 2 ** 28;
const rulesJson = readFileSync(process.env.RPS_RULES_FILE ?? "", "utf8");
const scripts = new Map<string, Script>();
const buffer = Buffer.alloc(2 ** 16);

/** Blocks, which is twice as quick as a stream. One line is sent at a time. */
function readLine(): string {
  let length = 0;
  while (buffer[length - 1] !== 10) {
    const read = readSync(0, buffer, length, buffer.length - length, null);
    if (read === 0) process.exit();
    length += read;
  }
  return buffer.toString("utf8", 0, length - 1);
}

const say = (line: string) => void writeSync(1, `${line}\n`);

/** The write blocks, so that an endless flood is seen, not buffered. */
function log(text: string | Uint8Array): true {
  for (let rest = Buffer.from(text); rest.length > 0; ) {
    try {
      rest = rest.subarray(writeSync(2, rest));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    }
  }
  return true;
}

/** Ends with the error, and those of its frames that are in the bot's own files. */
function crash(error: unknown, { bundle }: ModuleLoad): never {
  const map = new SourceMap(JSON.parse(readFileSync(`${bundle}.map`, "utf8")));
  const { stack = inspect(error) }: { stack?: string } = Object(error);
  const lines = String(stack).split("\n");
  const frames = lines.flatMap((line) => {
    const [, row, column] = (line.includes(pathToFileURL(bundle).href) && /:(\d+):(\d+)\)?$/.exec(line)) || [];
    const found = map.findOrigin(Number(row), Number(column));
    const isOwn = row && "fileName" in found && !/^(\.\.|<)/.test(found.fileName);
    return isOwn ? `    at ${found.fileName}:${found.lineNumber}` : [];
  });
  log(`${[...lines.filter((line) => !/^\s+at /.test(line)), ...frames].join("\n")}\n`);
  process.exit(1);
}

/** A bot that needs nothing of Node's gets a new realm, and so leaves this process as it found it. */
async function runInNewRealm({ bundle }: ModuleLoad, globals: object, random: () => number): Promise<void> {
  const script = getOrCreate(scripts, bundle, () => {
    const source = `(async () => {"use strict";\n${readFileSync(bundle, "utf8")}\n})()`;
    return new Script(source, { filename: pathToFileURL(bundle).href, lineOffset: -1 });
  });
  const stream = new Writable({ write: (chunk, _encoding, done) => void (log(chunk) && done()) });
  const realm = createContext(constants.DONT_CONTEXTIFY);
  Object.assign(realm, globals, { console: new Console(stream), TextEncoder: class extends TextEncoder {} });
  realm.Math.random = random;
  await script.runInContext(realm);
}

async function runInThisRealm({ bundle, original }: ModuleLoad, globals: object, random: () => number): Promise<void> {
  Object.assign(globalThis, globals, { require: createRequire(original) });
  Object.assign(process.env, { TMPDIR: process.cwd(), TEMP: process.cwd(), TMP: process.cwd() });
  process.stdout.write = log;
  process.stderr.write = log;
  Math.random = random;
  await import(pathToFileURL(bundle).href);
}

function metaOf(path: string): object {
  const filename = resolve(path);
  return { url: pathToFileURL(filename).href, filename, dirname: dirname(filename) };
}

async function createBot({ load, folder, rounds, seed }: HostedMatch<ModuleLoad>): Promise<Bot | undefined> {
  process.chdir(folder);
  const exchange: Exchange = {
    files: Object.fromEntries(load.files.map((path, index) => [`f${index}`, metaOf(path)])),
  };
  const run = load.needsNode ? runInThisRealm : runInNewRealm;
  await run(load, { __rps: exchange }, createRandom(`Math.random ${seed}`).fraction);
  const { create, builtInRules } = exchange;
  if (typeof create !== "function" || /^class\b/.test(String(create))) return undefined;
  const rules = builtInRules?.find((known) => JSON.stringify(known) === rulesJson) ?? JSON.parse(rulesJson);
  return create({ rules, rounds, random: createRandom(String(seed)) });
}

async function play(match: HostedMatch<ModuleLoad>): Promise<void> {
  say("!ready");
  const bot = await createBot(match);
  if (typeof bot?.choose !== "function") return say("!factory");
  for (;;) {
    let sign: unknown = bot.choose();
    if (typeof sign === "object") sign = await sign;
    const answer = typeof sign === "string" ? sign.trim() : inspect(sign);
    say(/^[^!\s]\S{0,79}$/.test(answer) ? answer : `!wrong ${answer.replace(/\s+/g, " ").slice(0, 80)}`);
    // Its timers and callbacks get their turn.
    if (match.load.needsNode) await nextTurn();
    const [word, own = "", opponent = ""] = readLine().split(" ");
    if (word === "end") return;
    bot.observe?.(own, opponent);
  }
}

for (;;) {
  const match: HostedMatch<ModuleLoad> = JSON.parse(readLine());
  process.removeAllListeners("uncaughtException").on("uncaughtException", (error) => crash(error, match.load));
  await play(match).catch((error) => crash(error, match.load));
  // A promise that it left rejected is its own fault, not the next bot's.
  await nextTurn();
  say(match.load.needsNode || process.memoryUsage.rss() > mostLeftOver ? "!spent" : "!done");
}
