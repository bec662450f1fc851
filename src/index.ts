// The library. Its types take the signs of the standard rules unless they are given others: `BotFactory<string>`
// makes a bot for any rules.
import type * as bot from "./core/bots/bot.ts";
import * as reader from "./core/bots/reader/reader.ts";
import type * as habit from "./core/habits/habit.ts";
import type * as answer from "./core/language/answer.ts";
import type * as match from "./core/match.ts";
import type * as rules from "./core/rules/rules.ts";

export { type BotName, bots } from "./core/bots/catalogue.ts";
export type { Shift } from "./core/habits/habit.ts";
export { findTell, type Tell } from "./core/habits/tell.ts";
export { readAnswer, signOfName } from "./core/language/answer.ts";
export { type Language, languages } from "./core/language/languages.ts";
export { texts } from "./core/language/texts.ts";
export { signName } from "./core/language/words.ts";
export { type Departure, type Ending, type Format, type MatchResult, playMatch, type Score } from "./core/match.ts";
export { createRandom, type Random } from "./core/random.ts";
export { classic, spock, standardRules as ruleSets, well } from "./core/rules/built-in.ts";
export { checkRules, RulesError } from "./core/rules/check.ts";
export { optimalMix } from "./core/rules/mix.ts";
export { parseRules } from "./core/rules/parse.ts";
export {
  bestReplies,
  counters,
  decidingWin,
  gain,
  judge,
  type Mix,
  menuNumber,
  type Outcome,
  type Seat,
  signOfNumber,
} from "./core/rules/rules.ts";
export { createKey, openSeal, sealOf } from "./core/seal.ts";
export { debrief, summarise } from "./core/solo/debrief.ts";
export { createEntryReader, type Entry } from "./core/solo/entries.ts";
export { type Opponent, playSolo, type ShownRound, type SoloGame, type SoloResult } from "./core/solo/game.ts";
export { createRecorder, type SavedRound } from "./core/solo/record.ts";
export { gatherStatistics, type Statistics } from "./core/solo/statistics.ts";
export { finalVerdict, readingOf, scoreOf, verdictOf } from "./core/solo/wording.ts";
export { freshMemory, type Memory } from "./core/table/contestant.ts";
export { type Dial, dialHost, Guest, type GuestHooks, type News } from "./core/table/guest.ts";
export { Host } from "./core/table/host.ts";
export type { Terms, Wire } from "./core/table/messages.ts";
export { isSeated } from "./core/table/status.ts";
export { describeNews, describeTrouble, headline, resultLine } from "./core/table/wording.ts";

export type Sign = rules.Standard["sign"];
export type Verb = rules.Standard["verb"];
export type RulesName = rules.Standard["name"];
export type Rules<S extends string = Sign> = rules.Rules<S>;
export type Win<S extends string = Sign> = rules.Win<S>;
export type Menu<S extends string = Sign> = answer.Menu<S>;
export type Answer<S extends string = Sign> = answer.Answer<S>;
export type Player<Move = Sign> = match.Player<Move>;
export type Match<S extends string = Sign> = match.Match<S>;
export type Round<S extends string = Sign> = match.Round<S>;
export type Bot<S extends string = Sign> = bot.Bot<S>;
export type BotSetup<S extends string = Sign> = bot.BotSetup<S>;
export type BotFactory<S extends string = Sign> = bot.BotFactory<S>;
export type Situation<S extends string = Sign> = habit.Situation<S>;
export type Habit<S extends string = Sign> = habit.Habit<S>;
export type Reading<S extends string = Sign> = habit.Reading<S>;
export type Reader<S extends string = Sign> = reader.Reader<S>;
export const Reader = reader.Reader;
