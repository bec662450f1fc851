// What the owl tells a player about their habits after a game.

import { anySign, countGame, type HabitCounts } from "../bots/habits/counts.ts";
import { type Habit, timesKept } from "../bots/habits/habit.ts";
import { findTell, isWinning, recheck, type Tell } from "../bots/habits/tell.ts";
import { sum } from "../engine/collections.ts";
import { shortMenu } from "../engine/language/answer.ts";
import { wordsOf } from "../engine/language/words.ts";
import { isEvenMix, optimalMix } from "../engine/rules/mix.ts";
import { isWeighted, payoffsOf, type Rules } from "../engine/rules/rules.ts";
import { uncapitalise } from "../engine/strings.ts";
import { type PastGame, roundsForRecheck, roundsForTell } from "./solo.ts";
import type { StatsText } from "./text/stats.ts";

const chanceOpponents = ["random", "optimal"];

/** What the owl says, ready to be drawn. With a tell, the first sentence is the habit and the second is its count. */
export interface Debrief {
  readonly rules: Rules;
  readonly tell: Tell | null;
  readonly sentences: readonly string[];
}

/** A sentence that says how often the habit showed. */
function evidenceOf(say: StatsText, habit: Habit): string {
  if (!habit.avoids) return say.tell.caught(say.habitCount(habit));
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

/** What to say when no habit stands out. Only a player who didn't lose is praised. */
function withoutTell(say: StatsText, counts: HabitCounts, opponent: string): string {
  const signs = counts.row(anySign, {})?.counts ?? [];
  const lead = sum(signs.map(({ gained }) => gained)) / payoffsOf(counts.rules).highest;
  if (lead >= 0) return say.tell.hardToRead;
  const decided = counts.rounds - sum(signs.map(({ ties }) => ties));
  // That is 1.5 standard deviations of luck, as in losing 6 to 14.
  const isClearlyBeaten = -lead >= 1.5 * Math.sqrt(decided);
  if (chanceOpponents.includes(opponent) || !isClearlyBeaten) return say.tell.noneFound;
  return opponent === "reader" ? say.tell.readByMe : say.tell.beaten;
}

/** The sentences that end a long game: the tell, what it cost against this opponent, and what to do. */
export function debrief(say: StatsText, counts: HabitCounts, opponent: string): string[] {
  const tell = findTell(counts);
  if (!tell) return [withoutTell(say, counts, opponent)];
  const { rules } = counts;
  const found = describeTell(say, rules, tell);
  // Against pure chance, under rules where no sign is better than another, all play does equally well.
  const isLuck = chanceOpponents.includes(opponent) && isEvenMix(rules);
  if (isLuck) return [...found, say.tell.free, adviceOn(say, rules, { ...tell, gained: 0 })];
  if (isWinning(rules, tell)) return [...found, say.tell.keepItUp];
  return [...found, say.tell.cost(timesKept(tell), tell.gained, isWeighted(rules)), adviceOn(say, rules, tell)];
}

/** The tell of the last long game, unless the player was told to keep it up. */
function lastTell(rules: Rules, past: readonly PastGame[]): Tell | null {
  const lastGame = past.filter((game) => game.length >= roundsForTell).at(-1);
  const tell = lastGame && findTell(countGame(rules, lastGame));
  return tell && !isWinning(rules, tell) ? tell : null;
}

/** All that is said after a game: this game's tell, and whether the last game's has gone. `past` leaves this game out. */
export function afterGame(say: StatsText, counts: HabitCounts, opponent: string, past: readonly PastGame[]): Debrief {
  const { rules, rounds } = counts;
  const isLong = rounds >= roundsForTell;
  const tell = isLong ? findTell(counts) : null;
  const thisGame = isLong ? debrief(say, counts, opponent) : [];
  const saying = (...sentences: string[]) => ({ rules, tell, sentences });
  const last = rounds >= roundsForRecheck && lastTell(rules, past);
  if (!last) return saying(...thisGame);

  const isSame = tell?.next === last.next && tell.avoids === last.avoids && counts.rowOf(tell) === counts.rowOf(last);
  if (isSame) return saying(...thisGame, say.tell.sameAsLast);
  const check = recheck(last, counts);
  if (!check) return saying(...thisGame, say.tell.lastUnclear);
  const habit = uncapitalise(say.habitRule(last, wordsOf(rules, say.language)));
  if (check.state === "gone") return saying(...thisGame, say.tell.lastIsGone(habit, say.habitCount(check.habit)));
  // Someone whose old habit still shows mustn't be told that no habit stood out.
  return saying(...(tell ? thisGame : []), say.tell.lastIsHere(habit, evidenceOf(say, check.habit)));
}
