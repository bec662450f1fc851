// Refits the champion's parameters.json to a folder of bots. `usage` below has the command.
// It records the champion's matches against them, and then uses Spall's simultaneous perturbation: each step nudges every
// number at once, both ways, and moves towards the way that forecasts a few of those matches better.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Parameters } from "../src/bots/champion/forecast.ts";
import start from "../src/bots/champion/parameters.json" with { type: "json" };
import { sum } from "../src/engine/collections.ts";
import { createRandom } from "../src/engine/random.ts";
import { playField, returnOf } from "./field.ts";
import { Scorers } from "./scorers.ts";

const usage =
  "Usage: npm run tune -- FOLDER [--steps N] [--seed S] [--trust]. Keep the first --. N is a whole number from 1.";

function readArguments() {
  const options = {
    steps: { type: "string", default: "2000" },
    seed: { type: "string", default: "tune" },
    trust: { type: "boolean" },
  } as const;
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const [folder, ...others] = positionals;
    if (folder && others.length === 0 && /^[1-9]\d*$/.test(values.steps))
      return { ...values, folder, steps: Number(values.steps) };
  } catch {
    // An unknown option gets the usage too.
  }
  console.error(usage);
  process.exit(2);
}

const { folder, steps, seed, trust } = readArguments();

const matches = 3;
const gamesInStep = 6;
/** New numbers are kept only if they earn this much more a match. */
const leastGain = 1;
/** How far each parameter is moved to try it, on the scales below. */
const nudge = 0.25;
/** How far a step moves for each point of return by which the two ways differ, at first. It falls to 0. */
const rate = 0.006;
/** One match's difference counts for no more than this, so that a lucky rout doesn't throw the search. */
const maxDifference = 40;

/** Each kind of number is tuned on a scale where any value will do, and equal nudges matter about equally. */
function scaleOf(path: string): [to: (value: number) => number, from: (position: number) => number] {
  if (/retention|noise|sharedOut/i.test(path))
    return [(share) => Math.log(share / (1 - share)), (odds) => 1 / (1 + Math.exp(-odds))];
  if (/weight/i.test(path)) return [(weight) => weight * 4, (position) => position / 4];
  return [Math.log, Math.exp];
}

type Tree = { readonly [name: string]: number | Tree };

function mapNumbers(tree: Tree, change: (value: number, path: string) => number, above = ""): Tree {
  const changed = Object.entries(tree).map(([name, value]) => [
    name,
    typeof value === "number" ? change(value, `${above}.${name}`) : mapNumbers(value, change, `${above}.${name}`),
  ]);
  return Object.fromEntries(changed);
}

const positions = new Map<string, number>();
mapNumbers(start, (value, path) => positions.set(path, scaleOf(path)[0](value)).size);
const parametersAt = (offset: (path: string) => number) =>
  mapNumbers(start, (_value, path) => {
    const value = scaleOf(path)[1]((positions.get(path) ?? 0) + offset(path));
    // What matters in a retention is the share that it forgets, which must not round to 0.
    if (/retention/i.test(path)) return Number((1 - Number((1 - value).toPrecision(3))).toFixed(12));
    return Number(value.toPrecision(3));
  }) as Parameters;

console.log(`Recording ${matches} matches against each bot, for ${steps} steps with the seed "${seed}".`);
const games = await playField(folder, [{}], { matches, seed, trust });
if (games.length === 0) process.exit(1);
console.log(
  `The champion's mean return in ${games.length} matches is ${(sum(games.map(returnOf)) / games.length).toFixed(1)}.`,
);

const random = createRandom(seed);
const scorers = new Scorers();
for (let step = 1; step <= steps; step++) {
  const signs = new Map([...positions.keys()].map((path) => [path, random.pick([-1, 1])]));
  const ways = [1, -1].map((way) => parametersAt((path) => way * nudge * (signs.get(path) ?? 0)));
  const drawn = Array.from({ length: gamesInStep }, () => random.pick(games));
  const scores = await scorers.score(drawn.flatMap(({ rounds }) => ways.map((parameters) => ({ parameters, rounds }))));
  let difference = 0;
  for (let at = 0; at < scores.length; at += 2) {
    const [up = 0, down = 0] = scores.slice(at);
    difference += Math.max(-maxDifference, Math.min(maxDifference, up - down)) / gamesInStep;
  }
  const move = rate * (1 - step / steps) * difference;
  for (const [path, position] of positions) positions.set(path, position + move * (signs.get(path) ?? 0));
  if (step % 200 === 0) console.log(`Step ${step} of ${steps}.`);
}
const meanScore = async (parameters: Parameters) =>
  sum(await scorers.score(games.map(({ rounds }) => ({ parameters, rounds })))) / games.length;
const fitted = parametersAt(() => 0);
const before = await meanScore(start);
const after = await meanScore(fitted);
scorers.close();

console.log(
  `Replayed, its forecasts earn ${before.toFixed(1)} a match with the old numbers, and ${after.toFixed(1)} with the new.`,
);
const file = "src/bots/champion/parameters.json";
if (after >= before + leastGain) {
  writeFileSync(new URL(`../${file}`, import.meta.url), `${JSON.stringify(fitted, null, 2)}\n`);
  console.log(`${file} has the new numbers. Try them on other bots. "git restore ${file}" undoes this.`);
} else console.log(`That is a gain of less than ${leastGain}, so the old numbers stay.`);
