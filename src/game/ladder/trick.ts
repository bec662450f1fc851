// A puzzle's trick, as data, and the one function that plays any of them.

import type { Bot } from "../../bots/bot.ts";
import type { Shift } from "../../bots/habits/habit.ts";
import type { Random } from "../../engine/random.ts";
import type { Sign } from "../../engine/rules/rules.ts";
import type { Cue, Opponent } from "../solo.ts";
import { beating, signs } from "./characters.ts";

/** The cues of each character who sets puzzles. Nutmeg has none, and takes its answers in turn, as a rhythm. */
export const cuesOf = {
  lucky: ["cheeks", "ears", "fangs"],
  nutmeg: undefined,
  memo: ["playful", "cross", "dizzy"],
  sly: signs,
} as const satisfies Record<string, readonly Cue[] | undefined>;

/** It has an answer for each cue, or for each step of a rhythm: a fixed sign, or a shift from your last sign or its own. */
export type Trick = { readonly by: keyof typeof cuesOf } & (
  | { readonly from?: undefined; readonly answers: readonly (typeof signs)[number][] }
  | { readonly from: "yours" | "own"; readonly answers: readonly Shift[] }
);

const shifted = (sign: Sign, shift: Shift): Sign =>
  ({ stay: sign, up: beating(sign), down: beating(beating(sign)) })[shift];

/** The trick's character, ready for one try. In the first round, a shift is from a sign drawn at random. */
export function playTrick(trick: Trick, random: Random): Bot & Pick<Opponent, "cue"> {
  const cues = cuesOf[trick.by];
  let last: Record<"yours" | "own", Sign> = { yours: random.pick(signs), own: random.pick(signs) };
  let round = 0;
  let index = 0;
  return {
    choose() {
      index = cues ? random.below(cues.length) : round % trick.answers.length;
      const answer = trick.answers[index] as string;
      return trick.from ? shifted(last[trick.from], answer as Shift) : answer;
    },
    cue: () => cues?.[index],
    observe(own, yours) {
      last = { own, yours };
      round++;
    },
  };
}
