import { type MatchStart, seedLimit } from "../bots/bot.ts";
import { type Departure, type Player, playMatch, type Round, roundsPlayed } from "../engine/match.ts";
import { createRandom } from "../engine/random.ts";
import type { Seat, Sign } from "../engine/rules/rules.ts";
import { type Program, type RunningBot, startBot } from "./entrant.ts";
import { checkpoints, encodeRound, type MatchRecord, replayLimit } from "./match-record.ts";
import { entrantsOf, hasPrograms, identityOf, type Pair, type Plan } from "./plan.ts";

type BotPair = readonly [RunningBot, RunningBot];

/** Starts the pair's bots for one match. Their seeds don't depend on who else is entered, or in what order. */
export function startPair(
  plan: Plan,
  pair: Pair,
  number: number,
  startProgram: (program: Program, start: MatchStart, seat: Seat) => RunningBot,
): BotPair {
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

function requestMove(
  bot: RunningBot,
  onMove: (move: Sign | Departure) => void,
  onError: (error: unknown) => void,
): void {
  if (bot.requestMove) bot.requestMove(onMove);
  else Promise.resolve(bot.choose()).then(onMove, onError);
}

/**
 * `playMatch` asks seat 1 first. This starts both bots thinking at that moment, and waits for both, so that both may fail
 * in one round. It keeps seat 0's answer until that is asked for.
 */
function askedTogether([a, b]: BotPair): [Player, Player] {
  const moves: [Sign | Departure, Sign | Departure] = ["", ""];
  let awaited = 0;
  let onBoth = (_second: Sign | Departure) => {};
  const hearing = (seat: Seat) => (move: Sign | Departure) => {
    moves[seat] = move;
    if (--awaited === 0) onBoth(moves[1]);
  };
  const [hearFirst, hearSecond] = [hearing(0), hearing(1)];
  function askBoth(resolve: typeof onBoth, reject: (error: unknown) => void): void {
    onBoth = resolve;
    awaited = 2;
    requestMove(a, hearFirst, reject);
    requestMove(b, hearSecond, reject);
  }
  return [
    { choose: () => moves[0], observe: (own, opponent) => a.observe?.(own, opponent) },
    { choose: () => new Promise(askBoth), observe: (own, opponent) => b.observe?.(own, opponent) },
  ];
}

/** Plays one match, and closes its bots. */
export async function referee(
  plan: Plan,
  number: number,
  bots: BotPair,
  onRound?: (round: Round) => void,
): Promise<MatchRecord> {
  const { rules, rounds, replays } = plan;
  const players = hasPrograms(plan) ? askedTogether(bots) : bots;
  const checkpointRounds = checkpoints(rounds);
  const leads: number[] = [];
  const replay: string[] = [];
  const { score, points } = await playMatch({
    rules,
    format: { kind: "rounds", rounds },
    players,
    onRound(round) {
      if (roundsPlayed(round.score) === checkpointRounds[leads.length]) leads.push(round.points[0] - round.points[1]);
      if (replays && round.signs && replay.length < replayLimit) replay.push(encodeRound(rules, round.signs));
      onRound?.(round);
    },
  });
  const reports = await Promise.all([bots[0].close(), bots[1].close()]);
  return {
    number,
    sides: [
      { roundsWon: score.wins, ...reports[0] },
      { roundsWon: score.losses, ...reports[1] },
    ],
    leads: checkpointRounds.map((_round, index) => leads[index] ?? points[0] - points[1]),
    replay: replay.join(""),
  };
}
