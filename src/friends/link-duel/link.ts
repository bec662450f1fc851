// A duel as the fragment of a link. Links stay in chats, so docs/friends/duel.md gives this format, and it mustn't change.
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

function readMoves(rules: Rules, digits = "", secret = ""): Moves | undefined {
  const signs = [...digits].flatMap((digit) => rules.signs[Number(digit)] ?? []);
  return signs.length === signsEach && /^[0-9a-f]{32}$/.test(secret) ? { signs, secret } : undefined;
}

function readFields([, rulesName, pick, ...rest]: readonly string[]): LinkDuel | undefined {
  const rules = builtInRulesNamed(rulesName);
  const question = decodeText(rest[0]);
  const challenger = readName(decodeText(rest[1]));
  const seal = rest[2] ?? "";
  const isQuestion = question.length <= maxQuestionLength && printable(question) === question;
  if (!rules || (pick !== "winner" && pick !== "loser") || !isQuestion || !challenger) return undefined;
  if (!/^[0-9a-f]{64}$/.test(seal)) return undefined;
  const name = readName(decodeText(rest[3]));
  const moves = readMoves(rules, rest[4], rest[5]);
  const reply = name && moves && nameKey(name) !== nameKey(challenger) ? { name, ...moves } : undefined;
  return { rules, pick, question, challenger, seal, reply, revealed: reply && readMoves(rules, rest[6], rest[7]) };
}

/** Undefined unless the fragment is exactly as it was written, apart from marks that a chat has added at its end. */
function readFragment(fragment: string): LinkDuel | undefined {
  try {
    const duel = readFields(fragment.split("."));
    return duel && writeFragment(duel) === `#${fragment.replace(/^#|[_.-]+$/g, "")}` ? duel : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Finds a duel in a link, or in pasted messages: the one that has got furthest and, of two replies, the first.
 * Undefined if there is none, and "damaged" if none is as it was written.
 */
export function readDuel(text: string): LinkDuel | "damaged" | undefined {
  // A mail program that wraps a link in its own percent-encodes it, sometimes twice.
  const plain = text.replace(/%(?:25)*([0-7][0-9a-f])/gi, (_escape, hex) => String.fromCharCode(Number(`0x${hex}`)));
  const fragments = plain.match(/(#duel|duel1\.)[\w.-]*/g);
  if (!fragments) return undefined;
  const duels = fragments.flatMap((fragment) => readFragment(fragment) ?? []);
  return duels.find(({ revealed }) => revealed) ?? duels.find(({ reply }) => reply) ?? duels[0] ?? "damaged";
}
