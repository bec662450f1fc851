// The line protocol: "start ROUNDS SEED SIGN..." and then "round OWN OPPONENT", each answered with one sign.
import { type Start, seedLimit } from "../../core/arena/entrant.ts";
import type { Departure, Player } from "../../core/match.ts";
import { isSign, type Rules, ruleSets, type Sign } from "../../core/rules/rules.ts";
import type { Input } from "../lines.ts";

export const startLine = ({ rules, rounds, seed }: Start): string =>
  `start ${rounds} ${seed} ${rules.signs.join(" ")}\n`;

export const roundLine = (own: Sign, opponent: Sign): string => `round ${own} ${opponent}\n`;

function readStart([word, rounds = "", seed = "", ...signs]: string[]): Start | undefined {
  const rules = Object.values(ruleSets).find((known) => known.signs.toSorted().join() === signs.toSorted().join());
  const wellFormed = word === "start" && /^\d+$/.test(rounds) && /^\d+$/.test(seed) && Number(seed) < seedLimit;
  return rules && wellFormed ? { rules, rounds: Number(rounds), seed: Number(seed) } : undefined;
}

/** Plays the bot's end of one match. Ends with the input, a line that breaks the protocol, or the bot's departure. */
export async function serve(
  input: Input,
  answer: (line: string) => void | Promise<void>,
  seat: (start: Start) => Player | Promise<Player>,
): Promise<{ badLine: string } | Departure | undefined> {
  let match: { rules: Rules; player: Player } | undefined;
  for (let line = await input.next(); line; line = await input.next()) {
    const words = line.text.trim().split(/\s+/);
    const [word, own, opponent] = words;
    if (!word && !line.fault) continue;
    if (!match) {
      const start = readStart(words);
      if (!start) return { badLine: line.text };
      match = { rules: start.rules, player: await seat(start) };
    } else if (word === "round" && words.length === 3 && isSign(match.rules, own) && isSign(match.rules, opponent)) {
      match.player.observe?.(own, opponent);
    } else {
      return { badLine: line.text };
    }
    const move = await match.player.choose();
    if (typeof move === "object" && move?.reason) return move;
    await answer(`${move}\n`);
  }
  return undefined;
}
