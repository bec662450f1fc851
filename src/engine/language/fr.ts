import { lookUp } from "../collections.ts";
import { listIn } from "../strings.ts";
import type { english } from "./en.ts";

/** Singular, then plural. */
const verbs = {
  crushes: ["écrase", "écrasent"],
  covers: ["enveloppe", "enveloppent"],
  cuts: ["coupe", "coupent"],
  poisons: ["empoisonne", "empoisonnent"],
  smashes: ["casse", "cassent"],
  decapitates: ["décapite", "décapitent"],
  eats: ["mange", "mangent"],
  disproves: ["réfute", "réfutent"],
  vaporizes: ["vaporise", "vaporisent"],
  swallows: ["engloutit", "engloutissent"],
  beats: ["bat", "battent"],
};

/** A line may not break between French punctuation and its word. */
export const withNoBreaks = (text: string) => text.replace(/ (?=[:;!?»%])/g, "\u00a0").replaceAll("« ", "«\u00a0");

export const french: typeof english = {
  or: listIn("fr", "disjunction"),
  and: listIn("fr", "conjunction"),
  plural: (count, noun, nouns = `${noun}s`) => `${count} ${count < 2 ? noun : nouns}`,
  decimal: (value) => value.toFixed(1).replace(".", ","),
  percent: (share, decimals = 0) => `${(100 * share).toFixed(decimals).replace(".", ",")} %`,

  signs: {
    rock: "la pierre",
    paper: "le papier",
    scissors: "les ciseaux",
    lizard: "le lézard",
    spock: "Spock",
    well: "le puits",
  },
  article: /^(le |la |les |l['’])/i,
  verb: (verb, subject) => lookUp(verbs, verb)?.[Number(/^les /i.test(subject))] ?? verb,
  shapes: {
    rock: "le poing fermé",
    paper: "la main à plat",
    scissors: "deux doigts en V",
    lizard: "la main en bouche de marionnette",
    spock: "le salut vulcain",
    well: "les doigts en anneau",
  },
  otherNames: {
    rock: ["pierres", "caillou", "cailloux"],
    paper: ["papiers", "feuille", "feuilles"],
    scissors: ["ciseau"],
    lizard: ["lézards"],
    spock: [],
    well: ["puit"],
  },
  typed: { yes: ["o", "oui"], no: ["n", "non"], quit: ["q", "quitter"], help: ["?", "aide"] },

  casual: {
    yes: ["ouais", "ouaip", "d-accord", "dac", "bien-sur", "volontiers"],
    no: ["nan", "non-merci"],
  },
};
