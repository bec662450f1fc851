import { points, type Score } from "../match/score.ts";
import type { Win } from "../rules/rule-sets.ts";
import type { Sign } from "../rules/vocabulary.ts";
import { capitalise, listWith } from "./text.ts";

const signs: Record<Sign, string> = {
  rock: "rock",
  paper: "paper",
  scissors: "scissors",
  lizard: "lizard",
  spock: "Spock",
};
const or = listWith("or");
const and = listWith("and");
const anyOf = (choices: readonly Sign[]) => or(choices.map((sign) => signs[sign]));
const plural = (count: number, noun: string, nouns = `${noun}s`) => `${count} ${count === 1 ? noun : nouns}`;

/** The English catalogue. Its shape is the one that every other language must fill. */
export const en = {
  signs,
  or,
  /** What may be typed besides the signs' names. These words are understood in every language. */
  typed: {
    rock: ["rocks"],
    paper: ["papers"],
    scissors: ["scissor"],
    lizard: ["lizards"],
    spock: ["spocks"],
    yes: ["y", "yes"],
    no: ["n", "no"],
    quit: ["q", "quit", "exit"],
    help: ["?", "help"],
  },
  why: ([winner, verb, loser]: Win) => `${signs[winner]} ${verb} ${signs[loser]}`,
  shapes: {
    rock: "a fist",
    paper: "a flat hand",
    scissors: "two fingers in a V",
    lizard: "a hand like a puppet's mouth",
    spock: "the Vulcan salute",
  },

  game: {
    you: "You",
    computer: "Computer",
    caption: (player: string, sign: string) => `${player}: ${sign}`,
    against: (opponent: string) => `Your opponent: ${opponent}.`,
    rounds: (rounds: number) => `We will play ${plural(rounds, "round")}.`,
    firstTo: (wins: number) => `First to ${plural(wins, "win")}; ties are replayed.`,
    bestOf: (rounds: number, wins: number) => `Best of ${rounds}: first to ${plural(wins, "win")}; ties are replayed.`,
    hint: "Type ? for the rules, or q to quit.",
    keysHint: "? rules   q quit",
    foulRule: "Any other number is a foul: it uses the round and costs you a point.",
    round: (round: number) => `Round ${round}`,
    roundOf: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
    roundsLeft: (rounds: number) => `${plural(rounds, "round")} to go`,
    winsNeeded: (yours: number, theirs: number) => `You need ${plural(yours, "more win")}, the computer ${theirs}`,
    askMove: "Your move?",
    askAgain: "Play again? (y/n)",
    askRounds: "How many rounds?",
    choices: (yours: Sign, theirs: Sign) => `You chose ${signs[yours]}. The computer chose ${signs[theirs]}.`,
    win: (why: string) => `You win: ${why}.`,
    lose: (why: string) => `The computer wins: ${why}.`,
    tie: "It's a tie.",
    foul: "Foul! That number isn't on the menu, so you lose a point.",
    score: (score: Score) => `You ${score.wins}, Computer ${score.losses}, Ties ${score.ties}`,
    fouls: (score: Score) => `Fouls ${score.fouls}, Your points ${points(score)}`,
    scoreboard: (score: string) => `Score: ${score}`,
    finalScore: (score: string) => `Final score: ${score}`,
    youWon: "You win the game!",
    computerWon: "The computer wins the game.",
    drawn: "The game is a tie.",
    unfinished: "The match is unfinished, so there is no winner.",
    recent: "Recent:",
    /** One letter each. */
    marks: { win: "W", lose: "L", tie: "T", foul: "F" },
    seal: "Seal of the computer's move:",
    key: "Key:",
    howToType: "Give a sign's name, its first letters or its number.",
  },

  refusals: {
    notUnderstood: (input: string) => (input ? `I don't understand "${input}".` : "That line was empty."),
    ambiguous: (input: string, candidates: readonly Sign[]) => `"${input}" could be ${anyOf(candidates)}.`,
    otherRules: (sign: Sign, rules: string) => `${capitalise(signs[sign])} is only played with --rules ${rules}.`,
    tooLong: (limit: number) => `That line is longer than ${limit} characters, so it was skipped.`,
    notUtf8: "That line isn't UTF-8 text. If it comes from a file (UTF-16, perhaps), save the file as UTF-8.",
    typeMove: (choices: readonly Sign[], first: number, last: number) =>
      `Type ${anyOf(choices)}, or a number from ${first} to ${last}.`,
    pressKey: (first: number, last: number) => `Press a number from ${first} to ${last}.`,
    typeAgain: "Type y to play again, n to stop, or your next move.",
    typeRounds: (limit: number) => `Type a whole number from 1 to ${limit}.`,
  },

  cli: {
    usage: "Usage:",
    options: "Options:",
    commands: "Other commands (each has its own --help):",
    common: { lang: "Language (default: from your locale)", help: "Show this help", version: "Show the version" },
    seeHelp: (command: string) => `See "${command} --help".`,
    unknownCommand: (name: string) => `There is no command "${name}".`,
    unknownOption: (name: string) => `There is no option ${name}.`,
    didYouMean: (name: string) => `Did you mean ${name}?`,
    unexpected: (argument: string) => `Unexpected argument "${argument}".`,
    missingArgument: (name: string) => `${name} is missing.`,
    missingValue: (option: string, takes: string) => `${option} takes ${takes}.`,
    wrongValue: (option: string, takes: string, given: string) => `${option} takes ${takes}, not "${given}".`,
    noValue: (option: string) => `${option} takes no value.`,
    conflict: (options: readonly string[]) => `${and(options)} can't be used together.`,
    someText: "some text",
    someNames: "one or more names",
    wholeNumber: (least: number, most: number) => `a whole number from ${least} to ${most}`,
    oddNumber: (most: number) => `an odd number from 1 to ${most}`,
    seconds: (most: number) => `a number of seconds, up to ${most}`,
    failed: (cause: string) => `Stopped by an error: ${cause}`,
  },

  play: {
    summary: "Play Rock, Paper, Scissors against the computer",
    options: {
      rounds: "Play exactly N rounds",
      "first-to": "Play until one side has N wins",
      "best-of": "Play the best of N rounds (N is odd)",
      marking: "Numbered game: a number off the menu costs a point",
      rules: "The three classic signs, or five with lizard and Spock",
      opponent: 'Who to play (default: random; see "rps bots")',
      keys: "One keypress a round, with no Enter",
      seed: "Any text; the same seed and moves give the same game",
      prove: "Show a seal of the computer's move before you play",
      json: "One JSON object a line, and no prompts",
    },
  },
};
