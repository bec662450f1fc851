import { ladderText } from "../core/language/ladder.ts";
import type { Language } from "../core/language/languages.ts";
import { joinWords } from "../core/language/text.ts";
import { nextRung } from "../core/solo/ladder.ts";
import { greeting } from "../core/solo/ladder-wording.ts";
import { savedProgress } from "../node/history.ts";

/** Where someone who has played before stands on the ladder. Nothing, if their saved games can't be read. */
export async function welcomeBack(language: Language): Promise<string[]> {
  const progress = await savedProgress().catch(() => undefined);
  if (!progress) return [];
  return [joinWords(greeting(ladderText[language], progress), nextRung(progress) && "(rps ladder)")];
}
