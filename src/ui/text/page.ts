// What both pages say.

import type { Language } from "../../engine/language/languages.ts";
import type { CommonText } from "./common.ts";

const en = {
  title: "Rock, Paper, Scissors",
  languageName: "English",
  language: "Language",
  close: "Close",
  cancel: "Cancel",
  copied: "Copied",
  notCopied: "This browser won't copy it",
  notShared: "Sharing was refused. Copy it instead",
  rules: "Signs",
  ruleSets: { classic: "Classic", spock: "Lizard, Spock", well: "With the well" },
  whoBeatsWhom: "Who beats whom",
};

const fr: typeof en = {
  title: "Pierre, Papier, Ciseaux",
  languageName: "Français",
  language: "Langue",
  close: "Fermer",
  cancel: "Annuler",
  copied: "Copié",
  notCopied: "Ce navigateur refuse de copier",
  notShared: "Partage refusé. Copier à la place",
  rules: "Signes",
  ruleSets: { classic: "Classique", spock: "Lézard, Spock", well: "Avec le puits" },
  whoBeatsWhom: "Qui bat qui",
};

export const frameText: Record<Language, typeof en> = { en, fr };

/** The texts that both pages have. */
export type FrameText = CommonText & { readonly frame: typeof en };
