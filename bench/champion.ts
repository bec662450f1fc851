// The champion's time a move and memory must not grow with the length of a match. Times are ratios within this run.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { type BotFactory, randomBot } from "../src/bots/bot.ts";
import { champion } from "../src/bots/champion/champion.ts";
import { cycler, markov } from "../src/bots/simple.ts";
import { createRandom } from "../src/engine/random.ts";
import { classic } from "../src/engine/rules/built-in.ts";
import { judge } from "../src/engine/rules/rules.ts";
import { median, report, size } from "./report.ts";

const stretch = 1000;
const stretches = size(1000, 3);
const sampled = size(50, 1);

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

function liveKilobytes(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1024;
}

/** Starts a match. Each call of the result plays one more stretch of it. */
function startMatch(createOpponent: BotFactory, seed: string) {
  const ours = champion({ rules: classic, rounds: 0, random: createRandom(`champion ${seed}`) });
  const theirs = createOpponent({ rules: classic, rounds: 0, random: createRandom(`opponent ${seed}`) });
  return () => {
    const start = performance.now();
    let lead = 0;
    for (let round = 0; round < stretch; round++) {
      const [own, other] = [ours.choose(), theirs.choose()];
      ours.observe(own, other);
      theirs.observe(other, own);
      lead += judge(classic, own, other);
    }
    return { microseconds: (1000 * (performance.now() - start)) / stretch, lead };
  };
}

for (const [name, opponent, minLead] of [
  ["random", randomBot, -15],
  ["cycler", cycler, 990],
  ["markov", markov, 900],
] as const) {
  const long = startMatch(opponent, "long");
  for (let played = 0; played < sampled; played++) long();
  const early = liveKilobytes();
  for (let played = sampled; played < stretches - sampled; played++) long();
  const growth = liveKilobytes() - early;

  // The last stretches alternate with new matches, so that a change in the machine's load falls on both.
  const pairs = Array.from({ length: sampled }, (_, seed) => ({
    late: long(),
    fresh: startMatch(opponent, `${seed}`)(),
  }));
  const late = median(pairs.map((pair) => pair.late.microseconds));
  const fresh = median(pairs.map((pair) => pair.fresh.microseconds));
  const times = `${late.toFixed(1)} µs and ${fresh.toFixed(1)} µs`;
  report(`against ${name}, time a move at a million rounds over a new match`, late / fresh, { atMost: 1.5 }, times);
  report(`against ${name}, memory gained over 900,000 rounds, in kB`, growth, { atMost: 500 });
  const lead = median(pairs.map((pair) => pair.late.lead));
  report(`against ${name}, return per ${stretch} rounds at the end`, lead, { atLeast: minLead });
}
