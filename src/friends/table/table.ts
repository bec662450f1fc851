// A table's state, and the questions that the referee and the views both ask of it.
import type { Game } from "./game.ts";
import { limits, type Terms } from "./protocol.ts";

export interface Person {
  readonly token: string;
  readonly name: string;
  readonly watches: boolean;
  /** Whether they have asked for the next game. */
  readonly ready: boolean;
  /** The number of the first game to begin after they came. */
  readonly firstGame: number;
  /** Undefined while they are here. */
  readonly awaySince?: number;
  /** Whether they were picked for while away, and haven't been back since. */
  readonly isPickedForAtOnce?: boolean;
  /** The number of the last game whose result reached their device. */
  readonly resultDelivered: number;
  /** What `resultDelivered` was when they last did anything. They may have slept through any later result. */
  readonly resultRead: number;
}

export interface Result {
  /** The game's number. */
  readonly number: number;
  readonly players: readonly string[];
  /** The winner or the loser, as the terms say. */
  readonly result: string;
  readonly pickedFor: readonly string[];
  readonly isByLot: boolean;
  /** Whether the host was stopped, and so picked for everyone to finish it. */
  readonly isCutShort: boolean;
}

export interface Table {
  readonly terms: Terms;
  readonly openerToken: string;
  /** Whether the opener has left, or been away for a whole timeout. */
  readonly isOpenerGone: boolean;
  /** The token of whoever has the opener's rights while the opener is gone: the first to come of those who are here. */
  readonly standInToken?: string;
  /** The first tokens to come, in order. Being removed and coming back changes nobody's place in it. */
  readonly arrivals: readonly string[];
  readonly isStartAsked: boolean;
  /** In order of arrival. */
  readonly people: readonly Person[];
  /** Those of the people who were removed, and must stay out. */
  readonly bannedTokens: readonly string[];
  /** The game being played, or else the last one. */
  readonly game?: Game;
  /** The last few, oldest first. */
  readonly results: readonly Result[];
  /** How many games each player has won or, where a loser is wanted, lost. */
  readonly tally: readonly (readonly [name: string, games: number])[];
}

export const gamesFinished = ({ results }: Table): number => results.at(-1)?.number ?? 0;

export const isInPlay = (table: Table): boolean => (table.game?.number ?? 0) > gamesFinished(table);

export const isHere = ({ awaySince }: Person): boolean => awaySince === undefined;

/** Whether they are one of the latest game's players. Someone who took a player's name afterwards isn't. */
export const isPlayer = ({ game }: Table, { name, firstGame }: Person): boolean =>
  game !== undefined && firstGame <= game.number && game.players.includes(name);

/** Whether a player is picked for at once: they have left the game, or were picked for and are still away. */
export const isPickedForAtOnce = ({ game, people }: Table, player: string): boolean =>
  game?.resigned.includes(player) || people.some((person) => person.isPickedForAtOnce && person.name === player);

/** The game that would start now. If seats are short, the last game's players come first, then those who are here. */
export function nextGame(table: Table) {
  const { players: wanted } = table.terms;
  const rank = (person: Person) => 2 * Number(isPlayer(table, person)) + Number(isHere(person));
  const queue = table.people.filter(({ watches }) => !watches).sort((a, b) => rank(b) - rank(a));
  const seated = queue.slice(0, wanted ?? limits.players);
  const undecided = seated.filter(({ ready }) => !ready).map(({ name }) => name);
  const isRematch = seated.some((person) => isPlayer(table, person));
  const fillsUp = !isRematch && wanted !== undefined;
  const missing = Math.max(0, fillsUp ? wanted - seated.filter(isHere).length : 2 - seated.length);
  return {
    players: seated.map(({ name }) => name),
    /** The players who haven't asked for it. */
    undecided,
    /** How many more people it is waiting for. */
    missing,
    isRematch,
    /** Whether it starts with nobody saying "start". */
    isDue: (isRematch || fillsUp) && missing === 0 && undecided.length === 0,
  };
}

/** Whether they may start a game: the opener may, and anyone once the opener is gone. */
export const runsTable = (table: Table, { token }: Person): boolean =>
  table.isOpenerGone || token === table.openerToken;

/** The opener may remove anyone. Once they are gone their stand-in may, and anyone may remove those who are away. */
export function mayRemove(table: Table, remover: Person, target: Person): boolean {
  const hasPower = table.isOpenerGone
    ? !isHere(target) || (remover.token === table.standInToken && target.token !== table.openerToken)
    : remover.token === table.openerToken;
  return hasPower && remover !== target && !(isInPlay(table) && isPlayer(table, target));
}
