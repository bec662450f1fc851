// What `rps bots` says.

import type { Language } from "../../engine/language/languages.ts";
import { rps } from "../../ui/command-name.ts";

const en = {
  howToPlay: `Play one with: ${rps} --opponent NAME`,
  each: {
    random: "Picks each sign equally often, at random",
    optimal: "Plays the rules' optimal mix. Nobody beats it in the long run",
    cycler: "Goes through the signs in order",
    copier: "Plays your last sign",
    "beat-last": "Plays what beats your last sign",
    "win-stay": "Keeps a winning sign; otherwise plays what beats your last",
    frequency: "Plays what beats your commonest sign",
    markov: "Learns what you tend to play after each sign",
    proportional: "Answers a sign drawn as often as you have played it",
    matcher: "Expects what came next the last time play went like this",
    bandit: "Follows whichever of its predictors has been paying",
    "second-guesser": "Predicts you, and that you have predicted it",
    mixer: "Weighs many predictors at once",
    reader: "The owl, who looks for your habits",
    champion: "The strongest against other bots",
  },
};

const fr: typeof en = {
  howToPlay: `Pour en affronter un : ${rps} --opponent NOM`,
  each: {
    random: "Joue au hasard, chaque signe aussi souvent",
    optimal: "Joue la stratégie optimale. Personne ne le bat sur la durée",
    cycler: "Parcourt les signes dans l'ordre",
    copier: "Joue votre dernier signe",
    "beat-last": "Joue ce qui bat votre dernier signe",
    "win-stay": "Garde un signe gagnant ; sinon, bat votre dernier signe",
    frequency: "Joue ce qui bat votre signe le plus fréquent",
    markov: "Apprend ce que vous jouez d'ordinaire après chaque signe",
    proportional: "Répond à un signe tiré aussi souvent que vous l'avez joué",
    matcher: "Attend ce qui a suivi la dernière suite semblable",
    bandit: "Suit celui de ses prédicteurs qui rapporte",
    "second-guesser": "Vous prédit, et prédit que vous l'avez prédit",
    mixer: "Pondère de nombreux prédicteurs à la fois",
    reader: "Le hibou, qui cherche vos habitudes",
    champion: "Le plus fort contre les autres bots",
  },
};

export const botsText: Record<Language, typeof en> = { en, fr };
