// The program that plays one TypeScript or JavaScript bot, over the exchange that hosted-bot.ts describes.
import { Console } from "node:console";
import { readFileSync, readSync, writeSync } from "node:fs";
import { createRequire, SourceMap } from "node:module";
import { dirname, resolve } from "node:path";
import { Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { constants, createContext, Script } from "node:vm";
import type { Bot, BotFactory } from "../../../bots/bot.ts";
import { getOrCreate } from "../../../engine/collections.ts";
import { createRandom } from "../../../engine/random.ts";
import type { Rules } from "../../../engine/rules/rules.ts";
import type { ModuleLoad } from "./module-file.ts";

/** The global through which a bundle finds its files, and hands over its bot and its copy of the library's rules. */
interface Exchange {
  readonly files: Record<string, object>;
  create?: BotFactory;
  builtInRules?: readonly Rules[];
}

/** Past this, in bytes, a match would be charged for the garbage of earlier ones. */
const mostLeftOver = 2 ** 28;
const rulesJson = readFileSync(process.env.RPS_RULES_FILE ?? "", "utf8");
const load: ModuleLoad = JSON.parse(readFileSync(process.argv[2] ?? "", "utf8"));
const bundleUrl = pathToFileURL(load.bundle).href;
const buffer = Buffer.alloc(4096);

/** A match has only a few different lines, and looking one up costs less than making it again. */
const wordsByLine = new Map<string, string[]>();
const bytesByAnswer = new Map<unknown, Buffer>();

/** The words of the next line. It blocks, which is twice as quick as a stream. Lines are short, and are sent one at a time. */
function hear(): string[] {
  const length = readSync(0, buffer, 0, buffer.length, null);
  if (length === 0) process.exit();
  const line = buffer.toString("utf8", 0, length - 1);
  return getOrCreate(wordsByLine, line, () => line.split(" "));
}

const say = (line: string) => void writeSync(1, `${line}\n`);

function lineFor(sign: unknown): Buffer {
  const answer = typeof sign === "string" ? sign.trim() : inspect(sign);
  const line = /^[^!\s]\S{0,79}$/.test(answer) ? answer : `!wrong ${answer.replace(/\s+/g, " ").slice(0, 80)}`;
  return Buffer.from(`${line}\n`);
}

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
function crash(error: unknown): never {
  const map = new SourceMap(JSON.parse(readFileSync(`${load.bundle}.map`, "utf8")));
  const { stack = inspect(error) }: { stack?: string } = Object(error);
  const lines = String(stack).split("\n");
  const frames = lines.flatMap((line) => {
    const [, row, column] = (line.includes(bundleUrl) && /:(\d+):(\d+)\)?$/.exec(line)) || [];
    const found = map.findOrigin(Number(row), Number(column));
    const isOwn = row && "fileName" in found && !/^(\.\.|<)/.test(found.fileName);
    return isOwn ? `    at ${found.fileName}:${found.lineNumber}` : [];
  });
  log(`${[...lines.filter((line) => !/^\s+at /.test(line)), ...frames].join("\n")}\n`);
  process.exit(1);
}

let script: Script | undefined;

/** A bot that needs nothing of Node's gets a new realm, and so leaves this process as it found it. */
async function runInNewRealm(globals: object, random: () => number): Promise<void> {
  script ??= new Script(`(async () => {"use strict";\n${readFileSync(load.bundle, "utf8")}\n})()`, {
    filename: bundleUrl,
    lineOffset: -1,
  });
  const stream = new Writable({ write: (chunk, _encoding, done) => void (log(chunk) && done()) });
  const realm = createContext(constants.DONT_CONTEXTIFY);
  Object.assign(realm, globals, { console: new Console(stream), TextEncoder: class extends TextEncoder {} });
  realm.Math.random = random;
  await script.runInContext(realm);
}

async function runInThisRealm(globals: object, random: () => number): Promise<void> {
  Object.assign(globalThis, globals, { require: createRequire(resolve("bot.js")) });
  process.stdout.write = log;
  process.stderr.write = log;
  Math.random = random;
  await import(bundleUrl);
}

function metaOf(path: string): object {
  const filename = resolve(path);
  return { url: pathToFileURL(filename).href, filename, dirname: dirname(filename) };
}

async function createBot(rounds: number, seed: string): Promise<Bot | undefined> {
  const exchange: Exchange = {
    files: Object.fromEntries(load.files.map((path, index) => [`f${index}`, metaOf(path)])),
  };
  const run = load.needsNode ? runInThisRealm : runInNewRealm;
  await run({ __rps: exchange }, createRandom(`Math.random ${seed}`).fraction);
  const { create, builtInRules } = exchange;
  if (typeof create !== "function" || /^class\b/.test(String(create))) return undefined;
  const rules = builtInRules?.find((known) => JSON.stringify(known) === rulesJson) ?? JSON.parse(rulesJson);
  return create({ rules, rounds, random: createRandom(seed) });
}

async function play(rounds: number, seed: string): Promise<void> {
  const bot = await createBot(rounds, seed);
  if (typeof bot?.choose !== "function") return say("!fail factory");
  for (;;) {
    let sign: unknown = bot.choose();
    if (typeof sign === "object") sign = await sign;
    writeSync(
      1,
      getOrCreate(bytesByAnswer, sign, () => lineFor(sign)),
    );
    // Its timers and callbacks get their turn.
    if (load.needsNode) await nextTurn();
    const [word, own = "", opponent = ""] = hear();
    if (word === "end") return;
    bot.observe?.(own, opponent);
  }
}

async function playMatches(): Promise<never> {
  say("!ready");
  for (;;) {
    const [, rounds, seed = ""] = hear();
    await play(Number(rounds), seed).catch(crash);
    wordsByLine.clear();
    // A promise that it left rejected belongs to this match, not the next.
    await nextTurn();
    if (process.memoryUsage.rss() > mostLeftOver) process.exit();
    say("!done");
  }
}

process.on("uncaughtException", crash);
process.on("beforeExit", () => crash(new Error("The bot waited for a promise that never settled")));
void playMatches();
