// How each of the ladder's characters plays. Each can be beaten from what the screen shows of the last five rounds.

import type { Bot, BotSetup } from "../../bots/bot.ts";
import { beatLast, copier, cycler } from "../../bots/simple.ts";
import type { Random } from "../../engine/random.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { judge, type Sign } from "../../engine/rules/rules.ts";
import type { Cue, Opponent } from "../solo.ts";
import type { CharacterId } from "./ladder.ts";

type CharacterFactory = (setup: BotSetup) => Bot & Pick<Opponent, "cue">;

const signs = ["rock", "paper", "scissors"] as const;

/** Plays at random, but its face gives each sign away. */
const lucky: CharacterFactory = ({ random }) => {
  const faces: Record<Sign, Cue> = { rock: "cheeks", paper: "ears", scissors: "fangs" };
  return { choose: () => random.pick(signs), cue: (move) => faces[move], observe() {} };
};

/** Repeats the same five signs, chosen afresh for each try. None comes more than twice, so no one sign can beat it. */
const nutmeg: CharacterFactory = ({ random }) => {
  const spare = [...signs, ...signs];
  const dance = Array.from({ length: 5 }, () => spare.splice(random.below(spare.length), 1)).flat();
  let round = 0;
  return { choose: () => dance[round % dance.length] as Sign, observe: () => void round++ };
};

/** Its mood follows the rounds that it has lost, and in each mood it plays like one of the first three characters. */
const memo: CharacterFactory = (setup) => {
  const bots = { playful: copier(setup), cross: beatLast(setup), dizzy: cycler(setup) };
  let losses = 0;
  function mood(): keyof typeof bots {
    if (losses < 4) return "playful";
    return losses < 7 ? "cross" : "dizzy";
  }
  return {
    choose: () => bots[mood()].choose(),
    cue: mood,
    observe(own, opponent) {
      if (judge(classic, own, opponent) === -1) losses++;
      for (const bot of Object.values(bots)) bot.observe(own, opponent);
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
