import type { Language } from "../../engine/language/languages.ts";
import { joinWords } from "../../engine/strings.ts";
import { nextRung } from "../ladder/ladder.ts";
import { greeting } from "../ladder/wording.ts";
import { savedProgress } from "../node/history.ts";
import { ladderText } from "../text/ladder.ts";

/** Where someone who has played before stands on the ladder. Nothing, if their saved games can't be read. */
export async function welcomeBack(language: Language): Promise<string[]> {
  const progress = await savedProgress().catch(() => undefined);
  if (!progress) return [];
  return [joinWords(greeting(ladderText[language], progress), nextRung(progress) && "(rps ladder)")];
}
