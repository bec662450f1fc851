import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Rules, Sign } from "./rules/rules.ts";

const encoder = new TextEncoder();

/** 128 bits from the operating system's secure generator, as 32 hex digits. Never seeded. */
export function createSecret(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
}

/** A key is `<sign>-<32 hex digits>`. The digits keep anyone from finding the sign by trying each against the seal. */
export function createKey(sign: Sign): string {
  return `${sign}-${createSecret()}`;
}

/** The key's SHA-256 in hex, as `printf %s KEY | sha256sum` gives it. */
export function sealOf(key: string): string {
  return bytesToHex(sha256(encoder.encode(key)));
}

/** The word before a key's digits, or undefined if it isn't a key. */
export function signOfKey(key: string): Sign | undefined {
  return /^(.+)-[0-9a-f]{32}$/.exec(key)?.[1];
}

/** The sealed sign, or undefined unless the key is well formed, names a sign of the rules and fits the seal. */
export function openSeal<S extends Sign>(rules: Rules<S>, seal: string, key: string): S | undefined {
  return sealOf(key) === seal ? rules.signs.find((sign) => sign === signOfKey(key)) : undefined;
}
