import type { Language } from "../../engine/language/languages.ts";
import { nextRung } from "../ladder/ladder.ts";
import { greeting } from "../ladder/wording.ts";
import { savedProgress } from "../node/history.ts";
import { ladderText } from "../text/ladder.ts";

/** Where someone who has played before stands on the ladder. It is empty if their saved games can't be read. */
export async function welcomeBack(language: Language): Promise<string[]> {
  const progress = await savedProgress().catch(() => undefined);
  if (!progress) return [];
  const say = ladderText[language];
  return [greeting(say, progress), nextRung(progress) ? say.ladder.toPlay : ""];
}
