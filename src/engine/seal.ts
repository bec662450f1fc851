// Commit and reveal: a player publishes a seal, which fixes their move without showing it, and later the key that opens it.
import { createSecret, sha256Hex } from "./crypto.ts";
import { isSign, type Rules, type Sign } from "./rules/rules.ts";

/** A key is `<sign>-<32 hex digits>`. The digits keep anyone from finding the sign by trying each against the seal. */
export const createKey = (sign: Sign): string => `${sign}-${createSecret()}`;

export const sealOf = (key: string): string => sha256Hex(key);

/** The word before a key's digits, or undefined if it isn't a key. */
export const signOfKey = (key: string): Sign | undefined => /^(.+)-[0-9a-f]{32}$/.exec(key)?.[1];

/** The sealed sign, or undefined unless the key is well formed, names a sign of the rules and fits the seal. */
export function openSeal(rules: Rules, seal: string, key: string): Sign | undefined {
  const sign = signOfKey(key);
  return sealOf(key) === seal && isSign(rules, sign) ? sign : undefined;
}
