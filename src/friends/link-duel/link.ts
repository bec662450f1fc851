// A duel as the fragment of a link. Links stay in chats, so docs/reference/friends.md gives this format, and it mustn't change.
import { sha256Hex } from "../../engine/crypto.ts";
import { builtInRulesNamed } from "../../engine/rules/built-in.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { printable } from "../../engine/strings.ts";
import { maxQuestionLength, nameKey, readName } from "../names.ts";
import { type LinkDuel, type Moves, signsEach } from "./duel.ts";

const checkOf = (body: string) => sha256Hex(body).slice(0, 8);

function encodeText(text: string): string {
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(text)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function decodeText(field = ""): string {
  // No base64 has this length, and `atob` would throw.
  if (field.length % 4 === 1) return "";
  const bytes = atob(field.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** It ends with a checksum, which shows if it was cut short, and never with punctuation, which chats drop. */
export function writeFragment({ rules, pick, question, challenger, seal, reply, revealed }: LinkDuel): string {
  const fieldsOf = ({ signs, secret }: Moves) => [signs.map((sign) => rules.signs.indexOf(sign)).join(""), secret];
  const fields = ["duel1", rules.name, pick, encodeText(question), encodeText(challenger), seal];
  if (reply) fields.push(encodeText(reply.name), ...fieldsOf(reply));
  if (revealed) fields.push(...fieldsOf(revealed));
  const body = fields.join(".");
  return `#${body}.${checkOf(body)}`;
}

const movesPattern = String.raw`(\d{${signsEach}})\.([0-9a-f]{32})\.`;
const challengePattern = String.raw`duel1\.(\w+)\.(winner|loser)\.([\w-]*)\.([\w-]+)\.([0-9a-f]{64})\.`;
const replyPattern = String.raw`([\w-]+)\.${movesPattern}(?:${movesPattern})?`;
const fragmentPattern = new RegExp(`${challengePattern}(?:${replyPattern})?[0-9a-f]{8}`, "g");

function readMoves(rules: Rules, digits = "", secret = ""): Moves | undefined {
  const signs = [...digits].flatMap((digit) => rules.signs[Number(digit)] ?? []);
  return signs.length === signsEach ? { signs, secret } : undefined;
}

/** Takes a match of `fragmentPattern`. Undefined unless the fragment is exactly as it was written. */
function readFragment([fragment, rulesName, named, asked, by, seal = "", ...rest]: readonly string[]) {
  const rules = builtInRulesNamed(rulesName);
  const question = decodeText(asked);
  const challenger = readName(decodeText(by));
  if (!rules || !challenger || question.length > maxQuestionLength || printable(question) !== question) return;
  const name = readName(decodeText(rest[0]));
  const moves = readMoves(rules, rest[1], rest[2]);
  const reply = name && moves && nameKey(name) !== nameKey(challenger) ? { name, ...moves } : undefined;
  const pick = named === "winner" ? "winner" : "loser";
  const duel: LinkDuel = {
    rules,
    pick,
    question,
    challenger,
    seal,
    reply,
    revealed: readMoves(rules, rest[3], rest[4]),
  };
  return writeFragment(duel) === `#${fragment}` ? duel : undefined;
}

/**
 * Finds each duel in a link, or in pasted messages, as far as it has got there. Of two replies it takes the first.
 * Undefined if there is none, and "damaged" if none is as it was written.
 */
export function readDuels(text: string): LinkDuel[] | "damaged" | undefined {
  // A mail program that wraps a link in its own percent-encodes it, sometimes twice.
  const plain = text.replace(/%(?:25)*([0-7][0-9a-f])/gi, (_escape, hex) => String.fromCharCode(Number(`0x${hex}`)));
  if (!/#duel|duel1\./.test(plain)) return undefined;
  // A mail program may also break a long link over several lines.
  const matches = [...plain.replace(/\s/g, "").matchAll(fragmentPattern)];
  const furthest = new Map<string, LinkDuel>();
  const stepsOf = ({ reply, revealed }: LinkDuel) => [reply, revealed].filter(Boolean).length;
  for (const duel of matches.flatMap((match) => readFragment(match) ?? [])) {
    const earlier = furthest.get(duel.seal);
    if (!earlier || stepsOf(duel) > stepsOf(earlier)) furthest.set(duel.seal, duel);
  }
  return furthest.size > 0 ? [...furthest.values()] : "damaged";
}

/** As `readDuels`, for one link. */
export function readDuel(link: string): LinkDuel | "damaged" | undefined {
  const found = readDuels(link);
  return Array.isArray(found) ? found[0] : found;
}
