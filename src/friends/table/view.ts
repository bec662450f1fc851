// What each guest is shown of a table. Every field is copied by name, so nothing new in the state is public by accident.
import type { Sign } from "../../engine/rules/rules.ts";
import { awaitedIn, type Game, isLive, type PublicDuel } from "./game.ts";
import { type CloseReason, limits, type Terms } from "./protocol.ts";
import type { Person, Result, Table } from "./table.ts";
import { isHere, isInPlay, isPickedForAtOnce, isPlayer, mayRemove, nextGame, runsTable } from "./table.ts";

export interface DuelView extends PublicDuel {
  /** Those whose pick it is waiting for, and how long they had left when the view was sent. */
  readonly awaited: readonly string[];
  readonly millisecondsLeft?: number;
}

export interface GameView extends Omit<Game, "duels"> {
  readonly phase: "duels" | "over";
  readonly duels: readonly DuelView[];
}

export interface PersonView extends Pick<Person, "name" | "watches" | "ready"> {
  readonly here: boolean;
  /** Whether they are one of the latest game's players. */
  readonly isPlayer: boolean;
}

/** The people at a table, and the game that they are to play next. */
export interface Company extends Pick<Table, "tally"> {
  readonly people: readonly PersonView[];
  /** Null once they have left. */
  readonly opener: string | null;
  readonly next: ReturnType<typeof nextGame>;
}

/** The part of a view that is for one guest alone. */
export interface OwnView extends PersonView {
  /** Their own pick in the current round. */
  readonly pick?: Sign;
  /** Whether they came after the latest game had begun. */
  readonly isLate: boolean;
  readonly runsTable: boolean;
  /** The people whom they may remove. */
  readonly removable: readonly string[];
  /** The latest game's result, once it has one, after any earlier ones that they may have missed. */
  readonly results: readonly Result[];
}

export interface View {
  readonly company: Company;
  readonly game?: GameView;
  readonly own: OwnView;
}

/** Gives the function that makes each guest's view. The parts that all guests share are made only once. */
export function viewsOf(table: Table, now: number): (viewer: Person) => View {
  const { people, tally, game } = table;
  const opener = people.find(({ token }) => token === table.openerToken)?.name ?? null;
  const company = { people: people.map((person) => personView(table, person)), opener, tally, next: nextGame(table) };
  const sharedGame = game && gameView(table, game, now);
  return (viewer) => {
    const { name } = viewer;
    const person = personView(table, viewer);
    const duel = game?.duels.find((one) => person.isPlayer && isLive(one) && one.players?.includes(name));
    const own = {
      ...person,
      pick: duel?.picks[duel.players?.[0] === name ? 0 : 1],
      isLate: viewer.firstGame > (game?.number ?? 0),
      runsTable: runsTable(table, viewer),
      removable: people.filter((other) => mayRemove(table, viewer, other)).map((other) => other.name),
      results: table.results.filter(({ number }) => number > viewer.resultRead || number === game?.number),
    };
    return { company, game: sharedGame, own };
  };
}

function personView(table: Table, person: Person): PersonView {
  const { name, watches, ready } = person;
  return { name, watches, ready, here: isHere(person), isPlayer: isPlayer(table, person) };
}

function gameView(table: Table, game: Game, now: number): GameView {
  const duels = game.duels.map((duel): DuelView => {
    const { id, stage, from, players, last, ending } = duel;
    const awaited = awaitedIn(duel, (player) => isPickedForAtOnce(table, player));
    const millisecondsLeft = isLive(duel) ? duel.deadline - now : undefined;
    return { id, stage, from, players, last, ending, awaited, millisecondsLeft };
  });
  const { number, players, resigned, pickedFor } = game;
  return { number, players, resigned, pickedFor, duels, phase: isInPlay(table) ? "duels" : "over" };
}

/** What anyone with the link is told before they give a name. */
export function previewOf(table: Table) {
  const { terms, people, openerToken } = table;
  const players = people.filter((person) => !person.watches && (isHere(person) || isPlayer(table, person)));
  return {
    question: terms.question,
    opener: people.find(({ token }) => token === openerToken)?.name,
    isFull: players.length >= (terms.players ?? limits.players),
    inPlay: isInPlay(table),
  };
}

export type Preview = ReturnType<typeof previewOf>;

/** Each message from the host has one or more of these fields. The parts of a view are sent only when they change. */
export interface FromHost extends Partial<View> {
  /** `link` is the one to pass on, if the one that the guest came by might not work for others. */
  readonly welcome?: { readonly terms: Terms; readonly link?: string };
  readonly ping?: true;
  readonly closed?: CloseReason;
}
