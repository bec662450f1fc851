import { join } from "node:path";
import { folderOf } from "./bots.ts";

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
