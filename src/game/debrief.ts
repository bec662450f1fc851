// What a player is told of their habits after a game.

import { countGame, type HabitCounts } from "../bots/habits/counts.ts";
import { findTell, isWinning, recheck, type Tell } from "../bots/habits/tell.ts";
import { shortMenu } from "../engine/language/answer.ts";
import { wordsOf } from "../engine/language/words.ts";
import { isEvenMix, optimalMix } from "../engine/rules/mix.ts";
import { isWeighted, type Rules } from "../engine/rules/rules.ts";
import { uncapitalise } from "../engine/strings.ts";
import { type PastGame, roundsForRecheck, roundsForTell } from "./solo.ts";
import type { StatsText } from "./text/stats.ts";

const chanceOpponents = ["random", "optimal"];

/** The habit's counts, and how sure it is. */
export function describeTell(say: StatsText, rules: Rules, tell: Tell): string {
  const habit = say.habit(tell, wordsOf(rules, say.language));
  return tell.established ? say.tell.established(habit) : say.tell.hunch(habit);
}

/** To keep a winning pattern, or else to play the optimal mix, which is the one answer that no opponent can punish. */
export function adviceOn(say: StatsText, rules: Rules, tell: Tell): string {
  if (isWinning(rules, tell)) return say.tell.keepItUp;
  if (isEvenMix(rules)) return say.tell.mixItUp;
  const mix = optimalMix(rules);
  const worthPlaying = rules.signs.filter((sign) => mix[sign]);
  if (worthPlaying.length > shortMenu) return say.tell.seeMix;
  const { name } = wordsOf(rules, say.language);
  return say.tell.mixLikeThis(worthPlaying.map((sign) => `${name(sign)} ${say.percent(mix[sign] ?? 0)}`));
}

/** The sentences that end a long game: the tell, what it cost against this opponent, and what to do. */
export function debrief(say: StatsText, counts: HabitCounts, opponent: string): string[] {
  const tell = findTell(counts);
  if (!tell) return [say.tell.none];
  const { rules } = counts;
  const found = describeTell(say, rules, tell);
  // Against pure chance, under rules where no sign is better than another, all play does equally well.
  const isLuck = chanceOpponents.includes(opponent) && isEvenMix(rules);
  if (isLuck) return [found, say.tell.free, say.tell.mixItUp];
  if (isWinning(rules, tell)) return [found, say.tell.keepItUp];
  return [found, say.tell.cost(tell.times, tell.gained, isWeighted(rules)), adviceOn(say, rules, tell)];
}

/** The tell of the last long game, unless the player was told to keep it up. */
function lastTell(rules: Rules, past: readonly PastGame[]): Tell | null {
  const lastGame = past.filter((game) => game.length >= roundsForTell).at(-1);
  const tell = lastGame && findTell(countGame(rules, lastGame));
  return tell && !isWinning(rules, tell) ? tell : null;
}

/** All that a game's end says of the player's habits: this game's tell, and whether the last has gone. `past` leaves this game out. */
export function afterGame(say: StatsText, counts: HabitCounts, opponent: string, past: readonly PastGame[]): string[] {
  if (counts.rounds < roundsForRecheck) return [];
  const isLong = counts.rounds >= roundsForTell;
  const thisGame = isLong ? debrief(say, counts, opponent) : [];
  const last = lastTell(counts.rules, past);
  if (!last) return thisGame;
  const tell = isLong && findTell(counts);
  const isSame = tell && tell.next === last.next && counts.rowOf(tell) === counts.rowOf(last);
  const [found = "", ...advice] = thisGame;
  if (isSame) return [found, say.tell.sameAsLast, ...advice];
  const check = recheck(last, counts);
  if (!check) return [...thisGame, say.tell.lastUnclear];
  const habit = uncapitalise(say.habit(check.habit, wordsOf(counts.rules, say.language)));
  if (check.state === "gone") return [...thisGame, say.tell.lastIsGone(habit)];
  // Someone whose old habit still shows wasn't hard to read.
  return [...(tell ? thisGame : []), say.tell.lastIsHere(habit)];
}
