import { expect, test } from "vitest";
import { blend, dot } from "./vectors.ts";

test.each([0, 1, 3, 4, 5, 8, 11])("dot and blend cover all of %i elements", (length) => {
  const a = Float64Array.from({ length }, (_, i) => i + 1);
  const b = a.map((value) => value * value - 7);
  expect(dot(a, b)).toBe(a.reduce((sum, value, i) => sum + value * b[i], 0));
  const expected = a.map((value, i) => 0.5 * value + 3 * b[i]);
  blend(a, 0.5, b, 3);
  expect(a).toEqual(expected);
});
