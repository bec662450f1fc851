import { type Context, CountTable, clock, recent, relative } from "../predictors/count-table.ts";
import type { History, Side, Stream } from "../predictors/history.ts";
import { Echo, LongestMatch, OldestMatch, type Predictor, RoundSum } from "../predictors/predictor.ts";

const sides: readonly Side[] = ["own", "opponent"];
const streams: readonly Stream[] = [...sides, "both"];

/** The champion's predictors, grouped by who reads them. */
export interface Panel {
  /** Every predictor, once. */
  readonly all: readonly Predictor[];
  /** The six long history matches at the heart of Iocaine Powder and its descendants. */
  readonly longMatches: readonly Predictor[];
  /** All that an opponent might plausibly be consulting. */
  readonly consulted: readonly Predictor[];
  /** Counts of our own signs, as an opponent who studies us would keep them. */
  readonly ourCounts: readonly CountTable[];
  /** Counts of the opponent's signs. */
  readonly theirCounts: readonly CountTable[];
}

export function createPanel(history: History): Panel {
  const matches = (limit: number) =>
    sides.flatMap((target) => streams.map((stream) => new LongestMatch(history, { target, stream, limit })));
  const table = (target: Side, context: Context, retention = 1) =>
    new CountTable(history, { target, context, retention });
  const tables = (target: Side, stream: Stream, orders: readonly number[], retention = 1) =>
    orders.map((order) => table(target, recent(history, stream, order), retention));

  const longMatches = matches(20);
  const ourCounts = [
    ...tables("own", "own", [0, 1, 2, 3, 4]),
    ...tables("own", "opponent", [1, 2, 3]),
    ...tables("own", "both", [1, 2, 3]),
  ];
  const theirPlainCounts = [
    ...tables("opponent", "opponent", [0, 1, 2, 3, 4]),
    ...tables("opponent", "own", [1, 2]),
    ...tables("opponent", "both", [1, 2]),
  ];
  const theirSubtlerCounts = [
    ...tables("opponent", "opponent", [0], 0.9),
    ...tables("opponent", "opponent", [3], 0.7),
    ...tables("opponent", "both", [1], 0.8),
    ...[0, 2].map((order) => table("opponent", relative(history, "opponent", order, "opponent"))),
    ...[1, 2].map((order) => table("opponent", relative(history, "both", order, "opponent"))),
    table("opponent", relative(history, "both", 1, "opponent"), 0.8),
    table("opponent", relative(history, "own", 0, "own"), 0.95),
    table("opponent", clock(history, 6, "opponent")),
  ];
  const consulted = [
    ...longMatches,
    ...[1, 2, 3, 4].flatMap(matches),
    new OldestMatch(history, "own", "own"),
    new OldestMatch(history, "own", "both"),
    ...sides.flatMap((side) => [1, 2].map((age) => new Echo(history, side, age))),
    new RoundSum(history),
    ...ourCounts,
    ...theirPlainCounts,
  ];
  return {
    all: [...consulted, ...theirSubtlerCounts],
    longMatches,
    consulted,
    ourCounts,
    theirCounts: [...theirPlainCounts, ...theirSubtlerCounts],
  };
}
