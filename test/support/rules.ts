import { join } from "node:path";
import { folderOf } from "../arena/support/bots.ts";

/** Weighted, with a tie, signs that aren't plain letters, and words that would be markup or a formula. */
export const duel = `name: =duel
signs: [rock, épée, video-game, r2]
wins:
  - [rock, <b>blunts</b>, épée, 3]
  - [épée, cuts, video-game]
  - [video-game, bores, rock]
  - [r2, hacks, video-game]
  - [épée, pierces, r2]
ties: [[rock, r2]]
words: {fr: {épée: l'épée}, en: {r2: <img src=x>}}
emoji: {r2: 🤖}
`;

/** The path of a rule file with this text, or with these rules as JSON. */
export const ruleFile = (rules) =>
  join(folderOf({ "my rules.yaml": rules.signs ? JSON.stringify(rules) : rules }), "my rules.yaml");

/** As the published 101-sign game is written: sentences with long verbs, and signs of two words. */
export function largeRules() {
  const signs = Array.from({ length: 101 }, (_, place) => `Sign ${String.fromCharCode(65 + (place % 26))}${place}`);
  const wins = signs.flatMap((winner, place) =>
    Array.from(
      { length: 50 },
      (_, step) => `  - ${winner} keeps the whole crew far too busy to notice the ${signs[(place + step + 1) % 101]}`,
    ),
  );
  return `signs: [${signs.join(", ")}]\nwins:\n${wins.join("\n")}\n`;
}
