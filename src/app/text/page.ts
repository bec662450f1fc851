// All that the page says: the names of its tabs, then the game's text and the duel's.

import type { Language } from "../../engine/language/languages.ts";
import { formText } from "../../friends/text/forms.ts";
import { linkDuelText } from "../../friends/text/link-duel.ts";
import { gamePageText } from "../../game/text/page.ts";

const en = {
  tabs: { play: "Play", ladder: "Ladder", you: "You", friends: "Friends" },
  ...gamePageText.en,
  form: formText.en,
  duel: linkDuelText.en,
};

const fr: PageText = {
  tabs: { play: "Jouer", ladder: "Échelle", you: "Vous", friends: "Amis" },
  ...gamePageText.fr,
  form: formText.fr,
  duel: linkDuelText.fr,
};

export type PageText = typeof en;
export const pageText: Record<Language, PageText> = { en, fr };
