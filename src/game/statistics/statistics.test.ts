import { expect, test } from "vitest";
import { Trend } from "./trend.ts";

const rounds = Array.from({ length: 6400 }, (_, round) => [
  new Date(round).toISOString(),
  round < 1600 ? 1 : -(round % 2),
]);

test.each([
  ["in order", rounds],
  ["with the oldest last", [...rounds.slice(3200), ...rounds.slice(0, 3200)]],
])("the trend keeps its shape when many rounds are added %s", (_order, added) => {
  const trend = new Trend();
  for (const [time, gained] of added) trend.add(time, gained);
  expect(trend.spanLength).toBe(160);
  expect(trend.rates()).toEqual([...Array(10).fill(100), ...Array(30).fill(-50)]);
});
