// A tell as a row of signs to draw, and as text to send to a friend.

import { circleOf, isShift } from "../bots/habits/habit.ts";
import type { Tell } from "../bots/habits/tell.ts";
import { emojiOf, signName, wordsOf } from "../engine/language/words.ts";
import type { Rules, Sign } from "../engine/rules/rules.ts";
import { joinWords } from "../engine/strings.ts";
import type { Debrief } from "./debrief.ts";
import type { StatsText } from "./text/stats.ts";

/** One round of a tell's example. A side's sign is left out if the tell doesn't depend on it. */
interface ExampleRound {
  readonly mine?: Sign;
  readonly theirs?: Sign;
  /** Whether this is the sign that the player avoids. */
  readonly isAvoided?: boolean;
}

/** The rounds that show the tell, in order. The last is what the player does, or avoids. */
export function exampleRounds(rules: Rules, tell: Tell): ExampleRound[] {
  const circle = circleOf(rules, tell);
  if (circle.length > 0) return circle.map((mine) => ({ mine }));
  const { after, next, from, avoids, example } = tell;
  const { before, played, faced } = example.situation;
  const isShiftFromOwn = next !== example.sign && !from;
  const mine = after.played || isShiftFromOwn ? played : undefined;
  const theirs = after.faced || after.outcome !== undefined || from ? faced : undefined;
  const leadingUp = [{ mine: after.before || after.shift ? before : undefined }, { mine, theirs }];
  return [...leadingUp.filter((round) => round.mine || round.theirs), { mine: example.sign, isAvoided: avoids }];
}

/** Whether the example has to pick one sign to show a habit that is about every sign. */
export const isOneCase = (rules: Rules, tell: Tell): boolean =>
  isShift(tell.next) && circleOf(rules, tell).length === 0;

/** The example in emoji, such as "✊ → ✋". A sign with no emoji is named. */
export function exampleInEmoji(say: StatsText, rules: Rules, tell: Tell): string {
  const draw = (sign: Sign) => emojiOf(rules, sign)[0] ?? signName(sign, say.language, rules);
  const steps = exampleRounds(rules, tell).map(({ mine, theirs, isAvoided }) => {
    const sides = [mine && draw(mine), theirs && say.tell.against(draw(theirs))];
    return joinWords(isAvoided && "🚫", ...sides);
  });
  return joinWords(isOneCase(rules, tell) && say.tell.forExample, steps.join(" → "));
}

/** A card in the player's own voice, for the text and the picture that they send. Undefined if it has nothing to show. */
export function cardToShare(say: StatsText, { rules, tell, spansGames, guesses }: Debrief) {
  const { shared } = say.tell;
  const score = guesses ? shared.guesses(guesses) : "";
  if (!tell) return guesses && { opening: shared.none, habit: "", example: "", score, question: shared.dare };
  return {
    opening: tell.established ? shared.found : shared.hunch,
    habit: joinWords(say.habit(tell, wordsOf(rules, say.language), "self"), spansGames && shared.spansGames),
    example: exampleInEmoji(say, rules, tell),
    score,
    question: shared.question,
  };
}

/** The lines to send to a friend, if there are any. */
export function linesToShare(say: StatsText, debrief: Debrief): string[] {
  const card = cardToShare(say, debrief);
  return card ? [card.opening, card.habit, card.example, card.score, card.question].filter(Boolean) : [];
}
