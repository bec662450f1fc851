import { isSign, type Rules, type Win } from "./rule-sets.ts";
import type { Outcome, Sign } from "./vocabulary.ts";

/** The rule that decides a round, or undefined for a tie. Throws a RangeError for a sign outside the rules. */
export function decidingWin(rules: Rules, first: Sign, second: Sign): Win | undefined {
  for (const win of rules.wins) {
    if ((win[0] === first && win[2] === second) || (win[0] === second && win[2] === first)) return win;
  }
  if (first === second && isSign(rules, first)) return undefined;
  throw new RangeError(`"${isSign(rules, first) ? second : first}" is not a sign of the ${rules.name} rules`);
}

/** 1 when `first` wins, -1 when it loses, 0 for a tie. Throws a RangeError for a sign outside the rules. */
export function judge(rules: Rules, first: Sign, second: Sign): Outcome {
  const win = decidingWin(rules, first, second);
  if (!win) return 0;
  return win[0] === first ? 1 : -1;
}

/** The signs that beat `sign`, in menu order. */
export function counters(rules: Rules, sign: Sign): Sign[] {
  return rules.signs.filter((other) => judge(rules, other, sign) === 1);
}
