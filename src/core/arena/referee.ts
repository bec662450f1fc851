import { type Start, seedLimit } from "../bots/bot.ts";
import { type Player, playMatch, type Round, roundsPlayed } from "../match.ts";
import { createRandom } from "../random.ts";
import type { Seat } from "../rules/rules.ts";
import { type Program, type RunningBot, startBot } from "./entrant.ts";
import { entrantsOf, hasPrograms, identityOf, type Pair, type Plan } from "./plan.ts";
import { checkpoints, encodeRound, type MatchRecord, replayLimit } from "./record.ts";

export type Seats = readonly [RunningBot, RunningBot];

/** The pair's bots for one match. Their seeds don't depend on who else is entered, or in what order. */
export function seatBots(
  plan: Plan,
  pair: Pair,
  number: number,
  startProgram: (program: Program, start: Start, seat: Seat) => RunningBot,
): Seats {
  const { rules, rounds } = plan;
  const entrants = entrantsOf(plan, pair);
  const { labels, isReversed } = identityOf(plan, pair);
  const random = createRandom(JSON.stringify([plan.seed, labels, number]));
  const seeds = [random.below(seedLimit), random.below(seedLimit)];
  if (isReversed) seeds.reverse();
  const botAt = (seat: Seat) => {
    const start = { rules, rounds, seed: seeds[seat] ?? 0 };
    return startBot(entrants[seat], start, (program) => startProgram(program, start, seat));
  };
  return [botAt(0), botAt(1)];
}

/** Both are asked before either is awaited, so that two programs think at once, and both may fail in one round. */
function askedTogether([a, b]: Seats): [Player, Player] {
  let firstMove: ReturnType<Player["choose"]> = "";
  function askBoth() {
    firstMove = a.choose();
    return b.choose();
  }
  return [
    { choose: () => firstMove, observe: (own, opponent) => a.observe?.(own, opponent) },
    { choose: askBoth, observe: (own, opponent) => b.observe?.(own, opponent) },
  ];
}

/** Plays one match, and closes its bots. */
export async function referee(
  plan: Plan,
  number: number,
  seats: Seats,
  onRound?: (round: Round) => void,
): Promise<MatchRecord> {
  const { rules, rounds, replays } = plan;
  const together = hasPrograms(plan) ? askedTogether(seats) : undefined;
  const marks = checkpoints(rounds);
  const leads: number[] = [];
  const replay: string[] = [];
  const { score, points } = await playMatch({
    rules,
    format: { kind: "rounds", rounds },
    players: together ?? seats,
    onRound(round) {
      if (roundsPlayed(round.score) === marks[leads.length]) leads.push(round.points[0] - round.points[1]);
      if (replays && round.signs && replay.length < replayLimit) replay.push(encodeRound(rules, round.signs));
      onRound?.(round);
    },
  });
  // If the second seat failed, the first one's move in that round is still to come.
  await together?.[0].choose();
  const lastWords = await Promise.all([seats[0].close(), seats[1].close()]);
  return {
    number,
    sides: [
      { roundsWon: score.wins, ...lastWords[0] },
      { roundsWon: score.losses, ...lastWords[1] },
    ],
    leads: marks.map((_mark, index) => leads[index] ?? points[0] - points[1]),
    replay: replay.join(""),
  };
}
