import type { BotSetup } from "../../bots/bot.ts";
import { countGame, HabitCounts } from "../../bots/habits/counts.ts";
import { type Habit, type Reading, type Situation, signsExpected } from "../../bots/habits/habit.ts";
import type { Tell } from "../../bots/habits/tell.ts";
import { Reader } from "../../bots/reader/reader.ts";
import { createRandom } from "../../engine/random.ts";
import { optimalMix } from "../../engine/rules/mix.ts";
import { judge, type Rules, type Sign } from "../../engine/rules/rules.ts";
import type { Opponent, PastGame } from "../solo.ts";
import { type Belief, believe, lastTell } from "./belief.ts";

/** A round, as the owl saw it. */
interface Watched {
  readonly expected: Sign;
  readonly played: Sign;
  /** Whether its tell, as it now stands, points to the sign that it expected, and to no other. */
  readonly followedTell: boolean;
  /** How many guesses in a row it had got right before this round. */
  readonly runBefore: number;
  /** How many rounds in a row the player has now won. */
  readonly playersRun: number;
}

/** The `reader` bot, as a person meets it. It plays just the same, and also keeps track of what it believes. */
export class Owl implements Opponent {
  readonly rules: Rules;
  readonly #reader: Reader;
  readonly #counts: HabitCounts;
  readonly #remembered: HabitCounts;
  readonly #past: PastGame[] = [];
  #lastTell: Tell | null | undefined;
  #belief: Belief | undefined;
  #situation: Situation = {};
  #last: (Omit<Watched, "followedTell"> & { situation: Situation }) | undefined;
  #guessed = 0;
  #run = 0;

  constructor(setup: BotSetup) {
    this.rules = setup.rules;
    this.#reader = new Reader(setup);
    this.#counts = new HabitCounts(setup.rules);
    this.#remembered = new HabitCounts(setup.rules);
  }

  /** How many rounds of earlier games it remembers. */
  get earlierRounds(): number {
    return this.#remembered.rounds - this.#counts.rounds;
  }

  /** What it believes, with the latest round counted. It is only worked out when someone asks. */
  get belief(): Belief {
    this.#belief ??= this.#believe();
    return this.#belief;
  }

  /** Undefined before the first round. */
  get lastRound(): Watched | undefined {
    if (!this.#last) return undefined;
    const { situation, ...round } = this.#last;
    const { tell } = this.belief;
    const signs = tell && appliesIn(situation, tell) ? signsExpected(this.rules, tell, situation) : [];
    return { ...round, followedTell: signs.length === 1 && signs[0] === round.expected };
  }

  choose(): Sign {
    return this.#reader.choose();
  }

  explain(move: Sign): Reading {
    return this.#reader.explain(move);
  }

  /** Call for each earlier game, oldest first, before this game's first round. */
  recall(game: PastGame): void {
    this.#reader.recall(game);
    this.#remembered.addGame(game);
    this.#past.push(game);
  }

  observe(own: Sign, played: Sign): void {
    const situation = this.#situation;
    const expected = this.#reader.answeredBy(own);
    const playersRun = judge(this.rules, played, own) === 1 ? (this.#last?.playersRun ?? 0) + 1 : 0;
    this.#last = { situation, expected, played, runBefore: this.#run, playersRun };
    this.#run = expected === played ? this.#run + 1 : 0;
    if (expected === played) this.#guessed++;
    this.#reader.observe(own, played);
    this.#remembered.add(situation, played, own);
    this.#situation = this.#counts.add(situation, played, own);
    this.#belief = undefined;
  }

  #believe(): Belief {
    const { rounds } = this.#counts;
    const byChance = Math.round(rounds * Math.max(...Object.values(optimalMix(this.rules))));
    if (this.#lastTell === undefined) this.#lastTell = lastTell(this.rules, this.#past);
    const belief = believe(this.#counts, this.#lastTell, this.earlierRounds > 0 ? this.#remembered : undefined);
    return { ...belief, guesses: { right: this.#guessed, of: rounds, byChance } };
  }
}

/** What the owl believes after a game that it played, or only watched. */
export function beliefAfter(rules: Rules, opponent: string, moves: PastGame, past: readonly PastGame[]): Belief {
  if (opponent !== "reader") return believe(countGame(rules, moves), lastTell(rules, past));
  const owl = new Owl({ rules, rounds: 0, random: createRandom() });
  for (const game of past) owl.recall(game);
  for (const [person, computer] of moves) owl.observe(computer, person);
  return owl.belief;
}

function appliesIn(situation: Situation, { after }: Habit): boolean {
  const fields = Object.keys(after) as (keyof Situation)[];
  return fields.every((field) => situation[field] === after[field]);
}
