// Seeded rule sets of any size, for the tests and the benchmarks.
import { createRandom, type Random } from "../src/engine/random.ts";
import { checkRules } from "../src/engine/rules/check.ts";
import type { Rules } from "../src/engine/rules/rules.ts";

const either = (random: Random) => random.pick([1, -1]);

/** What the sign at index `later` gains against the one at an `earlier` index. */
const kinds = {
  /** With an even number of signs, opposites tie. */
  balanced: (later: number, earlier: number, size: number) => Math.sign(size - 2 * (later - earlier)),
  unbalanced: (_later: number, _earlier: number, _size: number, random: Random) => either(random),
  weighted: (_later: number, _earlier: number, _size: number, random: Random) =>
    either(random) * (1 + random.below(100)),
  lopsided: (_later: number, _earlier: number, _size: number, random: Random) =>
    either(random) * random.pick([1, 2, 100]),
  tied: (later: number, _earlier: number, _size: number, random: Random) =>
    later === 1 ? 1 : random.pick([-1, 0, 0, 1]),
  unbeatable: (_later: number, earlier: number, _size: number, random: Random) => (earlier === 0 ? -1 : either(random)),
};

export const ruleKinds = Object.keys(kinds) as (keyof typeof kinds)[];

export function generateRules(kind: keyof typeof kinds, size: number, seed = "1"): Rules {
  const random = createRandom(`${kind} ${size} ${seed}`);
  const signs = Array.from({ length: size }, (_, index) => `sign-${index + 1}`);
  const [wins, ties]: [unknown[], unknown[]] = [[], []];
  for (const [later, first] of signs.entries()) {
    for (const [earlier, second] of signs.slice(0, later).entries()) {
      const gained = kinds[kind](later, earlier, size, random);
      if (gained === 0) ties.push([first, second]);
      else wins.push(gained > 0 ? [first, "beats", second, gained] : [second, "beats", first, -gained]);
    }
  }
  return checkRules({ name: `${kind}-${size}`, signs, wins, ties });
}
