// What each guest is shown of a table. Every field is copied by name, so nothing new in the state is public by accident.
import { awaitedIn, type Duel, type Game, isLive } from "./game.ts";
import { type CloseReason, limits, type Terms } from "./protocol.ts";
import type { Person, Table } from "./table.ts";
import { isHere, isInPlay, isPickedForAtOnce, isPlayer, mayRemove, nextGame, runsTable } from "./table.ts";

export type DuelView = ReturnType<typeof duelView>;
export type GameView = ReturnType<typeof gameView>;
export type PersonView = ReturnType<typeof personView>;
export type Company = ReturnType<typeof companyView>;
export type OwnView = ReturnType<typeof ownView>;
export type Preview = ReturnType<typeof previewOf>;

export interface View {
  readonly company: Company;
  readonly game?: GameView;
  readonly own: OwnView;
}

/** Gives the function that makes each guest's view. The parts that all guests share are made only once. */
export function viewsOf(table: Table, now: number): (viewer: Person) => View {
  const company = companyView(table);
  const game = table.game && gameView(table, table.game, now);
  return (viewer) => ({ company, game, own: ownView(table, viewer) });
}

/** Undefined once they have left. */
const openerOf = ({ people, openerToken }: Table) => people.find(({ token }) => token === openerToken)?.name;

/** The people at a table, and the game that they are to play next. */
function companyView(table: Table) {
  const people = table.people.map((person) => personView(table, person));
  return { people, opener: openerOf(table) ?? null, tally: table.tally, next: nextGame(table) };
}

function personView(table: Table, person: Person) {
  const { name, watches, ready } = person;
  return { name, watches, ready, here: isHere(person), isPlayer: isPlayer(table, person) };
}

/** The part of a view that is for one guest alone. */
function ownView(table: Table, viewer: Person) {
  const { game, people, results } = table;
  const person = personView(table, viewer);
  const duel = game?.duels.find((one) => person.isPlayer && isLive(one) && one.players?.includes(viewer.name));
  return {
    ...person,
    /** Their own pick in the current round. */
    pick: duel?.picks[duel.players?.[0] === viewer.name ? 0 : 1],
    /** Whether they came after the latest game had begun. */
    isLate: viewer.firstGame > (game?.number ?? 0),
    runsTable: runsTable(table, viewer),
    removable: people.filter((other) => mayRemove(table, viewer, other)).map(({ name }) => name),
    /** The latest game's result, once it has one, after any earlier ones that they may have missed. */
    results: results.filter(({ number }) => number > viewer.resultRead || number === game?.number),
  };
}

function gameView(table: Table, { number, players, resigned, pickedFor, duels }: Game, now: number) {
  const phase: "duels" | "over" = isInPlay(table) ? "duels" : "over";
  return { number, players, resigned, pickedFor, phase, duels: duels.map((duel) => duelView(table, duel, now)) };
}

/** `awaited` are those whose pick it is waiting for, and `millisecondsLeft` counts from when the view was sent. */
function duelView(table: Table, duel: Duel, now: number) {
  const { id, stage, from, players, last, ending } = duel;
  const awaited = awaitedIn(duel, (player) => isPickedForAtOnce(table, player));
  const millisecondsLeft = isLive(duel) ? duel.deadline - now : undefined;
  return { id, stage, from, players, last, ending, awaited, millisecondsLeft };
}

/** What anyone with the link is told before they give a name. */
export function previewOf(table: Table) {
  const { terms, people } = table;
  const players = people.filter((person) => !person.watches && (isHere(person) || isPlayer(table, person)));
  const isFull = players.length >= (terms.players ?? limits.players);
  return { question: terms.question, opener: openerOf(table), isFull, inPlay: isInPlay(table) };
}

/** Each message from the host has one or more of these fields. The parts of a view are sent only when they change. */
export interface FromHost extends Partial<View> {
  /** `link` is the one to pass on, if the one that the guest came by might not work for others. */
  readonly welcome?: { readonly terms: Terms; readonly link?: string };
  readonly ping?: true;
  readonly closed?: CloseReason;
}
