import type { Rules } from "./rule-sets.ts";
import type { Sign } from "./vocabulary.ts";

/** A sign's number on a menu that counts from `first`. Throws a RangeError for a sign outside the rules. */
export function menuNumber(rules: Rules, sign: Sign, first = 1): number {
  const index = rules.signs.indexOf(sign);
  if (index < 0) throw new RangeError(`"${sign}" is not a sign of the ${rules.name} rules`);
  return index + first;
}

/** The sign with that number on a menu that counts from `first`, if there is one. */
export function signOfNumber(rules: Rules, number: number, first = 1): Sign | undefined {
  return rules.signs[number - first];
}
