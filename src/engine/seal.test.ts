import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { classic, spock } from "./rules/built-in.ts";
import { createKey, openSeal, sealOf } from "./seal.ts";

test("a key is a sign and 32 fresh hex digits, and its seal is its SHA-256", () => {
  const key = createKey("rock");
  expect(key).toMatch(/^rock-[0-9a-f]{32}$/);
  expect(key).not.toBe(createKey("rock"));
  expect(sealOf(key)).toBe(createHash("sha256").update(key).digest("hex"));
});

test("a seal opens only with its own well-formed key, under rules that have the sign", () => {
  const key = createKey("lizard");
  expect(openSeal(spock, sealOf(key), key)).toBe("lizard");
  expect(openSeal(spock, sealOf(key), key.replace("lizard", "rock"))).toBeUndefined();
  expect(openSeal(classic, sealOf(key), key)).toBeUndefined();
  expect(openSeal(classic, sealOf("rock-1"), "rock-1")).toBeUndefined();
});
