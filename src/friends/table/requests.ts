// All that a guest can send, and the checks that the host makes before it acts on any of it.
import * as v from "valibot";
import type { Rules } from "../../engine/rules/rules.ts";
import { maxQuestionLength, readName } from "../names.ts";
import { limits, protocolVersion } from "./protocol.ts";

const numberIn = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const wholeNumberIn = (min: number, max: number) => v.pipe(numberIn(min, max), v.integer());
const version = v.literal(protocolVersion);

const memory = v.object({
  token: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  name: v.custom<string>((name) => typeof name === "string" && readName(name) === name),
  plays: v.boolean(),
  ifTaken: v.picklist(["refuse", "number"]),
});

const terms = v.object({
  // The host checks the rest of the rules.
  rules: v.custom<Rules>((rules) => v.is(v.object({ mix: v.record(v.string(), v.number()) }), rules)),
  players: v.optional(wholeNumberIn(2, limits.players)),
  firstTo: wholeNumberIn(1, limits.firstTo),
  pick: v.picklist(["winner", "loser"]),
  timeout: numberIn(0, limits.timeout),
  question: v.pipe(v.string(), v.maxLength(maxQuestionLength)),
});

/** `game` is the number of the game that was on the guest's screen, so that a request that arrives late does no harm. */
const request = <const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ type: v.literal(type), game: v.number(), ...fields });

// The options are tried in turn, so the commonest come first.
const fromGuest = v.variant("type", [
  request("pick", { duel: v.number(), round: v.number(), sign: v.string() }),
  /** Answers a ping, and says that the guest has the result of game number `result`. */
  request("ack", { result: v.number() }),
  /** Asks for the next game, or takes that back. */
  request("ready", { ready: v.boolean() }),
  request("watch", {}),
  request("start", {}),
  request("remove", { name: v.string() }),
  /** Stops picking in this game, but stays at the table. */
  request("resign", {}),
  request("leave", {}),
  v.object({ type: v.literal("hello"), version, memory }),
]);

export type FromGuest = v.InferOutput<typeof fromGuest>;
export type Request = Exclude<FromGuest, { type: "hello" }>;

function read<Schema extends v.GenericSchema>(schema: Schema, text: string) {
  try {
    const value = JSON.parse(text);
    return "version" in value && value.version !== protocolVersion ? "version" : v.parse(schema, value);
  } catch {
    return "malformed";
  }
}

export const readFromGuest = (text: string) => read(fromGuest, text);

/** Reads the request that opens a table on a server. */
export const readNewTable = (text: string) => read(v.object({ version, terms, opener: memory }), text);
