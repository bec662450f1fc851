import type { Language } from "../../engine/language/languages.ts";
import { nextChallenge, noStanding } from "../ladder/challenge.ts";
import { describeProgress } from "../ladder/wording.ts";
import { hasPlayedReader, savedStanding } from "../node/history.ts";
import { ladderText } from "../text/ladder.ts";

/** One thing that the player hasn't done yet: the ladder, today's puzzle or the owl. Empty once they have done all three. */
export async function suggestion(language: Language): Promise<string[]> {
  const say = ladderText[language];
  const standing = (await savedStanding().catch(() => undefined)) ?? noStanding;
  const next = nextChallenge(standing);
  if (!next) return (await hasPlayedReader()) ? [] : [say.ladder.toReader];
  if ("day" in next) return [say.puzzle.newTrick(say.characters[next.opponent].fullName), say.puzzle.toPlay];
  const hasStarted = Object.keys(standing.ladder).length > 0;
  return hasStarted ? [describeProgress(say, standing.ladder), say.ladder.toPlay] : [say.game.tryLadder];
}
