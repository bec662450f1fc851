import type { Language } from "./languages.ts";
import { type StatsText, statsText } from "./stats.ts";
import { type TableText, tableText } from "./table.ts";

/** All that the solo game, the statistics and a table say, by language. The library's functions that give sentences take one as `say`. */
export const texts: Record<Language, StatsText & TableText> = {
  en: { ...statsText.en, ...tableText.en },
  fr: { ...statsText.fr, ...tableText.fr },
};
