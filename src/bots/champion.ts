import type { BotFactory } from "./bot.ts";
import { recent, relative } from "./predictors/contexts.ts";
import { CountTable } from "./predictors/count-table.ts";
import { Echo } from "./predictors/echo.ts";
import { History } from "./predictors/history.ts";
import { LongestMatch } from "./predictors/longest-match.ts";
import { Mixer } from "./predictors/mixer.ts";
import type { Predictor } from "./predictors/predictor.ts";
import { Wheel } from "./predictors/wheel.ts";

/** Mixes many predictors at three speeds and follows the mixer that has been scoring, or chance when none has. */
export const champion: BotFactory = ({ rules, random }) => {
  const wheel = new Wheel(rules);
  const history = new History(wheel);
  const predictors = createPanel(history);
  const advisers = [
    { rate: 0.02, retention: 1 },
    { rate: 0.06, retention: 0.99 },
    { rate: 0.15, retention: 0.9 },
  ].map((options) => ({ mixer: new Mixer(wheel, predictors, options), score: 0 }));
  return {
    choose() {
      const { mixer, score } = advisers.reduce((best, next) => (next.score > best.score ? next : best));
      return score > 0 ? wheel.signAt(wheel.bestReply(mixer.chances)) : random.pick(rules.signs);
    },
    observe(own, opponent) {
      const played = wheel.placeOf(opponent);
      history.add(wheel.placeOf(own), played);
      for (const predictor of predictors) predictor.update();
      for (const adviser of advisers) {
        adviser.score = 0.98 * adviser.score + wheel.payoff(wheel.bestReply(adviser.mixer.chances), played);
        adviser.mixer.learn(played);
        adviser.mixer.predict();
      }
    },
  };
};

function createPanel(history: History): Predictor[] {
  const panel: Predictor[] = [];
  for (const target of ["own", "opponent"] as const) {
    panel.push(new Echo(history, target, 1), new Echo(history, target, 2));
    panel.push(new CountTable(history, { target, context: recent(history, "own", 0), retention: 1 }));
    for (const stream of ["own", "opponent", "both"] as const) {
      for (const limit of [1, 3, 20]) panel.push(new LongestMatch(history, { target, stream, limit }));
      for (const order of [1, 2, 3]) {
        panel.push(new CountTable(history, { target, context: recent(history, stream, order), retention: 1 }));
      }
      panel.push(new CountTable(history, { target, context: relative(history, stream, 2, target), retention: 0.9 }));
    }
  }
  return panel;
}
