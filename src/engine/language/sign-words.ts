import type { Rules, Sign, Win } from "../rules/rules.ts";

/** What one rule set's signs and wins are called in one language. */
export interface Words {
  readonly rules: Rules;
  /** As on a menu. */
  name(sign: Sign): string;
  /** With its article, if it has one. */
  inSentence(sign: Sign): string;
  /** "rock crushes scissors", with the points where they vary. */
  why(win: Win): string;
}
