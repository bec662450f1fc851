// Simulated tries at a rung or a puzzle.
import { createRandom } from "../../src/engine/random.ts";
import { classic } from "../../src/engine/rules/built-in.ts";
import { counters, judge } from "../../src/engine/rules/rules.ts";
import { startChallenge } from "../../src/game/ladder/challenge.ts";
import { tryState } from "../../src/game/ladder/ladder.ts";

export const { signs } = classic;
export const beating = (sign) => counters(classic, sign)[0];
/** Even the narrowest screen shows this many of the last rounds. */
const roundsOnScreen = 5;
/** Some loops tie for ever, and never clear the rung. */
const maxRounds = 100;

/** The share of tries that a player clears. `player` sees the rounds on the screen, the cue, and nothing else. */
export function shareCleared(challenge, player, tries = 300) {
  const random = createRandom(challenge.opponent);
  const cleared = Array.from({ length: tries }, () => {
    const character = startChallenge(challenge, random);
    const score = { wins: 0, losses: 0 };
    const rounds = [];
    while (tryState(score) === "playing" && rounds.length < maxRounds) {
      const theirs = character.choose();
      const screen = { rounds: rounds.slice(-roundsOnScreen), cue: character.cue?.(theirs) };
      const mine = player(screen, rounds.length) ?? random.pick(signs);
      character.observe(theirs, mine);
      rounds.push({ mine, theirs });
      score.wins += Number(judge(classic, mine, theirs) === 1);
      score.losses += Number(judge(classic, mine, theirs) === -1);
    }
    return tryState(score) === "cleared";
  });
  return cleared.filter(Boolean).length / tries;
}

const longer = (loops) => loops.flatMap((loop) => signs.map((sign) => [...loop, sign]));
/** Every loop of up to three signs. */
export const loops = [longer([[]]), longer(longer([[]])), longer(longer(longer([[]])))].flat();
