export type { Bot, BotFactory, BotSetup } from "./core/bots/bot.ts";
export { type BotName, bots } from "./core/bots/catalogue.ts";
export { Reader } from "./core/bots/reader/reader.ts";
export type { Habit, Reading, Shift, Situation } from "./core/habits/habit.ts";
export { type Answer, type Menu, readAnswer, signOfName } from "./core/language/answer.ts";
export { type Language, languages, signName } from "./core/language/languages.ts";
export type { Departure, Format, Player, Score } from "./core/match.ts";
export { type Ending, type Match, type MatchResult, playMatch, type Round } from "./core/match.ts";
export { createRandom, type Random } from "./core/random.ts";
export type { Outcome, Seat, Sign, Verb } from "./core/rules/rules.ts";
export {
  classic,
  counters,
  decidingWin,
  judge,
  menuNumber,
  type Rules,
  type RulesName,
  ruleSets,
  signOfNumber,
  spock,
  type Win,
} from "./core/rules/rules.ts";
export { createKey, openSeal, sealOf } from "./core/seal.ts";
