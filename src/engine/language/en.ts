import { listIn } from "../strings.ts";

const plural = (count: number, noun: string, nouns = `${noun}s`) => `${count} ${count === 1 ? noun : nouns}`;

/** English grammar, and the words for the built-in signs. Its shape is the one that every language must fill. */
export const english = {
  or: listIn("en-GB", "disjunction"),
  and: listIn("en-GB", "conjunction"),
  plural,
  decimal: (value: number) => value.toFixed(1),
  percent: (share: number, decimals = 0) => `${(100 * share).toFixed(decimals)}%`,

  /** As they stand in a sentence. A menu leaves the article out. */
  signs: { rock: "rock", paper: "paper", scissors: "scissors", lizard: "lizard", spock: "Spock", well: "the well" },
  article: /^the /i,
  /** Conjugates one of the rules' verbs to agree with its subject. */
  verb: (verb: string, _subject: string) => verb,
  /** How to make each sign with a hand. */
  shapes: {
    rock: "a fist",
    paper: "a flat hand",
    scissors: "two fingers in a V",
    lizard: "a hand like a puppet's mouth",
    spock: "the Vulcan salute",
    well: "a hand curled into a ring",
  },
  /** These, and the commands below, may be typed whatever the game's language. */
  otherNames: {
    rock: ["rocks"],
    paper: ["papers"],
    scissors: ["scissor"],
    lizard: ["lizards"],
    spock: ["spocks"],
    well: ["wells"],
  },
  typed: { yes: ["y", "yes"], no: ["n", "no"], quit: ["q", "quit", "exit"], help: ["?", "help"] },

  /** Everyday words for yes and no. Unlike `typed`, they give way to a sign that they could be the start of. */
  casual: {
    yes: ["ok", "okay", "sure", "yeah", "yea", "yep", "yup", "ya", "yes-please"],
    no: ["nope", "nah", "no-thanks", "stop"],
  },
};
