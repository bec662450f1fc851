// How each of the ladder's characters plays. Each can be beaten from what the screen shows of the last five rounds.

import type { Bot, BotSetup } from "../../bots/bot.ts";
import { beatLast, copier, cycler } from "../../bots/simple.ts";
import type { Random } from "../../engine/random.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { counters, type Sign } from "../../engine/rules/rules.ts";
import type { Cue, Opponent } from "../solo.ts";
import type { CharacterId } from "./ladder.ts";

type CharacterFactory = (setup: BotSetup) => Bot & Pick<Opponent, "cue">;

export const signs = ["rock", "paper", "scissors"] as const;
export const beating = (sign: Sign) => counters(classic, sign)[0] as Sign;

/** Plays at random, but its face gives each sign away. */
const lucky: CharacterFactory = ({ random }) => {
  const faces: Record<Sign, Cue> = { rock: "cheeks", paper: "ears", scissors: "fangs" };
  return { choose: () => random.pick(signs), cue: (move) => faces[move], observe() {} };
};

/**
 * Five signs, none more than twice. Exactly two steps go Wheelie's way, which leaves two that go backwards and one repeat,
 * so that no simpler trick beats the dance.
 */
function createDance(random: Random): Sign[] {
  const spare = [...signs, ...signs];
  const dance = Array.from({ length: 5 }, () => spare.splice(random.below(spare.length), 1)).flat();
  const wheelieSteps = dance.filter((sign, step) => sign === beating(dance.at(step - 1) as Sign));
  return wheelieSteps.length === 2 ? dance : createDance(random);
}

/** Repeats a dance, which is new for each try. */
const nutmeg: CharacterFactory = ({ random }) => {
  const dance = createDance(random);
  let round = 0;
  return { choose: () => dance[round % dance.length] as Sign, observe: () => void round++ };
};

/** Answers the player's last sign in one of three ways. Its mood, which is drawn afresh for each round, says which. */
const memo: CharacterFactory = ({ random }) => {
  let mood: "playful" | "cross" | "dizzy";
  let last: Sign = random.pick(signs);
  return {
    choose() {
      mood = random.pick(["playful", "cross", "dizzy"] as const);
      return { playful: last, cross: beating(last), dizzy: beating(beating(last)) }[mood];
    },
    cue: () => mood,
    observe(_own, opponent) {
      last = opponent;
    },
  };
};

/** Names a sign at random. If that was the player's last it is the truth, and otherwise it plays the third sign. */
const sly: CharacterFactory = ({ random }) => {
  let named: (typeof signs)[number];
  let last: Sign | undefined;
  return {
    choose() {
      named = random.pick(signs);
      const isTruthful = last === undefined || last === named;
      return isTruthful ? named : (signs.find((sign) => sign !== named && sign !== last) as Sign);
    },
    cue: () => named,
    observe(_own, opponent) {
      last = opponent;
    },
  };
};

const characters: Record<CharacterId, CharacterFactory> = {
  cycler,
  copier,
  "beat-last": beatLast,
  lucky,
  nutmeg,
  memo,
  sly,
};

/** A character, ready for one try. */
export const createCharacter = (id: CharacterId, random: Random) =>
  characters[id]({ rules: classic, rounds: 0, random });
