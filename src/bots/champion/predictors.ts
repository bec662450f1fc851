import { type Context, clock, ranking, recent, relative, repeatLength } from "../predictors/contexts.ts";
import { CountTable } from "../predictors/count-table.ts";
import type { History, Stream, Whose } from "../predictors/history.ts";
import { echo, exactMatch, historyMatches, lateMatch, oldestMatch, roundSum } from "../predictors/predictor.ts";

/** The share of a count that survives each visit, in tables that forget slowly, quickly and almost at once. */
type CountRetention = Readonly<Record<"slow" | "quick" | "instant", number>>;

const sides = ["own", "opponent"] as const;
const streams = ["own", "opponent", "both"] as const;
const matchLimit = 20;

/** Counts of our own signs, as an opponent who studies us would keep them. */
function createOurTables(history: History, { slow }: CountRetention) {
  const table = (context: Context, retention = 1) => new CountTable(history, { target: "own", context, retention });
  const after = (stream: Stream, orders: number[], retention = 1) =>
    orders.map((order) => table(recent(history, stream, order), retention));
  return {
    /** Those that most bots keep. */
    usual: [...after("own", [0, 1, 2, 3]), ...after("opponent", [1, 2]), ...after("both", [1, 2])],
    /** Those that forget. */
    fading: after("own", [0, 1], slow),
    /** Long or relative contexts, which only the `counter` forecaster reads. */
    rare: [
      ...after("own", [4, 5]),
      ...after("opponent", [3]),
      ...after("both", [3]),
      table(relative(history, "own", 2, "own")),
      table(relative(history, "both", 1, "own")),
    ],
  };
}

/** Counts of the opponent's signs. `studied` is the tables of ours that it may be answering. */
function createTheirTables(history: History, { slow, quick, instant }: CountRetention, studied: readonly CountTable[]) {
  const table = (context: Context, retention = 1) =>
    new CountTable(history, { target: "opponent", context, retention });
  const after = (stream: Stream, order: number, retention = 1) => table(recent(history, stream, order), retention);
  const steps = (stream: Stream, order: number, anchor: Whose, retention = 1) =>
    table(relative(history, stream, order, anchor), retention);
  const totals = after("opponent", 0);
  // A bot that tries to look random keeps these counts even.
  const evened = [totals, after("opponent", 3)];
  const all = [
    ...evened,
    after("opponent", 1),
    after("opponent", 2),
    after("own", 1),
    after("both", 1),
    after("opponent", 0, slow),
    after("opponent", 3, instant),
    after("both", 1, quick),
    steps("opponent", 2, "opponent"),
    steps("both", 1, "opponent"),
    steps("both", 2, "opponent"),
    steps("own", 0, "own", slow),
    steps("own", 3, "own"),
    table(clock(history, 6, "opponent")),
    ...[...studied, totals].map(({ votes }) => table(ranking(votes))),
    ...streams.map((stream) => table(repeatLength(history, stream, "own"))),
    table(repeatLength(history, "opponent", "opponent")),
    table(repeatLength(history, "both", "opponent")),
  ];
  return { all, evened };
}

/** The champion's predictors, grouped by who reads them. `all` is in the order in which they must be updated. */
export function createPredictors(history: History, retention: CountRetention) {
  const ours = createOurTables(history, retention);
  const theirs = createTheirTables(history, retention, ours.usual);
  const longMatches = historyMatches(history, matchLimit);
  const guesses = [
    ...longMatches,
    ...[1, 2, 3].flatMap((limit) => historyMatches(history, limit)),
    ...[4, 5, 6].flatMap((length) => sides.map((side) => exactMatch(history, side, side, length))),
    ...streams.flatMap((stream) => [
      oldestMatch(history, "own", stream),
      lateMatch(history, "own", stream, matchLimit),
    ]),
    oldestMatch(history, "opponent", "opponent"),
    lateMatch(history, "opponent", "opponent", matchLimit),
    ...sides.flatMap((side) => [1, 2].map((age) => echo(history, side, age))),
    roundSum(history),
  ];
  return {
    all: [...ours.usual, ...ours.fading, ...ours.rare, ...theirs.all, ...guesses],
    /** All that an opponent might plausibly be consulting. */
    consulted: [...guesses, ...ours.usual, ...ours.fading],
    longMatches,
    /** The tables whose leads an opponent might act on, and those whose shares it might. */
    leads: { theirs: theirs.evened, ours: [...ours.usual, ...ours.rare] },
    shares: { theirs: theirs.all, ours: [...ours.usual, ...ours.fading] },
  };
}
