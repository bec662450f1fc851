import { expect, test } from "vitest";
import { Trend } from "./trend.ts";

test("the trend keeps its shape as it is squeezed", () => {
  const trend = new Trend();
  for (let round = 0; round < 1600; round++) trend.add(round < 400 ? 1 : -(round % 2));
  expect(trend.spanLength).toBe(40);
  expect(trend.rates()).toEqual([...Array(10).fill(100), ...Array(30).fill(-50)]);
});
