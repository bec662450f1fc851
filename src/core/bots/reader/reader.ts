import { habitPointingTo } from "../../habits/detect.ts";
import { type Reading, type Situation, situationAfter } from "../../habits/habit.ts";
import { Tally } from "../../habits/tally.ts";
import type { Sign } from "../../rules/rules.ts";
import type { Bot, BotSetup } from "../bot.ts";
import { History } from "../predictors/history.ts";
import { Mixer } from "../predictors/mixer.ts";
import { type Place, Wheel } from "../predictors/wheel.ts";
import { createPanel, type Panel } from "./panel.ts";
import fitted from "./weights.json" with { type: "json" };

/** For each predictor, how far its vote supports that same sign, one that beats it, and one that it beats. */
export type Weights = Readonly<Record<keyof Panel, readonly (readonly number[])[]>>;

/** Noise on each reply's expected gain. It settles near-ties by chance, so that no opening can be learned by heart. */
const wobble = 0.1;
/** How far above an even share people in general must favour a sign before the reader cites them. */
const clearPreference = 1.1;

/**
 * Predicts people. It starts from weights fitted on recorded human games and adjusts them to this player.
 * Only play that is truly random holds it to a draw for long.
 */
export class Reader implements Bot {
  readonly #setup: BotSetup;
  readonly #history: History;
  readonly #panel: Panel;
  readonly #thisPlayer: Mixer;
  readonly #people: Mixer;
  readonly #tally: Tally;
  #situation: Situation = {};

  constructor(setup: BotSetup, weights: Weights = fitted) {
    const wheel = new Wheel(setup.rules);
    this.#setup = setup;
    this.#history = new History(wheel);
    this.#panel = createPanel(this.#history);
    this.#thisPlayer = new Mixer(wheel, this.#panel.all, {
      rate: 0.01,
      retention: 0.99,
      start: onWheel(wheel, weights.all),
    });
    this.#people = new Mixer(wheel, this.#panel.general, {
      rate: 0,
      retention: 1,
      start: onWheel(wheel, weights.general),
    });
    this.#tally = new Tally(setup.rules);
    this.#thisPlayer.predict();
  }

  choose(): Sign {
    const { wheel } = this.#history;
    const gains = this.#places().map(
      (reply) => wheel.expectedPayoff(reply, this.#thisPlayer.chances) + wobble * this.#setup.random.fraction(),
    );
    return wheel.signAt(gains.indexOf(Math.max(...gains)));
  }

  observe(own: Sign, opponent: Sign): void {
    const { wheel } = this.#history;
    this.#tally.add(this.#situation, opponent);
    this.#situation = situationAfter(this.#setup.rules, this.#situation, opponent, own);
    this.#history.add(wheel.placeOf(own), wheel.placeOf(opponent));
    this.#thisPlayer.learn(wheel.placeOf(opponent));
    for (const predictor of this.#panel.all) predictor.update();
    this.#thisPlayer.predict();
  }

  /** Learns from an earlier game, given as the player's sign and then the computer's for each round. */
  recall(game: readonly (readonly [Sign, Sign])[]): void {
    for (const [played, faced] of game) this.observe(faced, played);
    this.#situation = {};
  }

  /** Why it has just chosen `move`. The expected sign is the likeliest of those that the move beats. */
  explain(move: Sign): Reading {
    const { wheel } = this.#history;
    const { chances } = this.#thisPlayer;
    const place = this.#places()
      .filter((other) => wheel.payoff(wheel.placeOf(move), other) === 1)
      .reduce((best, other) => ((chances[other] ?? 0) > (chances[best] ?? 0) ? other : best));
    const expected = wheel.signAt(place);

    const habit = habitPointingTo(this.#tally, this.#situation, expected);
    if (habit) return { expected, basis: "habit", habit };
    this.#people.predict();
    const usual = Math.max(...this.#people.chances);
    const peopleAgree = this.#people.chances[place] === usual && usual * wheel.size >= clearPreference;
    return { expected, basis: peopleAgree ? "people" : "guess" };
  }

  #places(): Place[] {
    return this.#setup.rules.signs.map((_sign, place) => place);
  }
}

/** Lays weights out for a mixer. On a larger wheel, every step that wins shares one weight, as does every one that loses. */
function onWheel(wheel: Wheel, weights: Weights["all"]): number[] {
  return Array.from({ length: wheel.size }, (_, steps) =>
    weights.map((row) => row.at(wheel.payoff(steps, 0)) ?? 0),
  ).flat();
}
