// What the bots in this folder share, so that each is only its idea.
import type { Random } from "../../engine/random.ts";
import { createOptimalDraw } from "../../engine/rules/mix.ts";
import type { BotFactory } from "../bot.ts";
import { History } from "../predictors/history.ts";
import { type Place, Wheel } from "../predictors/payoff-matrix.ts";

/**
 * Makes a bot from `start`, which is called once a match and gives a function. That is called after each round, and
 * gives the place to play next, or undefined to play the optimal mix.
 */
export const learner =
  (start: (history: History, random: Random) => () => Place | undefined): BotFactory =>
  ({ rules, random }) => {
    const wheel = new Wheel(rules);
    const history = new History(wheel);
    const nextPlace = start(history, random);
    const drawOptimal = createOptimalDraw(rules, random);
    let place: Place | undefined;
    return {
      choose: () => (place === undefined ? drawOptimal() : wheel.signAt(place)),
      observe(own, opponent) {
        history.add(wheel.placeOf(own), wheel.placeOf(opponent));
        place = nextPlace();
      },
    };
  };
