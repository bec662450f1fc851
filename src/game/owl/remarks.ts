// What the owl says during a game, in the terminal and on the page.

import { wordsOf } from "../../engine/language/words.ts";
import { joinWords } from "../../engine/strings.ts";
import { roundsForTell } from "../solo.ts";
import type { StatsText } from "../text/stats.ts";
import type { Owl } from "./owl.ts";

/** In an open game the owl says whether it has a tell after `roundsForTell` rounds, and again after each this many more. */
export const moreRounds = 10;
/** So many rounds in a row are a surprise: if the player wins them, or if they were all guessed and the next one isn't. */
const longRun = 3;

/** What it says before the first round. `firstLook` is as for `owlRemark`. */
export function owlGreeting(say: StatsText, { earlierRounds }: Owl, firstLook?: number): string {
  const promise = firstLook ? say.owl.challenge(roundsForTell) : say.owl.watching;
  return joinWords(earlierRounds > 0 && say.owl.remembers(earlierRounds), promise);
}

/**
 * What it says of the latest round, which is empty if it has nothing to say. In an open game that will end with a card,
 * `firstLook` is the round after which it first says whether it has a tell.
 */
export function owlRemark(say: StatsText, owl: Owl, firstLook?: number): string {
  const { lastRound, belief, rules } = owl;
  if (!lastRound) return "";
  const { expected, played, followedTell, runBefore, playersRun } = lastRound;
  const { tell, spansGames, counts } = belief;
  const words = wordsOf(rules, say.language);
  const scope = spansGames && say.tell.spansGames;

  const isLooking = firstLook && counts.rounds >= firstLook && (counts.rounds - firstLook) % moreRounds === 0;
  if (isLooking && !tell) return say.owl.noTellYet;
  if (isLooking && tell) return joinWords(say.owl.hasTell(tell.established), say.habit(tell, words), scope);

  if (expected === played) {
    // In a run of right guesses, it gives its reason only now and then.
    if (tell && followedTell && runBefore % longRun === 0) {
      const reason = tell.established
        ? ({ basis: "habit", habit: tell } as const)
        : ({ basis: "guess", hunch: tell } as const);
      return joinWords(say.reading({ expected, ...reason }, words), scope);
    }
    return runBefore > 0 ? say.owl.run(runBefore + 1) : "";
  }
  if (playersRun >= longRun) return say.owl.outplayed(playersRun);
  return followedTell || runBefore >= longRun ? say.owl.surprise(words.name(played), words.inSentence(expected)) : "";
}
