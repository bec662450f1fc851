// The owl as an opponent in the terminal.

import type { Language } from "../../engine/language/languages.ts";
import type { Round } from "../../engine/match.ts";
import type { Display } from "../../ui/terminal/display.ts";
import { type Expression, expressionAfter, withOpponentName } from "../ladder/wording.ts";
import type { Owl } from "../owl/owl.ts";
import { owlGreeting, owlRemark } from "../owl/remarks.ts";
import { ladderText } from "../text/ladder.ts";
import { owlSays } from "./stats-screen.ts";

const faces: Record<Expression, string> = { calm: "{O,O}", pleased: "{^,^}", upset: "{o,O}" };

export type OwlScreens = ReturnType<typeof owlScreens>;

/** `firstLook` is as for `owlRemark`. */
export function owlScreens(owl: Owl, language: Language, display: Display, firstLook?: number) {
  const say = withOpponentName(ladderText[language], ladderText[language].owl.name);
  return {
    /** The game's texts, with the owl's name in place of "the computer". */
    say,

    /** Its face, and anything that it has to say of the latest round, or before the first. */
    reaction(round?: Round): string[] {
      const speech = round ? round.signs && owlRemark(say, owl, firstLook) : owlGreeting(say, owl, firstLook);
      const face = faces[expressionAfter(round)];
      if (speech) return owlSays(display, [speech], face);
      return display.canDraw ? [display.colours.magenta(face)] : [];
    },
  };
}
