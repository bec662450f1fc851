import { habitPointingTo } from "../../habits/detect.ts";
import type { Habit, Reading, Situation } from "../../habits/habit.ts";
import { Tally } from "../../habits/tally.ts";
import { hunchPointingTo } from "../../habits/tell.ts";
import { createOptimalDraw } from "../../rules/mix.ts";
import { payoffsOf, type Sign } from "../../rules/rules.ts";
import type { Bot, BotSetup } from "../bot.ts";
import { Caution } from "../predictors/caution.ts";
import { History } from "../predictors/history.ts";
import { Mixer } from "../predictors/mixer.ts";
import { type Place, Wheel } from "../predictors/wheel.ts";
import { createPanel, type Panel } from "./panel.ts";
import fitted from "./weights.json" with { type: "json" };

/** For each predictor, how far its vote supports that same sign, one that beats it, and one that it beats. */
export type Weights = Readonly<Record<keyof Panel, readonly (readonly number[])[]>>;

/** Noise on each reply's expected gain, in points. It settles near-ties by chance, so that no opening can be learned by heart. */
const wobble = 0.1;
/** How far above an even share people in general must favour a sign before the reader cites them. */
const clearPreference = 1.1;

/**
 * Predicts people. It starts from weights fitted on recorded human games and adjusts them to this player.
 * Only the optimal mix, played truly at random, holds it to a draw for long.
 */
export class Reader<S extends Sign = Sign> implements Bot<S> {
  readonly #history: History;
  readonly #panel: Panel;
  readonly #thisPlayer: Mixer;
  readonly #people: Mixer;
  readonly #tally: Tally;
  readonly #caution: Caution;
  readonly #drawOptimal: () => Sign;
  readonly #noise: () => number;
  #chances: Float64Array;
  #situation: Situation = {};

  constructor(setup: BotSetup<S>, weights: Weights = fitted) {
    const { rules, random } = setup as unknown as BotSetup;
    const wheel = new Wheel(rules);
    this.#history = new History(wheel);
    this.#panel = createPanel(this.#history);
    this.#thisPlayer = new Mixer(wheel, this.#panel.all, {
      rate: 0.01,
      retention: 0.99,
      start: byLevel(wheel, weights.all),
    });
    this.#people = new Mixer(wheel, this.#panel.general, {
      rate: 0,
      retention: 1,
      start: byLevel(wheel, weights.general),
    });
    this.#tally = new Tally(rules);
    this.#caution = new Caution(wheel);
    this.#drawOptimal = createOptimalDraw(rules, random);
    const point = 1 / payoffsOf(rules).highest;
    this.#noise = () => wobble * point * random.fraction();
    this.#chances = this.#forecast();
  }

  /** The sign that it most expects next. */
  get likeliest(): S {
    return this.#history.wheel.signAt(this.#chances.indexOf(Math.max(...this.#chances))) as S;
  }

  choose(): S {
    const { wheel } = this.#history;
    return (
      this.#caution.trustsAdvice ? wheel.signAt(wheel.bestReply(this.#chances, this.#noise)) : this.#drawOptimal()
    ) as S;
  }

  observe(own: S, opponent: S): void {
    const { wheel } = this.#history;
    const played = wheel.placeOf(opponent);
    this.#situation = this.#tally.add(this.#situation, opponent, own);
    this.#caution.observe(wheel.bestReply(this.#chances), played);
    this.#history.add(wheel.placeOf(own), played);
    this.#thisPlayer.learn(played);
    for (const predictor of this.#panel.all) predictor.update();
    this.#chances = this.#forecast();
  }

  /** Learns from an earlier game, given as the player's sign and then the computer's for each round. */
  recall(game: readonly (readonly [S, S])[]): void {
    for (const [played, faced] of game) this.observe(faced, played);
    this.#situation = {};
  }

  /** Why it has just chosen `move`. The expected sign is the likeliest of those that the move beats, or else ties. */
  explain(move: S): Reading<S> {
    const { wheel } = this.#history;
    const chances = this.#chances;
    const outcome = (other: Place) => Math.sign(wheel.payoff(wheel.placeOf(move), other));
    const place = [...chances.keys()].reduce((best, other) =>
      (outcome(other) - outcome(best) || (chances[other] ?? 0) - (chances[best] ?? 0)) > 0 ? other : best,
    );
    const expected = wheel.signAt(place) as S;
    if (!this.#caution.trustsAdvice) return { expected, basis: "guess" };

    const habit = habitPointingTo(this.#tally, this.#situation, expected);
    if (habit) return { expected, basis: "habit", habit: habit as Habit<S> };
    const hunch = hunchPointingTo(this.#tally, this.#situation, expected) as Habit<S> | undefined;
    return { expected, basis: this.#peopleFavour(place) ? "people" : "guess", ...(hunch && { hunch }) };
  }

  /** The recordings are of the classic game, and say nothing of rules that aren't shaped like it. */
  #peopleFavour(place: Place): boolean {
    const { isSymmetric, size } = this.#history.wheel;
    if (!isSymmetric) return false;
    this.#people.predict();
    const usual = Math.max(...this.#people.chances);
    return this.#people.chances[place] === usual && usual * size >= clearPreference;
  }

  #forecast(): Float64Array {
    this.#thisPlayer.predict();
    return this.#caution.temper(this.#thisPlayer.chances);
  }
}

/** Lays weights out for a mixer. Odd levels beat the sign that they answer, and even ones lose to it. */
function byLevel(wheel: Wheel, weights: Weights["all"]): number[] {
  return wheel.levels.flatMap((_answers, level) => weights.map((row) => row[level && 2 - (level % 2)] ?? 0));
}
