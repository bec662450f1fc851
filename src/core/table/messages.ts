// Everything that crosses the network. Each end checks what it receives against these schemas.
// A variant tries its options in turn, so the commonest come first.
import * as v from "valibot";
import { printable } from "../language/text.ts";
import { checkRules } from "../rules/check.ts";

export const protocolVersion = 2;
export const limits = { players: 32, people: 64, firstTo: 1000, timeout: 86_400, name: 24, question: 200 };
/** In seconds. */
export const defaultTimeout = 120;

/** In milliseconds. Each end hears from the other at least about this often. */
export const pulse = 2000;

/** One connection, from either end. */
export interface Wire {
  send(text: string): void;
  close(): void;
}

/** Typed text on one line. Keyboards for right-to-left scripts slip in direction marks, which it has no need of. */
export const tidy = (typed: string): string =>
  typed
    .replace(/\p{Bidi_Control}/gu, "")
    .normalize("NFC")
    .replace(/[^\S\u00a0\u202f]+/g, " ")
    .trim();

/** A name as it is shown. Undefined if it is blank, too long or holds control codes. */
export function readName(typed: string): string | undefined {
  const name = tidy(typed);
  return likeness(name) && [...name].length <= limits.name && printable(name) === name ? name : undefined;
}

/** Names that look alike count as the same. */
export const likeness = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/[\p{Default_Ignorable_Code_Point}\s]/gu, "")
    .toLowerCase();

const whole = (least: number, most: number) =>
  v.custom<number>((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);
const textThat = (holds: (text: string) => boolean) =>
  v.custom<string>((value) => typeof value === "string" && holds(value));
const hex = (digits: number) => textThat((text) => text.length === digits && /^[0-9a-f]*$/.test(text));
const count = whole(0, Number.MAX_SAFE_INTEGER);
const shortText = textThat((text) => text.length <= 100);
const name = textThat((text) => readName(text) === text);
const version = v.literal(protocolVersion);
const message = <const Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.object({ type: v.literal(type), ...entries });

const question = v.pipe(v.string(), v.maxLength(limits.question));
const terms = v.object({
  rules: v.pipe(
    v.unknown(),
    v.transform((data) => checkRules(data)),
  ),
  /** The most that a game seats. */
  players: whole(2, limits.players),
  firstTo: whole(1, limits.firstTo),
  pick: v.picklist(["winner", "loser"]),
  /** Seconds for each pick and each reveal. */
  timeout: v.pipe(v.number(), v.minValue(0), v.maxValue(limits.timeout)),
  question,
});

const identity = {
  /** Known only to the person and the host. It claims the same place again after a drop. */
  token: hex(32),
  name,
  /** False for someone who has come only to watch, or to run the table. */
  plays: v.boolean(),
};

/** What opens a table. */
const opening = v.object({ version, terms, opener: v.object(identity) });

/** What anyone with the link is told before they give a name. */
const door = v.object({ question, opener: name, seatsFree: count, inPlay: v.boolean() });

const seal = { duel: count, round: count, seal: hex(64) };
const key = { duel: count, round: count, key: shortText };

/** A player's part in a game. `back` follows a timeout, and `leave` forfeits the rest of the game. */
const move = v.variant("type", [
  message("seal", seal),
  message("key", key),
  message("draw-key", { key: shortText }),
  message("back", {}),
  message("leave", {}),
]);

/** An entry in a game's log: a player's move, or something that only the host can know. */
const event = v.variant("type", [
  message("seal", { ...seal, player: shortText }),
  message("key", { ...key, player: shortText }),
  message("draw-key", { key: shortText, player: shortText }),
  message("back", { player: shortText }),
  message("leave", { player: shortText }),
  /** Each seal is of that player's share of the draw. */
  message("begin", {
    players: v.pipe(v.array(v.object({ name, seal: hex(64) })), v.minLength(2), v.maxLength(limits.players)),
  }),
  message("timeout", { duel: count, round: count }),
  message("draw-timeout", {}),
  /** The seat has passed to another browser, whose token has this seal. */
  message("reseat", { player: shortText, seal: hex(64) }),
]);

const hello = message("hello", {
  version,
  ...identity,
  /** What to do if the name is taken. */
  ifTaken: v.picklist(["refuse", "number", "claim"]),
  /** The game that the guest is following, or 0, and how many of its events they hold. */
  game: count,
  from: count,
});

const fromGuest = v.variant("type", [
  ...move.options,
  /** A sign of life, with the last game whose end has arrived. */
  message("ack", { finished: count }),
  /** The answer to a call. */
  message("here", { call: count, seal: hex(64) }),
  message("ready", { ready: v.boolean() }),
  message("start", {}),
  message("remove", { name }),
  message("allow", { name }),
  message("depart", {}),
  hello,
]);

/** Who is at the table. Unlike a game, this is taken on the host's word. */
const company = v.object({
  people: v.array(v.object({ name, here: v.boolean(), ready: v.boolean() })),
  /** Null once they have left. */
  opener: v.nullable(name),
  /** Whether the opener has left, or been away for a whole timeout, so that anyone may start a game or allow a claim. */
  openerGone: v.boolean(),
  /** The names whose places another browser is asking for. */
  claims: v.array(name),
  /** How many games have named each player. */
  tally: v.array(v.tuple([name, count])),
});

const faults = ["wrong-round", "second-pick", "early-key", "bad-seat"] as const;
const dismissals = [
  "full",
  "name-taken",
  "version",
  "replaced",
  "reseated",
  "removed",
  "dropped",
  "table-closed",
  "too-long",
] as const;

const fromHost = v.variant("type", [
  /** A game's log from position `from` on. */
  message("events", { game: count, from: count, events: v.array(event) }),
  /** Asks for an `ack`. `left` is the milliseconds until the guest's duel times out. */
  message("pulse", { left: v.optional(count) }),
  message("company", { company }),
  /** Asks those who are about to play that game whether they are really there. */
  message("call", { call: count, game: count }),
  message("welcome", {
    version,
    name,
    terms,
    link: v.optional(textThat((text) => /^https?:[!-~]{1,2000}$/.test(text))),
  }),
  message("rejected", { fault: v.picklist(faults) }),
  message("dismissed", { reason: v.picklist(dismissals) }),
]);

export type Terms = v.InferOutput<typeof terms>;
export type Opening = v.InferOutput<typeof opening>;
export type Identity = Opening["opener"];
export type Door = v.InferOutput<typeof door>;
export type Move = v.InferOutput<typeof move>;
export type GameEvent = v.InferOutput<typeof event>;
export type Hello = v.InferOutput<typeof hello>;
export type Company = v.InferOutput<typeof company>;
export type FromHost = v.InferOutput<typeof fromHost>;
export type FromGuest = v.InferOutput<typeof fromGuest>;
/** Why an event can't follow those before it. */
export type Fault = (typeof faults)[number];
/** Why the host closed a connection. */
export type Dismissal = (typeof dismissals)[number];

const readerOf =
  <Schema extends v.GenericSchema>(schema: Schema) =>
  (text: string): v.InferOutput<Schema> | "version" | "malformed" => {
    try {
      const value = JSON.parse(text);
      return "version" in value && value.version !== protocolVersion ? "version" : v.parse(schema, value);
    } catch {
      return "malformed";
    }
  };

export const readFromHost = readerOf(fromHost);
export const readFromGuest = readerOf(fromGuest);
export const readOpening = readerOf(opening);
export const readDoor = readerOf(door);
