import type { Language } from "../../engine/language/languages.ts";
import { type TableText, tableText } from "../../friends/text/table.ts";
import { type StatsText, statsText } from "../../game/text/stats.ts";

/** All that the solo game, the statistics and a table say, by language. The library's functions that give sentences take one as `say`. */
export const texts: Record<Language, StatsText & TableText> = {
  en: { ...statsText.en, ...tableText.en },
  fr: { ...statsText.fr, ...tableText.fr },
};
