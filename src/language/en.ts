import { type Habit, isShift, type Reading, type Situation } from "../habits/habit.ts";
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

const outcomes = { 1: "a win", 0: "a tie", [-1]: "a loss" };
const endings = { 1: "winning", 0: "tying", [-1]: "losing" };
const shifts = {
  stay: "kept your sign",
  up: "went to what beats your last sign",
  down: "went to what your last sign beats",
};

function situation({ outcome, played, faced, before }: Situation): string {
  if (played && outcome !== undefined) return `after ${endings[outcome]} with ${signs[played]}, `;
  if (outcome !== undefined) return `after ${outcomes[outcome]}, `;
  if (played) return `after playing ${before ? `${signs[before]} then ` : ""}${signs[played]}, `;
  return faced ? `after facing ${signs[faced]}, ` : "";
}

function habit({ after, next, times, of }: Habit): string {
  const move = isShift(next) ? shifts[next] : `played ${signs[next]}`;
  return capitalise(`${situation(after)}you ${move} ${times} times in ${of}.`);
}

/** The English catalogue. Its shape is the one that every other language must fill. */
export const en = {
  signs,
  or,
  decimal: (value: number) => value.toFixed(1),
  percent: (share: number) => `${Math.round(100 * share)}%`,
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

  habit,
  reading(reading: Reading) {
    const expected = signs[reading.expected];
    if (reading.basis === "habit") return `I expected ${expected}. ${habit(reading.habit)}`;
    if (reading.basis === "people") return `I expected ${expected}, going by people in general.`;
    return `I expected ${expected}, but I was only guessing.`;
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
    tryReader: "For an opponent that learns your habits: rps --opponent reader",
    notSaved: (file: string, cause: string) => `This game can't be saved in ${file} (${cause}). You can play on.`,
    notRecalled: (file: string) => `Your saved games in ${file} can't be read, so the reader starts afresh.`,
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
    seconds: (least: number, most: number) => `a number of seconds from ${least} to ${most}`,
    someBot: 'a name from "rps bots", or a bot of your own',
    bots: {
      "move-time": "A bot's time for each move (1)",
      "time-bank": "A bot's extra time for a whole match (10)",
      python: "The Python for Kaggle and freeCodeCamp bots",
      python2: "The Python for rpscontest bots",
    },
    needsFileName: (extension: string) => `The report needs a file name of its own, such as report${extension}.`,
    cantWrite: (file: string) => `${file} can't be written: its folder is missing, or it is read-only.`,
    wontReplace: (file: string, extension: string) =>
      `${file} exists and isn't a ${extension} file, so it won't be replaced.`,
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
      save: "Save the game even when moves come from a pipe",
      "no-save": "Don't save the game",
    },
  },

  stats: {
    summary: "Show your record and your habits",
    options: {
      json: "Print one JSON object",
      csv: "Export every saved round (- for standard output)",
      reset: "Delete your saved games, after asking",
    },
    empty: "No games are saved yet. Play one with: rps",
    total: ({ rounds, wins, losses, ties, fouls }: Score & { rounds: number }) =>
      `${plural(rounds, "round")}: ${wins} won, ${losses} lost, ${ties} tied${fouls ? `, ${plural(fouls, "foul")}` : ""}.`,
    verdict(lead: number, beyondLuck: boolean) {
      if (lead === 0) return "You and the computer are level.";
      return `${lead > 0 ? "You lead" : "The computer leads"} by ${Math.abs(lead)}, which ${beyondLuck ? "is more than" : "could be"} luck.`;
    },
    record: "Your record",
    recordColumns: ["Opponent", "Won", "Lost", "Tied"],
    lead: (lead: number, beyondLuck: boolean) =>
      lead === 0 ? "level" : `${lead > 0 ? "ahead" : "behind"}, ${beyondLuck ? "more than luck" : "could be luck"}`,
    signs: "Your signs",
    next: "What you do next",
    after: { win: "After a win", loss: "After a loss", tie: "After a tie" },
    shifts: { stay: "stay", up: "up", down: "down" },
    shiftKey: "Up is to a sign that beats your last one; down, to one that it beats.",
    habits: "Habits",
    noHabits: "None stands out from chance.",
    counter: (sign: Sign) => `An opponent counters that with ${signs[sign]}.`,
    counterByLast: (replies: readonly (readonly [Sign, Sign])[]) =>
      `An opponent counters that with ${and(replies.map(([last, reply]) => `${signs[reply]} after your ${signs[last]}`))}.`,
    trend: "Trend",
    trendKey: (rounds: number, reach: number) =>
      `Net wins per 100 rounds, from -${reach} to +${reach}; ${rounds} rounds a mark, oldest first.`,
    damaged: (lines: number, file: string) => `Skipped ${plural(lines, "damaged line")}, left in place in ${file}.`,
    newer: (lines: number, file: string) =>
      `Skipped ${plural(lines, "record")} from a newer rps, left in place in ${file}.`,
    askReset: (rounds: number) => `Delete ${plural(rounds, "saved round")} for good? (y/n)`,
    resetRefused: "Nothing was deleted: only the newer rps may reset its records.",
    deleted: "Your saved games are deleted.",
    kept: "Nothing was deleted.",
  },

  bots: {
    summary: "List the built-in opponents",
    howToPlay: "Play one with: rps --opponent NAME",
    each: {
      random: "Picks at random. Nobody beats it in the long run",
      cycler: "Goes through the signs in order",
      copier: "Plays your last sign",
      "beat-last": "Plays what beats your last sign",
      "win-stay": "Keeps a winning sign; otherwise plays what beats your last",
      frequency: "Plays what beats your commonest sign",
      markov: "Learns what you tend to play after each sign",
      reader: "Finds your habits, and tells you what it found",
      champion: "The strongest against other bots",
    },
  },

  bot: {
    summary: "Run any bot over the line protocol",
    badLine: (line: string) =>
      `"${line}" breaks the protocol: first "start ROUNDS SEED SIGN...", then "round OWN OPPONENT".`,
  },

  arena: {
    summary: "Rank bots in a tournament",
    options: {
      against: "Play only these bots, in place of a round robin",
      rounds: "Rounds a match (1000)",
      matches: "Matches a pair (20)",
      rules: "The rule set (classic)",
      seed: "Any text; the same seed gives the same result",
      jobs: "Matches played at once (one a core)",
      json: "Print one JSON object",
      csv: "Write the standings for a spreadsheet",
      html: "Write the full report as one page",
    },
    progress: "matches, {eta_formatted} left",
    title: "Rock, Paper, Scissors arena",
    terms: ({ matches, rounds, rules, seed }: { matches: number; rounds: number; rules: string; seed: string }) =>
      `${plural(matches, "match", "matches")} of ${plural(rounds, "round")} a pair, ${rules} rules, seed ${seed}.`,
    partial: "Partial: the tournament was interrupted. Only finished matches count.",
    standings: "Standings",
    columns: ["#", "Bot", "Mean", "95%", "Won", "Decided", "Forfeits", "Worst opponent"],
    key: "Mean is rounds won minus rounds lost in a match, with its 95% interval. Won counts matches. Decided is the share won of the rounds that weren't ties.",
    level: (bots: readonly string[]) => `${and(bots)} can't be told apart.`,
    noIntervals: "With only one match for a pair there is no interval, and no two bots can be told apart.",
    touched: "* A forfeit went into this mean: its remaining rounds count as lost.",
    crossTable: "Cross-table",
    crossKey:
      "The mean return of each row's bot against each column's: blue when it is ahead, orange when it is behind.",
    curves: "Score over the rounds",
    curvesKey: "The first bot's mean running score, from the first round to the last. Each chart has its own scale.",
    versus: (first: string, second: string) => `${first} against ${second}`,
    forfeits: "Forfeits",
    forfeited: (bot: string, matches: number, opponent: string, cause: string) =>
      `${bot} forfeited ${plural(matches, "match", "matches")}. Against ${opponent}, it ${cause}.`,
    botFailed: (bot: string, cause: string) => `${bot} ${cause}.`,
    inRound: (cause: string, round: number) => `${cause} in round ${round}`,
    reasons: {
      quit: (_detail: string) => "quit",
      timeout: (_detail: string) => "ran out of time",
      crash: (detail: string) => `crashed (${detail})`,
      flood: (_detail: string) => "flooded its output",
      "illegal-move": (detail: string) => `answered "${detail}", which isn't a sign,`,
    },
  },

  /** Why a bot can't play. */
  refused: {
    because: (bot: string, cause: string) => `${bot}: ${cause}`,
    passedOver: (file: string, cause: string) => `Passed over ${file}: ${cause}`,
    notFound: (builtIns: readonly string[]) => `there is no such bot. Name a file, "cmd:COMMAND", ${or(builtIns)}.`,
    folder: "that is a folder, and only the arena takes one.",
    emptyFolder: "there are no bots in this folder. Subfolders aren't searched.",
    notUtf8: "the file isn't UTF-8 text (UTF-16, perhaps). Save it as UTF-8.",
    notExecutable: "it isn't a .py, .ts or .js file, and it isn't executable (chmod +x).",
    windowsScript: "its #! line was saved the Windows way. Save it with LF line endings and no byte-order mark.",
    noProgram: (program: string) => `there is no program "${program}" to run.`,
    doesNotCompile: (detail: string) => `it doesn't compile. ${detail}`,
    noDefaultExport: "it has no default export. That should be a function that makes a bot.",
    noPython: (python: string, option: string) => `"${python}" doesn't run. Name a Python with ${option} PATH.`,
    syntax: (detail: string) =>
      `it doesn't parse (${detail}). If it is Python 2, name one with --python2 PATH (rpscontest) or --python PATH.`,
    needsPython2: (detail: string, option: string) => `it needs Python 2 (${detail}). Name one with ${option} PATH.`,
    needsPython3: (detail: string) =>
      `it needs Python 3 (${detail}), but rpscontest files run under Python 2. Add --python2 python3.`,
    lacksPackage: (name: string, python: string, detail: string) =>
      `it needs the package ${name}, which ${python} can't import (${detail}).`,
    importsHang: (seconds: number) => `its imports crashed Python, or took more than ${seconds} seconds.`,
    noStyle:
      "its style is unclear. If it is a bot, put kaggle:, fcc: or rpscontest: before its name, or use cmd: for the line protocol.",
    severalStyles: (styles: readonly string[]) =>
      `its style is unclear. Put ${or(styles.map((style) => `${style}:`))} before its name.`,
    pickFunction: (names: readonly string[]) =>
      `it has no "player" function. Add ${or(names.map((name) => `:${name}`))} to its name.`,
    noFunction: (name: string) => `it has no function "${name}".`,
    classicOnly: (style: string) => `${style} bots know only the classic rules.`,
  },

  host: {
    summary: "Invite people to a fair game, by link or QR code",
    options: {
      name: "Your name (default: your user name)",
      players: "How many play, you included (2)",
      "first-to": "Wins needed in each duel (1)",
      rules: "The rule set (classic)",
      question: "What the game settles",
      pick: "Whether to find a winner (the default) or a loser",
      timeout: "Time for each move (120)",
      listen: "The address to listen on (all of this machine's)",
      port: "The port to listen on (any free one)",
      url: "The address to put in the link, for a tunnel or proxy",
      json: "One JSON object a line, and no prompts",
    },
    someName: (most: number) => `a name of 1 to ${most} characters`,
    someQuestion: (most: number) => `a question of at most ${most} characters`,
    someUrl: "an http or https address",
    invite: "Others scan the code, open the link in a browser, or run: rps join LINK",
    onNetwork: (place: string) => `Listening on the local network (${place}). Anyone with the link can take a seat.`,
    onThisMachine: (place: string) => `Listening on this machine only (${place}).`,
    portInUse: (port: number) => `Port ${port} is in use. Choose another with --port, or leave --port out.`,
    cantListen: (place: string, cause: string) => `Can't listen on ${place} (${cause}). Check --listen and --port.`,
  },

  join: {
    summary: "Take a seat in someone's game",
    notALink: (given: string) => `"${given}" isn't a whole link. One ends with a secret of 32 letters and digits.`,
  },

  friends: {
    terms: (players: number, firstTo: number, pick: "winner" | "loser", timeout: number) =>
      `${players > 2 ? `A knockout of ${players}` : "One duel"}, first to ${plural(firstTo, "win")}${pick === "loser" ? ", to find a loser" : ""}; ${timeout} s a move.`,
    youAre: (name: string) => `You are ${name}.`,
    joined: (name: string, present: number, wanted: number) => `${name} is here (${present} of ${wanted}).`,
    left: (name: string) => `${name} has left.`,
    drawn: "Everyone is here, and the draw is made.",
    turn: (round: number, opponent: string) => `Round ${round} against ${opponent}`,
    sealed: (opponent: string) => `Your move is sealed. Waiting for ${opponent}…`,
    shown: (first: string, firstSign: Sign, second: string, secondSign: Sign) =>
      `${first}: ${signs[firstSign]}. ${second}: ${signs[secondSign]}.`,
    roundWon: (name: string, why: string) => `${name} takes the round: ${why}.`,
    tie: "A tie, so the round is replayed.",
    duelWon: (winner: string, loser: string) => `${winner} beats ${loser}.`,
    byLot: (name: string) => `Both forfeit, and the draw falls on ${name}.`,
    forfeits: {
      timeout: (name: string) => `${name} ran out of time, and forfeits.`,
      left: (name: string) => `${name} forfeits by leaving.`,
      "bad-key": (name: string) => `${name} gave a key that doesn't fit the seal, and forfeits.`,
      "copied-seal": (name: string) => `${name} copied a seal, and forfeits.`,
    },
    result: { winner: (name: string) => `${name} wins!`, loser: (name: string) => `${name} loses, and has to do it.` },
    nobody: "Nobody wins: those who were left forfeited.",
    fingerprint: (code: string) => `Fingerprint: ${code}`,
    compare: "Everyone should have the same fingerprint. If not, the host told you different stories.",
    reconnecting: "The connection to the host is lost. Trying again…",
    waitingFor: (names: readonly string[]) => `Waiting for ${and(names)}…`,
    watching: "Waiting for the other duels…",
    notNow: "No move is wanted just now, so that was ignored.",
    stillHosting: "You are still the host: stopping this would end the game for everyone.",
    holdingResult: (names: readonly string[]) =>
      `Keeping the result for ${and(names)}, who may reconnect. Ctrl-C stops.`,
    partings: {
      quit: "You have left, which forfeits anything that you still had to play.",
      "host-left": "The host has left, so the game can't be finished.",
      "host-lost":
        "The host has gone, or your own connection has failed, so the result is unknown. Whoever walked away forfeits.",
      unreachable: "The host can't be reached. The game may be over, or you may be on another network.",
      "unknown-link": "There is no game at this link. Ask the host for it again.",
      full: "This game is full.",
      "name-taken": "That name is taken. Choose another.",
      version: "The host runs another version of the protocol. Use the same rps, or open the link in a browser.",
      replaced: "Your seat has been opened somewhere else.",
      dropped: "The host dropped you for malformed or too many messages.",
      malformed: "Stopped: the host sent a malformed message.",
      "wrong-round": "Stopped: the host sent a message from another round.",
      "second-pick": "Stopped: the host sent a second pick for one round.",
      "early-key": "Stopped: the host sent a key before all the seals were in.",
      "bad-seat": "Stopped: the host sent a message from a seat that can't exist.",
      forged: "Stopped: the host sent a move in your name that isn't yours.",
      "stolen-seal": "Stopped: the host copied your seal as someone else's.",
      "changed-seal": "Stopped: the host changed a seal after you had revealed.",
    },
  },

  page: {
    title: "Rock, Paper, Scissors",
    languageName: "English",
    language: "Language",
    name: "Your name",
    join: "Take a seat",
    connecting: "Connecting…",
    waitingFor: (count: number) => `Waiting for ${plural(count, "more player")}…`,
    keepOpen: "Keep this page open: it must reveal your move, or you forfeit.",
    picked: (sign: Sign) => `You picked ${signs[sign]}.`,
    players: "Players",
    you: "you",
    status: { here: "here", choosing: "choosing…", picked: "has picked", out: "out", safe: "safe", left: "left" },
    bracket: "Bracket",
    stage: (stage: number, last: number) =>
      ["Final", "Semi-finals", "Quarter-finals"][last - stage] ?? `Stage ${stage}`,
    goesOn: "goes on",
  },

  seal: {
    summary: "Seal a move, to play over any chat",
    options: { rules: "The rule set (classic)", json: "Print one JSON object" },
    post: "POST this seal now. It doesn't give your move away:",
    keep: "KEEP this key secret until the other player has posted their move:",
    check: "Then post the key. Either of you can check it and see who won:",
    theirMove: "THEIR_MOVE",
  },

  open: {
    summary: "Check a key against its seal, and see who won",
    options: {
      against: "The move that was posted in the open",
      rules: "The rule set (classic)",
      json: "Print one JSON object",
    },
    notASeal: (given: string) => `"${given}" isn't a seal. One has 64 letters and digits.`,
    doesNotFit: "The key doesn't fit the seal. It was miscopied, or the move was changed.",
    fits: (sign: Sign) => `The key fits the seal. The sealed move is ${signs[sign]}.`,
    win: (why: string) => `The player who sealed wins: ${why}.`,
    lose: (why: string) => `The player who moved in the open wins: ${why}.`,
    tie: "It's a tie. Seal a new move to play again.",
  },
};
