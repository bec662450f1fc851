import { recent, relative } from "../predictors/contexts.ts";
import { CountTable } from "../predictors/count-table.ts";
import type { History } from "../predictors/history.ts";
import { echo, type Predictor, singleVote } from "../predictors/predictor.ts";

// The fitted weights follow the order of these lists. After any change here, run tools/fit-reader.ts.

const outcomes = [1, 0, -1];

export interface ReaderPredictors {
  /** Those that see only the last few rounds: with fitted weights, they say what people in general do next. */
  readonly general: readonly Predictor[];
  /** The general ones, then those that count what this player has done. */
  readonly all: readonly Predictor[];
}

export function createReaderPredictors(history: History): ReaderPredictors {
  const general = [standingVote(history), ...echoes(history), ...reflexes(history)];
  return { general, all: [...general, ...tables(history)] };
}

/** Always votes for the first sign, so that its weights come to say how much each sign is liked. */
function standingVote({ matrix }: History): Predictor {
  return { votes: new Float64Array(matrix.size).fill(1, 0, 1), update() {}, favourite: () => 0 };
}

function echoes(history: History): Predictor[] {
  return (["opponent", "own"] as const).flatMap((side) => [1, 2, 3].map((age) => echo(history, side, age)));
}

/** Each votes for the player's last sign in one situation: a last outcome, or two outcomes and the shift between them. */
function reflexes(history: History): Predictor[] {
  const { matrix, own, opponent } = history;
  const outcome = (age: number) => Math.sign(matrix.payoff(opponent.ago(age), own.ago(age)));
  const shift = () => Math.sign(matrix.payoff(opponent.ago(1), opponent.ago(2)));
  const reflex = (applies: () => boolean) => singleVote(history, () => (applies() ? opponent.ago(1) : undefined));
  const afterTwoRounds = (last: number, earlier: number, moved: number) =>
    reflex(() => history.length > 1 && outcome(1) === last && outcome(2) === earlier && shift() === moved);
  return outcomes.flatMap((last) => [
    reflex(() => outcome(1) === last),
    ...outcomes.flatMap((earlier) => outcomes.map((moved) => afterTwoRounds(last, earlier, moved))),
  ]);
}

/** Every table forgets, slowly or quickly, so that the reader keeps up with a player who changes. */
function tables(history: History): Predictor[] {
  const theirContexts = [
    ...[0, 1, 2].map((order) => recent(history, "opponent", order)),
    ...[1, 2].map((order) => recent(history, "both", order)),
    ...[1, 2, 4].map((order) => relative(history, "opponent", order, "opponent")),
    ...[1, 2].map((order) => relative(history, "own", order, "own")),
    ...[1, 2].map((order) => relative(history, "both", order, "opponent")),
  ];
  // People also answer the patterns that they see in the other side's play.
  const ourContexts = [
    relative(history, "own", 1, "own"),
    relative(history, "own", 2, "own"),
    relative(history, "both", 1, "own"),
  ];
  return [
    ...theirContexts.flatMap((context) =>
      [0.9, 0.6].map((retention) => new CountTable(history, { target: "opponent", context, retention })),
    ),
    ...ourContexts.map((context) => new CountTable(history, { target: "own", context, retention: 0.6 })),
  ];
}
