// The rules of a table, as pure steps from one state to the next. Time and chance are handed in.
// A step that has nothing to do gives the same object back.
import type { Random } from "../../engine/random.ts";
import { isSign } from "../../engine/rules/rules.ts";
import { maxNameLength, nameKey } from "../names.ts";
import { type Game, pick, playDueRounds, startGame } from "./game.ts";
import { type CloseReason, limits, type Memory, type Terms } from "./protocol.ts";
import type { Request } from "./requests.ts";
import type { Person, Table } from "./table.ts";
import {
  gamesFinished,
  isHere,
  isInPlay,
  isPickedForAtOnce,
  isPlayer,
  mayRemove,
  nextGame,
  runsTable,
} from "./table.ts";

/** How many results are kept for those who slept through them. */
const keptResults = 5;
/** Whoever comes after this many others never stands in for the opener. */
const keptArrivals = 2 * limits.guests;

function personFrom({ token, name, plays }: Memory, firstGame: number, resultRead: number): Person {
  return { token, name, watches: !plays, ready: plays, firstGame, resultDelivered: resultRead, resultRead };
}

function change(table: Table, person: Person, changes: Partial<Person>): Table {
  return { ...table, people: table.people.map((other) => (other === person ? { ...person, ...changes } : other)) };
}

const without = (table: Table, person: Person) => ({ ...table, people: table.people.filter((one) => one !== person) });

export function createTable(terms: Terms, opener: Memory, now: number): Table {
  const people = [{ ...personFrom(opener, 1, 0), awaySince: now }];
  const history = { arrivals: [opener.token], bannedTokens: [], results: [], tally: [] };
  return { terms, people, openerToken: opener.token, isOpenerGone: false, isStartAsked: false, ...history };
}

/** Adds a guest, unless their token already has a seat, or gives the reason to refuse them. */
export function join(table: Table, memory: Memory): Table | CloseReason {
  if (table.people.some(({ token }) => token === memory.token)) return table;
  if (table.bannedTokens.includes(memory.token)) return "removed";
  const isTaken = (name: string) => table.people.some((person) => nameKey(person.name) === nameKey(name));
  if (isTaken(memory.name) && memory.ifTaken === "refuse") return "name-taken";
  if (table.people.length >= limits.guests) {
    const mayGiveWay = (one: Person) => !isHere(one) && !isPlayer(table, one);
    const absent = table.people.find((one) => mayGiveWay(one) && one.token !== table.openerToken);
    return absent ? join(without(table, absent), memory) : "full";
  }
  const stem = [...memory.name].slice(0, maxNameLength - 3).join("");
  let { name } = memory;
  for (let number = 2; isTaken(name); number++) name = `${stem.trimEnd()} ${number}`;
  const person = personFrom({ ...memory, name }, (table.game?.number ?? 0) + 1, gamesFinished(table));
  const arrivals = [...new Set([...table.arrivals, memory.token])].slice(0, keptArrivals);
  return { ...table, people: [...table.people, person], arrivals };
}

/** Carries out a request from the guest with this token, if they are allowed it. */
export function act(table: Table, token: string, request: Request): Table {
  const person = table.people.find((one) => one.token === token);
  if (!person) return table;
  if (request.type === "ack")
    return request.result > person.resultDelivered ? change(table, person, { resultDelivered: request.result }) : table;
  if (request.type === "leave") return without(resign(table, person), person);
  if (request.type === "remove") return remove(table, person, request.name);
  const { game } = table;
  const resultRead = person.resultDelivered;
  if (request.type === "watch") return change(table, person, { resultRead, watches: true, ready: false });

  // The rest were meant for one game, and mean nothing once the next has begun.
  if (request.game !== (game?.number ?? 0)) return table;
  if (request.type === "resign") return resign(table, person);
  if (request.type === "ready")
    return change(table, person, { resultRead, ready: request.ready, watches: person.watches && !request.ready });
  if (request.type === "start") {
    const isAllowed = runsTable(table, person) && !isInPlay(table);
    return isAllowed ? { ...change(table, person, { resultRead }), isStartAsked: true } : table;
  }
  if (!game || !isPlayer(table, person) || !isSign(table.terms.rules, request.sign)) return table;
  const picked = pick(game, person.name, request);
  return picked === game ? table : { ...change(table, person, { resultRead }), game: picked };
}

function resign(table: Table, person: Person): Table {
  const { game } = table;
  if (!game || !isInPlay(table) || !isPlayer(table, person)) return table;
  return { ...table, game: { ...game, resigned: [...new Set([...game.resigned, person.name])] } };
}

/** Someone who is removed stays out, unless they were away and it wasn't by the opener. The tally stays with the name. */
function remove(table: Table, remover: Person, name: string): Table {
  const target = table.people.find((person) => person.name === name);
  if (!target || !mayRemove(table, remover, target)) return table;
  if (remover.token !== table.openerToken && !isHere(target)) return without(table, target);
  return { ...without(table, target), bannedTokens: [...table.bannedTokens, target.token].slice(-limits.guests) };
}

/** Notes who is here and who is away, given the tokens of those who can be heard. */
export function markPresent(table: Table, tokens: ReadonlySet<string | undefined>, now: number): Table {
  let marked = table;
  for (const person of table.people) {
    const isHeard = tokens.has(person.token);
    if (isHeard === isHere(person)) continue;
    marked = change(marked, person, { awaySince: isHeard ? undefined : now, isPickedForAtOnce: false });
  }
  const opener = marked.people.find(({ token }) => token === table.openerToken);
  const isOpenerGone = !opener || now - (opener.awaySince ?? now) > 1000 * table.terms.timeout;
  const standInToken = isOpenerGone ? table.arrivals.find((token) => tokens.has(token)) : undefined;
  const isUnchanged = isOpenerGone === table.isOpenerGone && standInToken === table.standInToken;
  return isUnchanged ? marked : { ...marked, isOpenerGone, standInToken };
}

/** Gives every duel a whole timeout again. */
export function restartClocks(table: Table, now: number): Table {
  const { game, terms } = table;
  const deadline = now + 1000 * terms.timeout;
  if (!game || !isInPlay(table)) return table;
  return { ...table, game: { ...game, duels: game.duels.map((duel) => ({ ...duel, deadline })) } };
}

/** Does what is due: starts a game, or plays at most one round of each duel. With `isHurried`, it waits for nobody. */
export function advance(table: Table, now: number, random: Random, isHurried = false): Table {
  const { terms, game } = table;
  const context = {
    terms,
    now,
    random,
    isPickedForAtOnce: (player: string) => isHurried || isPickedForAtOnce(table, player),
  };
  if (game && isInPlay(table)) {
    const played = playDueRounds(game, context);
    return played === game ? table : recordResult(skipAbsent(table, game, played), played, isHurried);
  }
  const { players, isDue } = nextGame(table);
  if (!isDue && !table.isStartAsked) return table;
  const next = players.length >= 2 ? startGame(gamesFinished(table) + 1, players, context) : game;
  return { ...table, game: next, isStartAsked: false };
}

/** Stores the rounds just played. Nobody waits a second time for someone who was picked for in them while away. */
function skipAbsent(table: Table, before: Game, game: Game): Table {
  const pickedFor = game.duels.flatMap(({ id, last }) =>
    last && last !== before.duels[id]?.last ? last.pickedFor : [],
  );
  const isAbsent = (person: Person) => !isHere(person) && pickedFor.includes(person.name);
  return {
    ...table,
    game,
    people: table.people.map((one) => (isAbsent(one) ? { ...one, isPickedForAtOnce: true } : one)),
  };
}

/** If the game has ended, adds it to the results and the tally. Nobody is then ready for the next until they say so. */
function recordResult(table: Table, { number, players, duels, pickedFor }: Game, isCutShort: boolean): Table {
  const ending = duels.at(-1)?.ending;
  if (!ending) return table;
  const result = { number, players, pickedFor, result: ending.goesOn, isByLot: ending.isByLot, isCutShort };
  const gamesBefore = new Map(table.tally.map(([name, games]) => [nameKey(name), games]));
  const own = players.map(
    (name) => [name, (gamesBefore.get(nameKey(name)) ?? 0) + Number(name === ending.goesOn)] as const,
  );
  const others = table.tally.filter(([name]) => !players.map(nameKey).includes(nameKey(name)));
  return {
    ...table,
    results: [...table.results, result].slice(-keptResults),
    tally: [...own, ...others].slice(0, limits.guests).sort(([, a], [, b]) => b - a),
    people: table.people.map((person) => ({ ...person, ready: false })),
  };
}
