import { seedLimit } from "../bots/bot.ts";
import { type Departure, playMatch, type Round, roundsPlayed } from "../match.ts";
import { createRandom } from "../random.ts";
import { payoffsOf } from "../rules/rules.ts";
import { type Entrant, type StartProgram, startBot } from "./entrant.ts";
import type { Batch, Pair, Plan } from "./plan.ts";
import { addTotals, checkpoints, noTotals, type Totals } from "./totals.ts";

export async function playBatch(
  plan: Plan,
  { pair, first, count }: Batch,
  startProgram: StartProgram,
): Promise<Totals> {
  const marks = checkpoints(plan.rounds);
  let totals = noTotals;
  for (let match = first; match < first + count; match++) {
    totals = addTotals(totals, await playOne(plan, pair, match, marks, startProgram));
  }
  return totals;
}

async function playOne(
  plan: Plan,
  pair: Pair,
  match: number,
  marks: readonly number[],
  startProgram: StartProgram,
): Promise<Totals> {
  const { rules, rounds } = plan;
  // The seeds depend on nothing but the match's place in the plan, so not on who plays it or when.
  const seeds = createRandom(JSON.stringify([plan.seed, pair, match]));
  const botAt = (place: number) =>
    startBot(plan.entrants[place] as Entrant, { rules, rounds, seed: seeds.below(seedLimit) }, startProgram);
  const [a, b] = [botAt(pair[0]), botAt(pair[1])];

  const curve: number[] = [];
  function onRound({ score, points }: Round): void {
    if (roundsPlayed(score) === marks[curve.length]) curve.push(points[0] - points[1]);
  }
  const { score, points, ending } = await playMatch({
    rules,
    format: { kind: "rounds", rounds },
    players: [a, b],
    onRound,
  });

  const departures: (Departure | undefined)[] = [undefined, undefined];
  if (ending.reason !== "completed") departures[ending.seat] = ending;
  if (departures[1]) {
    // The second seat is asked first. Its opponent earns nothing by a forfeit in a round that it fails too.
    const move = await a.choose();
    if (typeof move === "object") departures[0] = move;
  }
  const lastWords = await Promise.all([a.close(), b.close()]);

  const played = roundsPlayed(score);
  const eachRemaining = Number(Boolean(departures[1])) - Number(Boolean(departures[0]));
  // A forfeited round costs as much as any can, or forfeiting might pay.
  const { highest } = payoffsOf(rules);
  const scoreAt = (round: number) => points[0] - points[1] + eachRemaining * highest * (round - played);
  const result = scoreAt(rounds);
  const awarded = (sign: number) => (eachRemaining === sign ? rounds - played : 0);
  return {
    matches: 1,
    matchesWon: [Number(result > 0), Number(result < 0)],
    roundsWon: [score.wins + awarded(1), score.losses + awarded(-1)],
    returns: result,
    squares: BigInt(result) ** 2n,
    curve: [...curve, ...marks.slice(curve.length).map(scoreAt)],
    forfeits: ([0, 1] as const).flatMap((side) => {
      const reason = departures[side]?.reason;
      return reason ? { side, match, count: 1, reason, round: played + 1, ...lastWords[side] } : [];
    }),
  };
}
