// What the bots in this folder share, so that each is only its idea.
import type { Random } from "../../engine/random.ts";
import { createOptimalDraw } from "../../engine/rules/mix.ts";
import type { BotFactory } from "../bot.ts";
import { History } from "../predictors/history.ts";
import { PayoffMatrix, type SignIndex } from "../predictors/payoff-matrix.ts";

/**
 * Makes a bot from `start`, which is called once a match and gives a function. That is called after each round, and
 * gives the sign to play next, or undefined to play the optimal mix.
 */
export const learner =
  (start: (history: History, random: Random) => () => SignIndex | undefined): BotFactory =>
  ({ rules, random }) => {
    const matrix = new PayoffMatrix(rules);
    const history = new History(matrix);
    const nextIndex = start(history, random);
    const drawOptimal = createOptimalDraw(rules, random);
    let signIndex: SignIndex | undefined;
    return {
      choose: () => (signIndex === undefined ? drawOptimal() : matrix.signAt(signIndex)),
      observe(own, opponent) {
        history.add(matrix.indexOf(own), matrix.indexOf(opponent));
        signIndex = nextIndex();
      },
    };
  };
