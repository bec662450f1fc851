// What the bots in this folder share, so that each is only its idea.
import type { Random } from "../../random.ts";
import { createOptimalDraw } from "../../rules/mix.ts";
import type { BotFactory } from "../bot.ts";
import { History } from "../predictors/history.ts";
import { type Place, Wheel } from "../predictors/wheel.ts";

/**
 * `start` begins a match. What it gives is called once each round is in the history, and names the place to play next,
 * or nothing for the optimal mix.
 */
export const learner =
  (start: (history: History, random: Random) => () => Place | undefined): BotFactory =>
  ({ rules, random }) => {
    const wheel = new Wheel(rules);
    const history = new History(wheel);
    const [next, drawOptimal] = [start(history, random), createOptimalDraw(rules, random)];
    let place: Place | undefined;
    return {
      choose: () => (place === undefined ? drawOptimal() : wheel.signAt(place)),
      observe(own, opponent) {
        history.add(wheel.placeOf(own), wheel.placeOf(opponent));
        place = next();
      },
    };
  };
