import { sha256 } from "@noble/hashes/sha2.js";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** A whole number from 0 to `limit` - 1, exactly uniform. */
  below(limit: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
  /** One of the items, exactly uniform. Throws a RangeError when there are none. */
  pick<Item>(items: readonly Item[]): Item;
}

/** The same seed gives the same numbers on every machine. Without one, the operating system seeds it. */
export function createRandom(seed?: string): Random {
  // Hashing fills the whole state, so that neighbouring seeds such as 1 and 2 give unrelated games.
  const bytes =
    seed === undefined ? crypto.getRandomValues(new Uint8Array(16)) : sha256(new TextEncoder().encode(seed));
  const state = new DataView(bytes.buffer, bytes.byteOffset);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => state.getInt32(offset)));
  const below = (limit: number) => uniformInt(generator, 0, limit - 1);
  return {
    below,
    fraction: () => uniformFloat64(generator),
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new RangeError("there is nothing to pick from");
      return items[below(items.length)] as Item;
    },
  };
}
