// Everything that crosses the network. Each end checks what it receives against these schemas.
// A variant tries its options in turn, so the commonest come first.
import * as v from "valibot";
import { printable } from "../language/text.ts";
import { checkRules } from "../rules/check.ts";

export const protocolVersion = 2;
export const limits = { players: 32, firstTo: 1000, timeout: 86_400, name: 24, question: 200 };

const whole = (least: number, most: number) =>
  v.custom<number>((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);
const count = whole(0, Number.MAX_SAFE_INTEGER);
const hex = (digits: number) => v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${digits}}$`)));
const shortText = v.pipe(v.string(), v.maxLength(100));

/** A name as it is shown: trimmed, with single spaces. Undefined if it is blank, too long or holds control codes. */
export function readName(typed: string): string | undefined {
  const name = typed.normalize("NFC").trim().replace(/\s+/g, " ");
  return likeness(name) && [...name].length <= limits.name && printable(name) === name ? name : undefined;
}

/** Names that look alike count as the same. */
export const likeness = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/[\p{Default_Ignorable_Code_Point}\s]/gu, "")
    .toLowerCase();

const name = v.pipe(
  v.string(),
  v.check((text) => readName(text) === text),
);

const terms = v.object({
  rules: v.pipe(
    v.unknown(),
    v.transform((data) => checkRules(data)),
  ),
  players: whole(2, limits.players),
  firstTo: whole(1, limits.firstTo),
  pick: v.picklist(["winner", "loser"]),
  /** Seconds for each pick and each reveal. */
  timeout: v.pipe(v.number(), v.minValue(0), v.maxValue(limits.timeout)),
  question: v.pipe(v.string(), v.maxLength(limits.question)),
});

const seal = { type: v.literal("seal"), duel: count, round: count, seal: hex(64) };
const key = { type: v.literal("key"), duel: count, round: count, key: shortText };
const drawKey = { type: v.literal("draw-key"), key: shortText };
const leave = { type: v.literal("leave") };

const move = v.variant("type", [v.object(seal), v.object(key), v.object(drawKey), v.object(leave)]);

/** An entry in the game's log: a player's move, or something that only the host can know. */
const event = v.variant("type", [
  v.object({ ...seal, player: shortText }),
  v.object({ ...key, player: shortText }),
  v.object({ ...drawKey, player: shortText }),
  v.object({ ...leave, player: shortText }),
  v.object({ type: v.literal("join"), player: name, seal: hex(64) }),
  v.object({ type: v.literal("timeout"), duel: count, round: count }),
  v.object({ type: v.literal("draw-timeout") }),
]);

const hello = v.object({
  type: v.literal("hello"),
  version: v.literal(protocolVersion),
  /** Known only to the player and the host. It claims the same seat again after a drop. */
  token: hex(32),
  name,
  /** Whether the host may add a number to a name that is taken. */
  anyName: v.boolean(),
  /** The seal of the player's share of the draw. */
  seal: hex(64),
  /** How many events the player already holds. */
  from: count,
});

const faults = ["wrong-round", "second-pick", "early-key", "bad-seat"] as const;
const dismissals = ["full", "name-taken", "version", "replaced", "dropped"] as const;

const fromHost = v.variant("type", [
  /** The log from position `from` on. An empty list is a sign of life. */
  v.object({ type: v.literal("events"), from: count, events: v.array(event) }),
  v.object({ type: v.literal("welcome"), version: v.literal(protocolVersion), name, terms }),
  v.object({ type: v.literal("rejected"), fault: v.picklist(faults) }),
  v.object({ type: v.literal("refused"), reason: v.picklist(dismissals) }),
  v.object({ type: v.literal("goodbye") }),
]);
const fromPlayer = v.variant("type", [move, hello]);

export type Terms = v.InferOutput<typeof terms>;
export type Move = v.InferOutput<typeof move>;
export type Event = v.InferOutput<typeof event>;
export type Hello = v.InferOutput<typeof hello>;
export type FromHost = v.InferOutput<typeof fromHost>;
export type FromPlayer = v.InferOutput<typeof fromPlayer>;
/** Why an event can't follow those before it. */
export type Fault = (typeof faults)[number];
/** Why the host closed a connection. */
export type Dismissal = (typeof dismissals)[number];

function read<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.InferOutput<Schema> | "version" | "malformed" {
  try {
    const value = JSON.parse(text);
    return "version" in value && value.version !== protocolVersion ? "version" : v.parse(schema, value);
  } catch {
    return "malformed";
  }
}

export const readFromHost = (text: string) => read(fromHost, text);
export const readFromPlayer = (text: string) => read(fromPlayer, text);
