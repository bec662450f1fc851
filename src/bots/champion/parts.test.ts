import { expect, test } from "vitest";
import { slow } from "../../../test/support/slow.ts";
import { createRandom } from "../../engine/random.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { gain } from "../../engine/rules/rules.ts";
import { learner } from "../learners/learner.ts";
import { recent } from "../predictors/contexts.ts";
import { CountTable } from "../predictors/count-table.ts";
import { historyMatches, lateMatch } from "../predictors/predictor.ts";
import { createChampion } from "./champion.ts";

const indexes = [0, 1, 2];
const top = (values) => values.indexOf(Math.max(...values));

/** Follows whichever of its predictors, at whichever level, has been winning. */
const ensemble = (createPredictors) =>
  learner((history) => {
    const predictors = createPredictors(history);
    let plays = [];
    let scores = Array(3 * predictors.length).fill(0);
    return () => {
      scores = scores.map((score, i) => 0.9 * score + history.matrix.payoff(plays[i], history.opponent.ago(1)));
      for (const predictor of predictors) predictor.update();
      plays = predictors.flatMap((predictor) => indexes.map((level) => ((predictor.favourite() ?? 0) + level) % 3));
      return plays[top(scores)];
    };
  });

/** Answers the sign that leads in the sum of three tables. */
const adder = learner((history) => {
  const tables = [1, 2, 3].map(
    (order) =>
      new CountTable(history, { target: "opponent", context: recent(history, "opponent", order), retention: 1 }),
  );
  return () => {
    for (const table of tables) table.update();
    const totals = indexes.map((signIndex) => tables.reduce((sum, { leads }) => sum + leads[signIndex], 0));
    return history.matrix.replyTo(top(totals));
  };
});

/** Half the time it plays by a table of its own making, which goes by the last round. */
const looker = learner((history, random) => () => {
  const signIndex = (history.opponent.ago(1) * history.own.ago(1) + 1) % 3;
  return random.below(2) ? undefined : signIndex;
});

function meanReturn(createOurs, createTheirs) {
  const seeds = ["1", "2", "3", "4", "5", "6", "7", "8"];
  let total = 0;
  for (const seed of seeds) {
    const setup = (seat) => ({ rules: classic, rounds: 1000, random: createRandom(`${seed} ${seat}`) });
    const [ours, theirs] = [createOurs(setup(0)), createTheirs(setup(1))];
    for (let round = 0; round < 1000; round++) {
      const [own, other] = [ours.choose(), theirs.choose()];
      ours.observe(own, other);
      theirs.observe(other, own);
      total += gain(classic, own, other);
    }
  }
  return total / seeds.length;
}

// `leanings` and `consensus` earn a little from many opponents, so forecaster.test.ts and the benchmark check those.
test.each([
  ["anyEnsemble", 500, ensemble((history) => [lateMatch(history, "opponent", "both", 20)])],
  ["matchEnsemble", 100, ensemble((history) => historyMatches(history, 20))],
  ["counter", 100, adder],
  ["habits", 20, looker],
])("%s earns at least %i from an opponent who calls for it", slow, (part, least, opponent) => {
  const whole = meanReturn(createChampion(), opponent);
  expect(whole - meanReturn(createChampion(undefined, part), opponent)).toBeGreaterThan(least);
});
