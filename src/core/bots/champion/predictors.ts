import { type Context, CountTable, clock, recent, relative } from "../predictors/count-table.ts";
import type { History, Stream, Whose } from "../predictors/history.ts";
import { echo, historyMatches, oldestMatch, roundSum } from "../predictors/predictor.ts";

/** The share of a count that survives each visit, in tables that forget slowly, quickly and almost at once. */
type CountRetention = Readonly<Record<"slow" | "quick" | "instant", number>>;

/** The champion's predictors, grouped by who reads them. */
export function createPredictors(history: History, { slow, quick, instant }: CountRetention) {
  const table = (target: Whose, context: Context, retention = 1) =>
    new CountTable(history, { target, context, retention });
  const ours = (stream: Stream, order: number, retention = 1) =>
    table("own", recent(history, stream, order), retention);
  const theirs = (stream: Stream, order: number, retention = 1) =>
    table("opponent", recent(history, stream, order), retention);
  const theirSteps = (stream: Stream, order: number, anchor: Whose, retention = 1) =>
    table("opponent", relative(history, stream, order, anchor), retention);

  // Counts of our own signs, as an opponent who studies us would keep them: simplest first.
  const ourSimple = [ours("own", 0), ours("own", 1), ours("own", 2), ours("opponent", 1), ours("both", 1)];
  const ourUsual = [...ourSimple, ours("own", 3), ours("opponent", 2), ours("both", 2)];
  const ourCounts = [...ourUsual, ours("own", 4), ours("opponent", 3), ours("both", 3)];
  const ourRecent = ours("own", 0, slow);
  const ourShares = [...ourSimple, ourRecent, ours("own", 1, slow)];

  const theirTotals = theirs("opponent", 0);
  const theirPlain = [theirTotals, theirs("opponent", 1), theirs("opponent", 2), theirs("own", 1), theirs("both", 1)];
  const theirLongest = theirs("opponent", 3);
  const theirEvened = [theirTotals, theirLongest];
  const theirCounts = [
    ...theirPlain,
    theirLongest,
    theirs("opponent", 0, slow),
    theirs("opponent", 3, instant),
    theirs("both", 1, quick),
    theirSteps("opponent", 0, "opponent"),
    theirSteps("opponent", 2, "opponent"),
    theirSteps("both", 1, "opponent"),
    theirSteps("both", 2, "opponent"),
    theirSteps("both", 1, "opponent", quick),
    theirSteps("own", 0, "own", slow),
    table("opponent", clock(history, 6, "opponent")),
  ];

  const longMatches = historyMatches(history, 20);
  // All that an opponent might plausibly be consulting.
  const consulted = [
    ...longMatches,
    ...[1, 2, 3].flatMap((limit) => historyMatches(history, limit)),
    oldestMatch(history, "own", "own"),
    oldestMatch(history, "own", "both"),
    ...(["own", "opponent"] as const).flatMap((side) => [1, 2].map((age) => echo(history, side, age))),
    roundSum(history),
    ...ourUsual,
    ...theirPlain,
  ];
  const all = [...new Set([...consulted, ...ourCounts, ...ourShares, ...theirCounts])];
  return { all, consulted, longMatches, ourCounts, ourShares, ourRecent, theirCounts, theirEvened };
}
