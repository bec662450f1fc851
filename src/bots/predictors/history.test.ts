import { expect, test } from "vitest";
import { slow } from "../../../test/support/slow.ts";
import { createRandom } from "../../engine/random.ts";
import { historyLength, longestRepeat, Track } from "./history.ts";

/** Every remembered distance at which the longest repeat of at most `limit` symbols is found, by plain search. */
function repeatDistances(symbols, limit) {
  const runs = Array.from({ length: Math.min(symbols.length, historyLength) }, (_, distance) => {
    let run = 0;
    while (distance > 0 && run < limit && symbols.at(-1 - run) === symbols.at(-1 - run - distance)) run++;
    return run;
  });
  const longest = Math.max(...runs);
  return longest > 0 ? [...runs.keys()].filter((distance) => runs[distance] === longest) : [0];
}

test.each([
  ["random symbols", (random) => random.below(3)],
  ["a cycle with slips", (random, round) => (random.below(60) ? round % 3 : 0)],
  ["one symbol", () => 0],
  ["a symbol that is forgotten before it returns", (_random, round) => Number(round % (historyLength + 5) === 0)],
  ["a symbol that returns just in time", (_random, round) => Number(round % (historyLength - 1) === 0)],
])("repeats in %s are those that a plain search finds", slow, (_name, next) => {
  const random = createRandom("1");
  const track = new Track(3);
  const symbols = [];
  for (let round = 0; round < 2.2 * historyLength; round++) {
    symbols.push(next(random, round));
    track.add(symbols.at(-1));
    expect(track.repeatDistance(3)).toBe(repeatDistances(symbols, 3)[0]);
    const distances = repeatDistances(symbols, longestRepeat);
    expect([track.repeatDistance(longestRepeat), track.oldestRepeatDistance()]).toEqual([
      distances[0],
      distances.at(-1),
    ]);
  }
  expect([track.ago(1), track.ago(historyLength)]).toEqual([symbols.at(-1), symbols.at(-historyLength)]);
});
