// One game at a table: a knockout of duels. Each step is pure, and gives the same object back if it changes nothing.
import type { Random } from "../../engine/random.ts";
import { createOptimalDraw } from "../../engine/rules/mix.ts";
import { cachedPerRules, gain, type Rules, type Sign } from "../../engine/rules/rules.ts";
import type { Terms } from "./protocol.ts";

type Both<Item> = readonly [Item, Item];

export interface DuelRound {
  /** From 1. */
  readonly round: number;
  readonly signs: Both<Sign>;
  /** Each seat's wins and points in the duel, after this round. */
  readonly wins: Both<number>;
  readonly points: Both<number>;
  /** The players whose sign was picked for them. */
  readonly pickedFor: readonly string[];
}

export interface Duel {
  /** Its index among the game's duels. A duel comes after those that feed it, so the last one decides the game. */
  readonly id: number;
  /** 1 for the earliest duels. */
  readonly stage: number;
  /** Who takes each seat: a player by name, or whoever goes on from the duel with that id. */
  readonly from: Both<string | number>;
  /** Set once both are known. */
  readonly players?: Both<string>;
  readonly last?: DuelRound;
  /** Set once it has ended, with whoever goes on: the winner or, in a game that finds a loser, the loser. */
  readonly ending?: { readonly winner: string; readonly goesOn: string; readonly isByLot: boolean };
  /** Each seat's pick in the current round. No other guest may see it. */
  readonly picks: readonly (Sign | undefined)[];
  readonly deadline: number;
  /** How many rounds running have been ties in which both sides were picked for. */
  readonly randomTies: number;
}

export interface Game {
  /** Among the table's games, from 1. */
  readonly number: number;
  readonly players: readonly string[];
  readonly duels: readonly Duel[];
  /** The players who have left it. They are picked for until it ends. */
  readonly resigned: readonly string[];
  /** Everyone who has been picked for in any round. */
  readonly pickedFor: readonly string[];
}

/** What a step needs from outside. */
interface GameContext {
  readonly terms: Terms;
  readonly now: number;
  readonly random: Random;
  /** Whether a player is picked for at once, with no wait for the clock. */
  isPickedForAtOnce(player: string): boolean;
}

/** Under some rules the best pick always ties with itself, so two absent players would never finish. */
const maxRandomTies = 20;

/** The same rules, with every win worth one point. Their optimal mix wins at least as often as it loses. */
export const unweighted = cachedPerRules(
  (rules): Rules => ({ ...rules, wins: rules.wins.map(([winner, verb, loser]) => [winner, verb, loser]) }),
);

export const isLive = (duel: Pick<Duel, "players" | "ending">): boolean =>
  duel.players !== undefined && duel.ending === undefined;

/** The players whose picks a duel is waiting for. */
export const awaitedIn = (duel: Duel, isPickedForAtOnce: GameContext["isPickedForAtOnce"]): string[] =>
  (isLive(duel) && duel.players?.filter((player, seat) => !duel.picks[seat] && !isPickedForAtOnce(player))) || [];

/** Draws the bracket by splitting the players at random into halves, again and again. An odd one out gets a bye. */
export function startGame(number: number, players: readonly string[], context: GameContext): Game {
  const undrawn = [...players];
  const duels: Duel[] = [];
  function draw(size: number, stage: number): string | number {
    if (size === 1) return undrawn.splice(context.random.below(undrawn.length), 1).join();
    const from = [draw(Math.ceil(size / 2), stage - 1), draw(Math.floor(size / 2), stage - 1)] as const;
    duels.push({ id: duels.length, stage, from, picks: [], deadline: 0, randomTies: 0 });
    return duels.length - 1;
  }
  draw(players.length, Math.ceil(Math.log2(players.length)));
  return { number, players, duels: startDuels(duels, context), resigned: [], pickedFor: [] };
}

/** Records a pick, if it is the player's first in that duel's current round. */
export function pick(game: Game, player: string, move: { duel: number; round: number; sign: Sign }): Game {
  const duel = game.duels[move.duel];
  const seat = duel?.players?.indexOf(player) ?? -1;
  if (!duel || seat < 0 || duel.ending || duel.picks[seat] || move.round !== (duel.last?.round ?? 0) + 1) return game;
  const picks = seat === 0 ? [move.sign, duel.picks[1]] : [duel.picks[0], move.sign];
  return { ...game, duels: game.duels.map((other) => (other === duel ? { ...duel, picks } : other)) };
}

/** Plays one round of every duel that has nobody left to wait for, or has run out of time. */
export function playDueRounds(game: Game, context: GameContext): Game {
  const isDue = (duel: Duel) =>
    isLive(duel) && (context.now >= duel.deadline || awaitedIn(duel, context.isPickedForAtOnce).length === 0);
  if (!game.duels.some(isDue)) return game;
  const duels = game.duels.map((duel) => (isDue(duel) ? playRound(duel, context) : duel));
  const pickedFor = new Set([...game.pickedFor, ...duels.flatMap(({ last }) => last?.pickedFor ?? [])]);
  return { ...game, duels: startDuels(duels, context), pickedFor: [...pickedFor] };
}

function playRound(duel: Duel, { terms, now, random }: GameContext): Duel {
  const { players = ["", ""], picks } = duel;
  const { round = 0, wins = [0, 0], points = [0, 0] } = duel.last ?? {};
  const randomSign = () => createOptimalDraw(unweighted(terms.rules), random)();
  const signs = [picks[0] ?? randomSign(), picks[1] ?? randomSign()] as const;
  const gained = gain(terms.rules, ...signs);
  const last: DuelRound = {
    round: round + 1,
    signs,
    wins: [wins[0] + Number(gained > 0), wins[1] + Number(gained < 0)],
    points: [points[0] + Math.max(0, gained), points[1] + Math.max(0, -gained)],
    pickedFor: players.filter((_player, seat) => !picks[seat]),
  };
  const randomTies = gained === 0 && last.pickedFor.length === 2 ? duel.randomTies + 1 : 0;
  const played = { ...duel, last, picks: [], randomTies, deadline: now + 1000 * terms.timeout };
  const isByLot = randomTies === maxRandomTies;
  if (!isByLot && Math.max(...last.points) < terms.firstTo) return played;
  const firstWins = isByLot ? random.below(2) === 0 : gained > 0;
  const [winner, loser] = firstWins ? players : [players[1], players[0]];
  return { ...played, ending: { winner, goesOn: terms.pick === "winner" ? winner : loser, isByLot } };
}

/** Starts each duel whose two players have become known. */
function startDuels(duels: readonly Duel[], { terms, now }: GameContext): Duel[] {
  return duels.map((duel) => {
    if (duel.players) return duel;
    const [first, second] = duel.from.map((from) => (typeof from === "string" ? from : duels[from]?.ending?.goesOn));
    return first && second ? { ...duel, players: [first, second], deadline: now + 1000 * terms.timeout } : duel;
  });
}
