import { describe, expect, test } from "vitest";
import { createRandom } from "../../engine/random.ts";
import { classic, spock } from "../../engine/rules/built-in.ts";
import { Mixer } from "./mixer.ts";
import { PayoffMatrix } from "./payoff-matrix.ts";
import { softmax } from "./vectors.ts";

describe.each([classic, spock])("under $name", (rules) => {
  const matrix = new PayoffMatrix(rules);
  const voteFor = (signIndex) => ({ votes: new Float64Array(matrix.size).fill(1, signIndex, signIndex + 1) });

  test("it finds the predictor that matters, and how far to turn it", () => {
    const random = createRandom("1");
    const voters = [voteFor(0), voteFor(0)];
    const mixer = new Mixer(matrix, voters, { rate: 0.2, retention: 1 });
    let played = 0;
    for (let round = 0; round < 300; round++) {
      const indexes = voters.map(() => random.below(matrix.size));
      for (const [i, signIndex] of indexes.entries()) voters[i].votes = voteFor(signIndex).votes;
      played = matrix.rotate(indexes[1], 2);
      mixer.predict();
      mixer.learn(played);
    }
    expect(mixer.chances[played]).toBeGreaterThan(0.95);
    expect(mixer.weights.indexOf(Math.max(...mixer.weights))).toBe(2 * voters.length + 1);
  });

  test("weights fall back to their start", () => {
    const mixer = new Mixer(matrix, [voteFor(1)], { rate: 0, retention: 0.5, start: [2] });
    mixer.weights[0] = 6;
    mixer.learn(0);
    expect(mixer.weights[0]).toBe(4);
  });

  test("a step is the gradient of the log-likelihood", () => {
    const mixer = new Mixer(matrix, [voteFor(1), voteFor(2)], { rate: 1, retention: 1 });
    mixer.predict();
    mixer.learn(0);
    expect(Math.max(...mixer.weights)).toBeCloseTo(1 - 1 / matrix.size);
  });
});

test("softmax survives scores too large for exp", () => {
  const scores = Float64Array.of(5000, 5000 + Math.log(3), -5000);
  softmax(scores);
  expect([...scores]).toEqual([expect.closeTo(0.25), expect.closeTo(0.75), 0]);
});
