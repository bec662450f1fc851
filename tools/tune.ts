// Refits the champion's parameters.json, from where it stands: npm run tune [STEPS] [SEED] [PATTERN]
// It uses Spall's simultaneous perturbation: each step nudges at once every number whose name fits the pattern, both
// ways, and moves towards the better.
import { writeFileSync } from "node:fs";
import type { Parameters } from "../src/core/bots/champion/champion.ts";
import start from "../src/core/bots/champion/parameters.json" with { type: "json" };
import { createRandom } from "../src/core/random.ts";
import { extraField, Players } from "./bouts.ts";
import { sparringNames } from "./sparring.ts";

const [steps = "1000", seed = "tune", pattern = ""] = process.argv.slice(2);
const opponentsInStep = 8;
/** On the scales below. */
const nudge = 0.35;
/** How far a step moves for each point of return by which the two ways differ, at first. It falls to 0. */
const rate = 0.0012;
/** One match's difference counts for no more than this, so that a lucky rout doesn't throw the search. */
const maxDifference = 200;

/** Each kind of number is tuned on a scale where any value will do, and equal nudges matter about equally. */
function scaleOf(path: string): [to: (value: number) => number, from: (position: number) => number] {
  if (/retention|noise/i.test(path))
    return [(share) => Math.log(share / (1 - share)), (odds) => 1 / (1 + Math.exp(-odds))];
  if (/weight|margin|sharedRate/i.test(path)) return [(weight) => weight * 4, (position) => position / 4];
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
    return Number(value.toPrecision(/retention/i.test(path) ? 5 : 3));
  }) as Parameters;

const random = createRandom(seed);
const players = new Players();
const extras = Object.keys(extraField);
let recent = 0;
for (let step = 1; step <= Number(steps); step++) {
  // The sparring bots are new at each step, so there is no field to overfit.
  const opponents = Array.from({ length: opponentsInStep }, (_, index) =>
    index % 2 && extras.length > 0 ? random.pick(extras) : random.pick(sparringNames(`${seed} ${step}`, 90)),
  );
  const signs = new Map([...positions.keys()].map((path) => [path, path.match(pattern) ? random.pick([-1, 1]) : 0]));
  const ways = [1, -1].map((way) => parametersAt((path) => way * nudge * (signs.get(path) ?? 0)));
  const returns = await players.play(
    opponents.flatMap((opponent) => ways.map((parameters) => ({ parameters, opponent, seed: `${seed} ${step}` }))),
  );
  let difference = 0;
  for (let at = 0; at < returns.length; at += 2) {
    const [up = 0, down = 0] = returns.slice(at);
    difference += Math.max(-maxDifference, Math.min(maxDifference, up - down)) / opponentsInStep;
    recent += (up + down) / (200 * opponentsInStep);
  }
  const move = rate * (1 - step / Number(steps)) * difference;
  for (const [path, position] of positions) positions.set(path, position + move * (signs.get(path) ?? 0));
  if (step % 100 > 0) continue;
  console.log(`step ${step}: a mean return of ${recent.toFixed(0)} while nudged`);
  recent = 0;
}
players.close();
writeFileSync(
  new URL("../src/core/bots/champion/parameters.json", import.meta.url),
  `${JSON.stringify(
    parametersAt(() => 0),
    null,
    2,
  )}\n`,
);
