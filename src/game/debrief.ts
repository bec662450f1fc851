// The owl's card: what it believes after a game, in sentences.

import { anySign, type HabitCounts } from "../bots/habits/counts.ts";
import { type Habit, timesKept } from "../bots/habits/habit.ts";
import { isWinning, type Tell } from "../bots/habits/tell.ts";
import { sum } from "../engine/collections.ts";
import { shortMenu } from "../engine/language/answer.ts";
import { wordsOf } from "../engine/language/words.ts";
import { isEvenMix, optimalMix } from "../engine/rules/mix.ts";
import { isWeighted, payoffsOf, type Rules } from "../engine/rules/rules.ts";
import { uncapitalise } from "../engine/strings.ts";
import { type Belief, believe, type Guesses } from "./owl/belief.ts";
import { roundsForRecheck, roundsForTell } from "./solo.ts";
import type { StatsText } from "./text/stats.ts";

const chanceOpponents = ["random", "optimal"];

/** What the owl says, ready to be drawn. With a tell, the first sentence is the habit and the second is its count. */
export interface Debrief {
  readonly rules: Rules;
  readonly tell: Tell | null;
  readonly sentences: readonly string[];
  /** As in a belief. */
  readonly spansGames?: boolean;
  readonly guesses?: Guesses;
}

/** A sentence that says how often the habit showed. */
function evidenceOf(say: StatsText, habit: Habit): string {
  if (!habit.avoids) return say.tell.didIt(say.habitCount(habit));
  return habit.times === 0 ? say.tell.notOnce(habit.of) : say.tell.only(say.habitCount(habit));
}

/** Two sentences: the habit, and how often it showed. */
export function describeTell(say: StatsText, rules: Rules, tell: Tell): string[] {
  const evidence = evidenceOf(say, tell);
  const habit = say.habitRule(tell, wordsOf(rules, say.language));
  return [`${habit}.`, tell.established ? evidence : say.tell.hunch(evidence)];
}

/** To keep a winning pattern, or else to play the optimal mix, which is the one answer that no opponent can punish. */
export function adviceOn(say: StatsText, rules: Rules, tell: Tell): string {
  if (isWinning(rules, tell)) return say.tell.keepItUp;
  if (isEvenMix(rules)) return tell.avoids ? say.tell.ruleNothingOut : say.tell.mixItUp;
  const mix = optimalMix(rules);
  const worthPlaying = rules.signs.filter((sign) => mix[sign]);
  if (worthPlaying.length > shortMenu) return say.tell.seeMix;
  const { name } = wordsOf(rules, say.language);
  return say.tell.mixLikeThis(worthPlaying.map((sign) => `${name(sign)} ${say.percent(mix[sign] ?? 0)}`));
}

/** What to say when no habit stands out. Neither side is given credit unless the score and the guesses both bear it out. */
function withoutTell(say: StatsText, { counts, guesses }: Belief, opponent: string): string {
  const signs = counts.row(anySign, {})?.counts ?? [];
  const lead = sum(signs.map(({ gained }) => gained)) / payoffsOf(counts.rules).highest;
  const wasGuessed = guesses ? guesses.right > guesses.byChance : lead < 0;
  if (!wasGuessed) return lead >= 0 ? say.tell.hardToRead : say.tell.noneFound;
  const decided = counts.rounds - sum(signs.map(({ ties }) => ties));
  // That is 1.5 standard deviations of luck, as in losing 6 to 14.
  const isClearlyBeaten = -lead >= 1.5 * Math.sqrt(decided);
  if (chanceOpponents.includes(opponent) || !isClearlyBeaten) return say.tell.noneFound;
  return opponent === "reader" ? say.tell.readByMe : say.tell.beaten;
}

/** The tell, what it cost against this opponent, and what to do. */
function aboutTell(say: StatsText, belief: Belief, opponent: string): string[] {
  const { tell, counts, spansGames } = belief;
  if (!tell) return [withoutTell(say, belief, opponent)];
  const { rules } = counts;
  const found = describeTell(say, rules, tell);
  if (spansGames) return [...found, say.tell.spansGames, adviceOn(say, rules, tell)];
  // Against pure chance, under rules where no sign is better than another, all play does equally well.
  const isLuck = chanceOpponents.includes(opponent) && isEvenMix(rules);
  if (isLuck) return [...found, say.tell.free, adviceOn(say, rules, { ...tell, gained: 0 })];
  if (isWinning(rules, tell)) return [...found, say.tell.keepItUp];
  return [...found, say.tell.cost(timesKept(tell), tell.gained, isWeighted(rules)), adviceOn(say, rules, tell)];
}

/** The sentences about the tell in one game, taken alone. */
export const debrief = (say: StatsText, counts: HabitCounts, opponent: string): string[] =>
  aboutTell(say, believe(counts, null), opponent);

/** The same for two habits that differ only in their counts. */
const habitKey = ({ after, next, from, avoids }: Habit): string => JSON.stringify([after, next, from, avoids]);

/** What has become of the last long game's tell, if it had one. `told` is the tell on this game's card. */
function aboutLastTell(say: StatsText, { counts, last }: Belief, told: Tell | null): string[] {
  if (!last || counts.rounds < roundsForRecheck) return [];
  const { tell, check } = last;
  if (told && habitKey(told) === habitKey(tell)) return [say.tell.sameAsLast];
  if (!check) return [say.tell.lastUnclear];
  const words = wordsOf(counts.rules, say.language);
  if (check.state === "here") return [say.tell.lastIsHere(say.habit(check.habit, words))];
  return [say.tell.lastIsGone(uncapitalise(say.habitRule(tell, words)), say.habitCount(check.habit))];
}

/** All that is said after a game. One that is too short for a tell only checks the last. */
export function afterGame(say: StatsText, belief: Belief, opponent: string): Debrief {
  const { counts, tell, spansGames, guesses } = belief;
  const { rules } = counts;
  if (counts.rounds < roundsForTell) return { rules, tell: null, sentences: aboutLastTell(say, belief, null) };
  const sentences = [...aboutTell(say, belief, opponent), ...aboutLastTell(say, belief, tell)];
  return { rules, tell, sentences, spansGames, guesses };
}

export const cardTitle = (say: StatsText, { tell }: Debrief): string => (tell ? say.tell.title : say.tell.verdict);
