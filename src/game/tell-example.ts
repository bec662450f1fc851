// A tell as a row of signs to draw, and as text to send to a friend.

import { circleOf } from "../bots/habits/habit.ts";
import type { Tell } from "../bots/habits/tell.ts";
import { emojiOf, signName } from "../engine/language/words.ts";
import type { Rules, Sign } from "../engine/rules/rules.ts";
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

/** The example in emoji, such as "✊ → ✋". A sign with no emoji is named. */
export function exampleInEmoji(say: StatsText, rules: Rules, tell: Tell): string {
  const draw = (sign: Sign) => emojiOf(rules, sign)[0] ?? signName(sign, say.language, rules);
  const steps = exampleRounds(rules, tell).map(({ mine, theirs, isAvoided }) => {
    const sides = [mine && draw(mine), theirs && say.tell.against(draw(theirs))];
    return [isAvoided && "🚫", ...sides].filter(Boolean).join(" ");
  });
  return steps.join(" → ");
}

/** The lines to send to a friend. There are none without a tell. */
export function tellToShare(say: StatsText, { rules, tell, sentences }: Debrief): string[] {
  if (!tell) return [];
  return [say.tell.shared(sentences.slice(0, 2).join(" ")), exampleInEmoji(say, rules, tell), say.tell.askFriend];
}
