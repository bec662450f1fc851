// Seeded, varied opponents for tuning the champion: the kinds of bot that people write for contests, in the classic game.
import type { BotFactory } from "../src/core/bots/bot.ts";
import { CountTable, recent, relative } from "../src/core/bots/predictors/count-table.ts";
import { History, type Stream, type Whose } from "../src/core/bots/predictors/history.ts";
import { echo, longestMatch, oldestMatch, type Predictor } from "../src/core/bots/predictors/predictor.ts";
import { Wheel } from "../src/core/bots/predictors/wheel.ts";
import { createRandom, type Random } from "../src/core/random.ts";

/** Called before each round but the first, it gives a place on the wheel, or undefined to play at random. */
type Policy = () => number | undefined;
/** `design` draws the bot's settings, once; what it gives starts a match. */
type Kind = (design: Random) => (history: History, chance: Random) => Policy;
type PredictorMaker = (history: History) => Predictor;

const places = [0, 1, 2];
const streams = ["opponent", "own", "both"] as const;
const beat = (place: number, times = 1) => (place + times) % 3;
const some = <Item>(count: number, make: () => Item) => Array.from({ length: count }, make);

/** Undefined when all are equal. Other ties go to the first, as in most people's code. */
function top(weights: ArrayLike<number>): number | undefined {
  const all = Array.from(weights);
  return Math.max(...all) - Math.min(...all) < 1e-9 ? undefined : all.indexOf(Math.max(...all));
}

function draw(weights: readonly number[], chance: Random): number | undefined {
  let left = chance.fraction() * weights.reduce((sum, weight) => sum + weight);
  const place = weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
  return place < 0 ? undefined : place;
}

function table(design: Random, target: Whose, orders = [0, 1, 1, 2, 2, 3]): (history: History) => CountTable {
  const [stream, order] = [design.pick([target, ...streams]), design.pick(orders)];
  const [retention, isRelative] = [design.pick([1, 1, 1, 0.99, 0.95, 0.9, 0.8]), design.below(6) === 0];
  return (history) => {
    const context = isRelative ? relative(history, stream, order, target) : recent(history, stream, order);
    return new CountTable(history, { target, context, retention });
  };
}

/** One way of matching, for any side and stream. */
function matching(design: Random): (target: Whose, stream: Stream) => PredictorMaker {
  const [limit, takesOldest] = [design.pick([2, 3, 5, 8, 12, 20, 30]), design.below(8) === 0];
  return (target, stream) => (history) =>
    takesOldest ? oldestMatch(history, target, stream) : longestMatch(history, target, stream, limit);
}

/** Adds up a few tables of its opponent's signs, and leaves the choice to `respond`. */
const counting =
  (respond: (design: Random) => (counts: number[], chance: Random) => number | undefined): Kind =>
  (design) => {
    const makers = some(design.pick([1, 1, 1, 2, 3]), () => table(design, "opponent"));
    const choose = respond(design);
    return (history, chance) => {
      const tables = makers.map((make) => make(history));
      return () => {
        for (const table of tables) table.update();
        const count = (place: number) => tables.reduce((sum, table) => sum + table.lead(place) + table.visits / 3, 0);
        return choose(places.map(count), chance);
      };
    };
  };

const answering = (place: number | undefined) => (place === undefined ? undefined : beat(place));

/** Scores every predictor at every level of second-guessing, and leaves the choice to `respond`. */
const scoring =
  (respond: (design: Random) => (scores: number[], plays: number[], chance: Random) => number | undefined): Kind =>
  (design) => {
    const sides = ["opponent", "own"] as const;
    const match = matching(design);
    const core = design.below(4) ? streams.flatMap((stream) => sides.map((side) => match(side, stream))) : [];
    const extra = (): PredictorMaker => {
      const [side, age] = [design.pick(sides), design.pick([1, 1, 2])];
      return design.pick([
        table(design, side),
        matching(design)(side, design.pick(streams)),
        (history) => echo(history, side, age),
      ]);
    };
    const makers = [...core, ...some(design.pick([2, 2, 4, 8]) - (core.length ? 2 : 0), extra)];
    const [retention, tieCost] = [design.pick([0.7, 0.8, 0.9, 0.9, 0.95, 0.98, 1]), design.pick([0, 0, 0.3, 1])];
    const [dropsOnLoss, choose] = [design.below(5) === 0, respond(design)];
    return (history, chance) => {
      const predictors = makers.map((make) => make(history));
      let plays = some(3 * makers.length, () => chance.below(3));
      let scores = plays.map(() => 0);
      return () => {
        scores = plays.map((play, index) => {
          const payoff = history.wheel.payoff(play, history.opponent.ago(1));
          return dropsOnLoss && payoff < 0 ? 0 : retention * (scores[index] ?? 0) + (payoff || -tieCost);
        });
        plays = predictors.flatMap((predictor) => {
          predictor.update();
          const expected = top(predictor.votes) ?? chance.below(3);
          return places.map((level) => beat(expected, level));
        });
        return choose(scores, plays, chance);
      };
    };
  };

/** Follows its best scorer, if that is good enough. */
const ensemble = scoring((design) => {
  const least = design.pick([-99, -99, -99, 1, 3]);
  return (scores, plays) => (Math.max(...scores) > least ? plays[top(scores) ?? 0] : undefined);
});

const kinds = {
  /** Answers the commonest sign, or the odds as a whole. */
  greedy: counting((design) =>
    design.below(2)
      ? (counts) => answering(top(counts))
      : (counts) => top(places.map((place) => (counts[beat(place, 2)] ?? 0) - (counts[beat(place)] ?? 0))),
  ),
  /** Its odds follow what has been played. */
  proportional: counting((design) => {
    const [power, prior] = [design.pick([1, 1, 1, 2]), design.pick([0, 0.3, 1])];
    return (counts, chance) =>
      answering(
        draw(
          counts.map((count) => (count + prior) ** power),
          chance,
        ),
      );
  }),
  /** Plays at random until one sign stands out. */
  wary: counting((design) => {
    const [share, least] = [design.pick([0.4, 0.45, 0.5, 0.6]), design.pick([2, 3, 5])];
    return (counts) => {
      const most = Math.max(...counts);
      return most >= least && most > share * counts.reduce((sum, count) => sum + count)
        ? answering(top(counts))
        : undefined;
    };
  }),
  /** Answers one history match. */
  matcher(design) {
    const make = matching(design)("opponent", design.pick(streams));
    return (history) => {
      const predictor = make(history);
      return () => {
        predictor.update();
        return answering(top(predictor.votes));
      };
    };
  },
  ensemble,
  /** Runs several ensembles, and follows the one that has been winning. */
  layered(design) {
    const starts = some(design.pick([2, 3, 4]), () => ensemble(design));
    const retention = design.pick([0.9, 0.95, 0.99, 1]);
    return (history, chance) => {
      const members = starts.map((start) => ({ policy: start(history, chance), play: chance.below(3), score: 0 }));
      return () => {
        for (const member of members) {
          member.score = retention * member.score + history.wheel.payoff(member.play, history.opponent.ago(1));
          member.play = member.policy() ?? chance.below(3);
        }
        return members[top(members.map(({ score }) => score)) ?? 0]?.play;
      };
    };
  },
  /** Lets its scorers vote, or draws one by its score. */
  voter: scoring((design) => {
    const [power, isDrawn] = [design.pick([1, 2, 3]), design.below(3) === 0];
    return (scores, plays, chance) => {
      const votes = [0, 0, 0];
      for (const [index, play] of plays.entries())
        votes[play] = (votes[play] ?? 0) + Math.max(0, scores[index] ?? 0) ** power;
      return isDrawn ? draw(votes, chance) : top(votes);
    };
  }),
  /** Ignores its opponent, and repeats or avoids what it has played itself. */
  habitual(design) {
    const [make, shift, strength] = [
      table(design, "own", [0, 0, 1, 2]),
      design.below(4),
      0.3 + 0.6 * design.fraction(),
    ];
    return (history, chance) => {
      const own = make(history);
      return () => {
        own.update();
        if (chance.fraction() > strength) return undefined;
        return shift < 2 ? top(own.votes.map((vote) => -vote)) : beat(history.own.ago(1), shift);
      };
    };
  },
} satisfies Record<string, Kind>;

/** The bot by this name, which is its kind, a space and any seed. Some add noise, and some give up and play at random once they are far behind. */
export function sparringBot(name: string): BotFactory {
  const design = createRandom(name);
  const start = kinds[name.split(" ")[0] as keyof typeof kinds](design);
  const [noise, patience] = [design.pick([0, 0, 0, 0, 0, 0.1, 0.3]), design.pick([1000, 1000, 1000, 1000, 1000, 40])];
  return ({ rules, random }) => {
    const history = new History(new Wheel(rules));
    const { wheel } = history;
    const policy = start(history, random);
    let [next, score] = [random.below(3), 0];
    return {
      choose: () => wheel.signAt(next),
      observe(own, opponent) {
        history.add(wheel.placeOf(own), wheel.placeOf(opponent));
        score += wheel.payoff(history.own.ago(1), history.opponent.ago(1));
        const chosen = policy();
        next = chosen === undefined || random.fraction() < noise || score < -patience ? random.below(3) : chosen;
      },
    };
  };
}

/** Ensembles come twice as often, as they do in contests. */
const mixOfKinds = [...Object.keys(kinds), "ensemble", "voter"];

/** A field with every kind in turn. */
export const sparringNames = (seed: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${mixOfKinds[index % mixOfKinds.length]} ${seed} ${index}`);
