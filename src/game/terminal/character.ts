// The ladder's characters in the terminal: their faces, what they say, and the rounds in which to look for a trick.

import { signName } from "../../engine/language/words.ts";
import type { Round } from "../../engine/match.ts";
import type { Seat } from "../../engine/rules/rules.ts";
import { joinWords } from "../../engine/strings.ts";
import type { Display } from "../../ui/terminal/display.ts";
import { aligned, paragraph } from "../../ui/terminal/layout.ts";
import type { Challenge } from "../ladder/challenge.ts";
import type { CharacterId } from "../ladder/ladder.ts";
import { type Expression, expressionAfter, remarkAfter } from "../ladder/wording.ts";
import type { Cue, ShownRound } from "../solo.ts";
import type { LadderText } from "../text/ladder.ts";

/** Each # stands for an eye. */
const faces: Record<CharacterId, string> = {
  cycler: "o(#w#)o",
  copier: "~(#v#)~",
  "beat-last": "\\(#m#)/",
  lucky: "=(#.#)=",
  nutmeg: "(#w#)@",
  memo: "((#J#))",
  sly: "<\\#v#/>",
};
const eyes: Record<Expression, string> = { calm: "o", pleased: "^", upset: ";" };

/** In letters, of any name, sign or cue in a table of rounds. */
const longestWord = 8;

export const faceOf = (id: CharacterId, expression: Expression): string => faces[id].replaceAll("#", eyes[expression]);

export type CharacterScreens = ReturnType<typeof characterScreens>;

/** The parts of the screen that only a try at the ladder has. `say` must have the character's name for the computer's. */
export function characterScreens(say: LadderText, challenge: Challenge, display: Display) {
  const { bold, dim, green, red, yellow } = display.colours;
  const { cueHeading } = say.characters[challenge.opponent];
  // A narrow screen cuts each word to three letters, so that it still has room for five rounds.
  const wordLength = display.columns < 60 ? 3 : longestWord;
  const roundsAcross = Math.max(1, Math.floor((Math.min(80, display.columns) - longestWord) / (wordLength + 2)));

  /** A column for each round. From the top it has the character's cue, if any, then its sign, then the player's. */
  function table(rounds: readonly ShownRound[]): string[] {
    const cueCell = ({ cue }: ShownRound) => (cue ? say.cues[cue][1].slice(0, wordLength) : "");
    function signCell({ outcome, signs }: Round, seat: Seat): string {
      const paint = { 1: green, 0: yellow, [-1]: red, foul: dim }[outcome];
      return paint(signName(signs?.[seat] ?? "", say.language).slice(0, wordLength));
    }
    return aligned("l".repeat(rounds.length + 1), [
      ...(cueHeading ? [[dim(cueHeading), ...rounds.map(cueCell)]] : []),
      [dim(say.game.computer), ...rounds.map(({ round }) => signCell(round, 1))],
      [dim(say.round.you), ...rounds.map(({ round }) => signCell(round, 0))],
    ]);
  }

  return {
    cueSentence: (cue: Cue) => say.cues[cue][0],

    /** The character's face, and its reaction to the last round, if there has been one. */
    reaction(round?: Round): string[] {
      const face = faceOf(challenge.opponent, expressionAfter(round));
      return paragraph(joinWords(face, say.ladder.quote(remarkAfter(say, challenge, round))), display.columns);
    },

    cue: (cue?: Cue): string[] => paragraph(cue ? say.cues[cue][0] : "", display.columns, bold),
    latest: (rounds: readonly ShownRound[]) => table(rounds.slice(-roundsAcross)),
    lookBack: (tables: readonly ShownRound[][]) => tables.flatMap((rounds) => [...table(rounds), ""]),
  };
}
