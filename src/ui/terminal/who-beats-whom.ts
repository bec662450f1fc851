import { lookUp } from "../../engine/collections.ts";
import { type Menu, shortMenu } from "../../engine/language/answer.ts";
import { wordsOf } from "../../engine/language/words.ts";
import { gain, type Win } from "../../engine/rules/rules.ts";
import { capitalise } from "../../engine/strings.ts";
import { commonText } from "../text/common.ts";
import type { Display } from "./display.ts";
import { wrap } from "./layout.ts";

/** Each sign as on the menu, with what it beats and ties with. Long menus leave out the verbs. */
export function whoBeatsWhom({ rules, language, first }: Required<Menu>, { colours, columns }: Display): string[] {
  const { round, shapes } = commonText[language];
  const { name, inSentence, why } = wordsOf(rules, language);
  const width = Math.min(columns, 100);
  return rules.signs.flatMap((sign, index) => {
    const wins = rules.wins.filter(([winner]) => winner === sign);
    const beaten = ([, , loser, points]: Win) => inSentence(loser) + (points ? ` (${points})` : "");
    const told = rules.signs.length > shortMenu && wins.length ? [round.beats(wins.map(beaten))] : wins.map(why);
    const tied = rules.signs.filter((other) => other !== sign && gain(rules, sign, other) === 0).map(inSentence);
    const lines = [told.join(", ") || round.beatsNothing, ...(tied.length ? [round.tiesWith(tied)] : [])];
    const look = lookUp(rules.emoji, sign) ?? lookUp(shapes, sign);
    return [
      ...wrap(`[${index + first}] ${capitalise(name(sign))}${look ? ` (${look})` : ""}`, width).map(colours.cyan),
      ...lines.flatMap((line) => wrap(line, width - 4)).map((line) => `    ${line}`),
    ];
  });
}
