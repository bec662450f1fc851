// Everything that crosses the network. Each end checks what it receives against these schemas.
// Each `v.variant` tries its options in turn, so the commonest come first.
import * as v from "valibot";
import { checkRules } from "../../engine/rules/check.ts";
import { maxQuestionLength, readName } from "../names.ts";

export const protocolVersion = 3;
export const limits = { players: 32, guests: 64, firstTo: 1000, timeout: 86_400, question: maxQuestionLength };
/** In seconds. */
export const defaultTimeout = 120;

const wholeNumber = (min: number, max: number) =>
  v.custom<number>((value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max);
const textThat = (holds: (text: string) => boolean) =>
  v.custom<string>((value) => typeof value === "string" && holds(value));
const hex = (digits: number) => textThat((text) => text.length === digits && /^[0-9a-f]*$/.test(text));
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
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
  /** The most players in a game. The first starts by itself once there are that many. Without it, the opener starts it. */
  players: v.optional(wholeNumber(2, limits.players)),
  firstTo: wholeNumber(1, limits.firstTo),
  pick: v.picklist(["winner", "loser"]),
  /** Seconds for each pick and each reveal. */
  timeout: v.pipe(v.number(), v.minValue(0), v.maxValue(limits.timeout)),
  question,
});

const identity = {
  /** A secret that only the guest and the host know, by which the guest is recognised on reconnecting. */
  token: hex(32),
  name,
  /** False for someone who has come only to watch, or to run the table. */
  plays: v.boolean(),
};

/** The request that opens a table on a server. */
const opening = v.object({ version, terms, opener: v.object(identity) });

/** What anyone with the link is told before they give a name. */
const door = v.object({
  question,
  opener: name,
  /** In the next game. */
  seatsFree: count,
  inPlay: v.boolean(),
  /** Those who may be coming back on another phone. */
  away: v.array(name),
});

const seal = { duel: count, round: count, seal: hex(64) };
const key = { duel: count, round: count, key: shortText };

/** What a player sends during a game. `back` says that they have returned after a timeout, and `leave` resigns the game. */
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
  /** Each seal is of a secret key. The keys are revealed next, and together they decide the draw. */
  message("begin", {
    players: v.pipe(v.array(v.object({ name, seal: hex(64) })), v.minLength(2), v.maxLength(limits.players)),
  }),
  /** `away` is those of the duel's players whom the host couldn't hear. */
  message("timeout", { duel: count, round: count, away: v.optional(v.array(shortText)) }),
  message("draw-timeout", {}),
  /** The seat has passed to another browser, whose token has this seal. `by` is who allowed it. */
  message("reseat", { player: shortText, seal: hex(64), by: shortText }),
]);

const hello = message("hello", {
  version,
  ...identity,
  /** If the name is taken: be refused, get it with a number added, or ask for that guest's seat. */
  ifTaken: v.picklist(["refuse", "number", "claim"]),
  /** The game that the guest is following, or 0, and how many of its events they hold. */
  game: count,
  from: count,
});

const fromGuest = v.variant("type", [
  ...move.options,
  /** A sign of life, with the last game whose end has arrived. */
  message("ack", { finished: count }),
  /** The answer to a roll call, with the seal of the guest's key to the draw. */
  message("here", { call: count, seal: hex(64) }),
  /** Asks for the next game, or takes that back. */
  message("ready", { ready: v.boolean() }),
  /** Sits out every game, until the guest is ready again. */
  message("watch", {}),
  message("start", {}),
  message("remove", { name }),
  /** The two answers to a claim on that guest's seat. */
  message("allow", { name }),
  message("refuse", { name }),
  /** Quits the table. */
  message("depart", {}),
  hello,
]);

const person = v.object({
  name,
  here: v.boolean(),
  ready: v.boolean(),
  watches: v.boolean(),
  /** The number of the first game to begin after they came. */
  firstGame: count,
  /** Why the latest game began without them, though they hadn't chosen to watch. */
  passedOver: v.optional(v.picklist(["away", "undecided", "full"])),
});

/** Who is at the table. Guests can check a game for themselves, but must take this on the host's word. */
const company = v.object({
  people: v.array(person),
  /** Null once they have left. */
  opener: v.nullable(name),
  /** Whether the opener has left, or been away for a whole timeout, so that anyone may start a game. */
  openerGone: v.boolean(),
  /** The guests whose seats someone is asking for, from another browser. */
  claims: v.array(name),
  /** How many games each player has won or, where a loser is wanted, lost. */
  tally: v.array(v.tuple([name, count])),
});

const faults = ["wrong-round", "second-pick", "early-key", "bad-seat"] as const;
const closeReasons = [
  "full",
  "name-taken",
  "version",
  "replaced",
  "reseated",
  "removed",
  "refused",
  "quit",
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
  /** The roll call: asks those who are about to play that game whether they are really there. */
  message("call", { call: count, game: count }),
  message("welcome", {
    version,
    name,
    terms,
    link: v.optional(textThat((text) => /^https?:[!-~]{1,2000}$/.test(text))),
  }),
  message("rejected", { fault: v.picklist(faults) }),
  message("dismissed", { reason: v.picklist(closeReasons) }),
]);

export type Terms = v.InferOutput<typeof terms>;
export type Opening = v.InferOutput<typeof opening>;
export type Identity = Opening["opener"];
export type Door = v.InferOutput<typeof door>;
export type Move = v.InferOutput<typeof move>;
export type GameEvent = v.InferOutput<typeof event>;
export type Hello = v.InferOutput<typeof hello>;
export type Person = v.InferOutput<typeof person>;
export type Company = v.InferOutput<typeof company>;
export type FromHost = v.InferOutput<typeof fromHost>;
export type FromGuest = v.InferOutput<typeof fromGuest>;
/** Why an event can't follow those before it. */
export type EventFault = (typeof faults)[number];
/** Why the host closed a connection. */
export type CloseReason = (typeof closeReasons)[number];

/** Makes the function that parses a message, or says that it is malformed or from another version of the protocol. */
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
