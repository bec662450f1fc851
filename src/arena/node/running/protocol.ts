// The line protocol: "start ROUNDS SEED SIGN..." and then "round OWN OPPONENT", each answered with one sign.
import { hash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type MatchStart, seedLimit } from "../../../bots/bot.ts";
import type { Departure, Player } from "../../../engine/match.ts";
import { builtInRules } from "../../../engine/rules/built-in.ts";
import { isSign, type Rules, type Sign } from "../../../engine/rules/rules.ts";
import type { Input } from "../../../ui/node/lines.ts";

/** Room for the most signs, each of the greatest length. */
export const protocolLineLimit = 10_000;

export const startLine = ({ rules, rounds, seed }: MatchStart): string =>
  `start ${rounds} ${seed} ${rules.signs.join(" ")}\n`;

export const roundLine = (own: Sign, opponent: Sign): string => `round ${own} ${opponent}\n`;

/** In bytes. Linux starts no program with a variable over 128 KiB, and Windows keeps 32,767 characters of one. */
const variableLimit = process.platform === "win32" ? 32_000 : 130_000;

/** Writes the rules to a file in the folder, and gives the variables in which a bot finds them. */
export function offerRules(rules: Rules, folder: string) {
  const whole = JSON.stringify(rules);
  const file = join(folder, `rules-${hash("sha256", whole).slice(0, 16)}.json`);
  if (!existsSync(file)) writeFileSync(file, whole);
  const { name, signs, mix } = rules;
  return {
    RPS_RULES: Buffer.byteLength(whole) <= variableLimit ? whole : JSON.stringify({ name, signs, mix }),
    RPS_RULES_FILE: file,
  };
}

/** The rules that the referee offered this process, if any. Built-in ones are the very objects that the library has. */
export function offeredRules(): Rules | undefined {
  const file = process.env.RPS_RULES_FILE;
  const json = file && readFileSync(file, "utf8");
  return json ? (builtInRules.find((rules) => JSON.stringify(rules) === json) ?? JSON.parse(json)) : undefined;
}

/** Why `serve` stopped early. */
type ProtocolError = { readonly badLine: string } | { readonly otherSigns: true };

/**
 * Plays the bot's end of one match, under the first of the `candidates` that has the start line's signs. Ends with the
 * input, a breach of the protocol, or the bot's departure.
 */
export async function serve(
  input: Input,
  candidates: readonly Rules[],
  answer: (line: string) => void | Promise<void>,
  begin: (start: MatchStart) => Player | Promise<Player>,
): Promise<ProtocolError | Departure | undefined> {
  let match: { rules: Rules; player: Player } | undefined;
  for (let line = await input.next(); line; line = await input.next()) {
    const [word, first = "", second = "", ...rest] = line.text.trim().split(/\s+/);
    if (!word && !line.fault) continue;
    if (!match && word === "start" && /^\d+ \d+$/.test(`${first} ${second}`) && Number(second) < seedLimit) {
      const rules = candidates.find(({ signs }) => signs.toSorted().join() === rest.toSorted().join());
      if (!rules) return { otherSigns: true };
      match = { rules, player: await begin({ rules, rounds: Number(first), seed: Number(second) }) };
    } else if (match && word === "round" && !rest.length && isSign(match.rules, first) && isSign(match.rules, second)) {
      match.player.observe?.(first, second);
    } else {
      return { badLine: line.text };
    }
    const move = await match.player.choose();
    if (typeof move === "object" && move?.reason) return move;
    await answer(`${move}\n`);
  }
  return undefined;
}
