import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

const encoder = new TextEncoder();

/** As `printf %s TEXT | sha256sum` gives it. */
export const sha256Hex = (text: string): string => bytesToHex(sha256(encoder.encode(text)));

/** A hash for people to compare, in groups of four digits. It has 80 bits, so matching a given one by search is out of reach. */
export const fingerprintOf = (text: string): string =>
  sha256Hex(text)
    .slice(0, 20)
    .replace(/.{4}(?!$)/g, "$& ");

/** 128 bits from the operating system's secure generator, as 32 hex digits. Never seeded. */
export const createSecret = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
