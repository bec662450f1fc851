import { createOptimalDraw } from "../../rules/mix.ts";
import type { BotFactory } from "../bot.ts";
import { Caution } from "../predictors/caution.ts";
import { History } from "../predictors/history.ts";
import { Mixer } from "../predictors/mixer.ts";
import { type Place, Wheel } from "../predictors/wheel.ts";
import { Bankroll } from "./bankroll.ts";
import { CountSolver } from "./count-solver.ts";
import { CountForecaster, type Forecaster, Selector } from "./forecaster.ts";
import { createPanel } from "./panel.ts";
import { Tactics } from "./tactics.ts";
import { Tracker, type TrackerOptions } from "./tracker.ts";

/**
 * Predicts other bots by modelling how they predict it, and plays the best reply to its forecast. When that stops
 * paying it plays the optimal mix, so nothing beats it by much. docs/champion.md has the method and credits the ideas.
 */
export const champion: BotFactory = ({ rules, random }) => {
  const wheel = new Wheel(rules);
  const ensemble = new Ensemble(wheel);
  const bankroll = new Bankroll();
  const caution = new Caution(wheel);
  const drawOptimal = createOptimalDraw(rules, random);
  const followsAdvice = () => bankroll.willing && caution.trustsAdvice;
  let advice = wheel.placeOf(drawOptimal());
  return {
    choose: () => (followsAdvice() ? wheel.signAt(advice) : drawOptimal()),
    observe(ownSign, opponentSign) {
      const own = wheel.placeOf(ownSign);
      const opponent = wheel.placeOf(opponentSign);
      bankroll.settle(wheel.payoff(advice, opponent), followsAdvice() && own === advice);
      caution.observe(advice, opponent);
      ensemble.observe(own, opponent);
      advice = wheel.bestReply(caution.temper(ensemble.chances));
    },
  };
};

// The numbers here were tuned offline; docs/champion.md says on what.

/** For an ensemble of any predictors that follows its best scorer. */
const anyEnsemble: TrackerOptions = {
  clues: [
    ["winnings", 0.65, 0.8],
    ["winnings", 0.88, 0.7],
    ["winnings", 0.96, 0.45],
    ["winnings", 0.998, -0.2],
    ["agreement", 0.85, 0.2],
    ["agreement", 0.998, 0.3],
  ],
  newton: { doubt: 0.2, settling: 0.4 },
  tacticRate: 0.6,
  predictorRate: 1.2,
};

/** For an ensemble of long matches alone. With so few tactics, its way of scoring can be learned almost exactly. */
const matchEnsemble: TrackerOptions = {
  clues: anyEnsemble.clues.map(([merit, retention]) => [merit, retention, retention === 0.88 ? 1 : 0]),
  newton: { doubt: 1.2, settling: 0.27 },
  tacticRate: 0.3,
  predictorRate: 0,
};

/** For an opponent who keeps to one tactic for a while. */
const oneTactic: TrackerOptions = {
  clues: [
    ["agreement", 0.85, 0.9],
    ["agreement", 0.998, 0.6],
  ],
  tacticRate: 0.4,
  predictorRate: 0,
};

/** Several forecasters, each built for one kind of opponent, under a selector that finds the one that fits. */
export class Ensemble {
  readonly #history: History;
  readonly #observers: readonly { update(): void }[];
  readonly #selector: Forecaster;

  constructor(wheel: Wheel) {
    const history = new History(wheel);
    const panel = createPanel(history);
    const allTactics = new Tactics(history, panel.consulted);
    const matchTactics = new Tactics(history, panel.longMatches);
    const habits = panel.theirCounts.map((table) => new CountForecaster(table));
    const specialists = [
      new Tracker(wheel.size, allTactics, anyEnsemble),
      new Tracker(wheel.size, matchTactics, matchEnsemble),
      new Tracker(wheel.size, allTactics, oneTactic),
      new Selector(wheel.size, habits, { retention: 0.998, sharpness: 1 }),
    ];
    const voters = [...specialists.map(({ chances }) => ({ votes: chances })), ...panel.theirCounts];
    const mixer = new Mixer(wheel, voters, { rate: 0.035, retention: 1, start: specialists.map(() => 0.6) });
    const members = [...specialists, mixer, new CountSolver(wheel, panel.ourCounts)];

    this.#history = history;
    this.#observers = [...panel.all, allTactics, matchTactics];
    this.#selector = new Selector(wheel.size, members, { retention: 0.99, sharpness: 0.3 });
  }

  /** The chance of each place being the opponent's next. */
  get chances(): Float64Array {
    return this.#selector.chances;
  }

  observe(own: Place, opponent: Place): void {
    this.#selector.learn(opponent);
    this.#history.add(own, opponent);
    for (const observer of this.#observers) observer.update();
    this.#selector.predict();
  }
}
