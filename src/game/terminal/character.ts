// The ladder's characters in the terminal: their faces, what they say, and the rounds in which to look for a trick.

import { signName } from "../../engine/language/words.ts";
import { type Round, roundsPlayed } from "../../engine/match.ts";
import type { Seat } from "../../engine/rules/rules.ts";
import { joinWords } from "../../engine/strings.ts";
import { resultOf } from "../../ui/result.ts";
import type { Display } from "../../ui/terminal/display.ts";
import { aligned, paragraph, visibleWidth } from "../../ui/terminal/layout.ts";
import type { CharacterId, Rung } from "../ladder/ladder.ts";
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

export const faceOf = (id: CharacterId, expression: Expression): string => faces[id].replaceAll("#", eyes[expression]);

export type CharacterScreens = ReturnType<typeof characterScreens>;

/** The parts of the screen that only a try at the ladder has. `say` must have the character's name for the computer's. */
export function characterScreens(say: LadderText, rung: Rung, display: Display) {
  const { bold, dim, green, red, yellow } = display.colours;
  const paintOf = ({ outcome }: Round) => ({ 1: green, 0: yellow, [-1]: red, foul: dim })[outcome];
  const nameOf = ({ signs }: Round, seat: Seat) => signName(signs?.[seat] ?? "", say.language);
  const cueWord = (cue?: Cue) => (cue ? say.cues[cue][1] : "");

  return {
    cueSentence: (cue: Cue) => say.cues[cue][0],

    /** The character's face, and its reaction to the last round, if there has been one. */
    reaction(round?: Round): string[] {
      const face = faceOf(rung.opponent, expressionAfter(round));
      return paragraph(joinWords(face, say.ladder.quote(remarkAfter(say, rung, round))), display.columns);
    },

    cue: (cue?: Cue): string[] => paragraph(cue ? say.cues[cue][0] : "", display.columns, bold),

    /** A column for each of the latest rounds that fit, with each sign cut to three letters. */
    latest(rounds: readonly ShownRound[]): string[] {
      const shortName = (round: Round, seat: Seat) => paintOf(round)(nameOf(round, seat).slice(0, 3));
      const rows = [
        [rounds[0]?.cue ? dim(say.ladder.before) : "", ...rounds.map(({ cue }) => cueWord(cue))],
        [dim(say.game.computer), ...rounds.map(({ round }) => shortName(round, 1))],
        [dim(say.round.you), ...rounds.map(({ round }) => shortName(round, 0))],
      ];
      const lines = aligned("l".repeat(rounds.length + 1), rows).filter(Boolean);
      const fits = rounds.length === 1 || lines.every((line) => visibleWidth(line) <= Math.min(80, display.columns));
      return fits ? lines : this.latest(rounds.slice(1));
    },

    /** A row for each round, to look back at after a failed try. */
    lookBack(rounds: readonly ShownRound[]): string[] {
      const before = rounds[0]?.cue ? [say.ladder.before] : [];
      const rows = rounds.map(({ round, cue }) => {
        const cells = [...(cue ? [cueWord(cue)] : []), nameOf(round, 1), nameOf(round, 0)];
        const mark = say.game.marks[resultOf(round.outcome)];
        return [String(roundsPlayed(round.score)), ...cells, paintOf(round)(mark)];
      });
      return aligned("rllll", [["", ...before, say.game.computer, say.round.you].map(dim), ...rows]);
    },
  };
}
