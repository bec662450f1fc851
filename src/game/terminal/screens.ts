import { shortMenu } from "../../engine/language/answer.ts";
import { wordsOf } from "../../engine/language/words.ts";
import type { Format, MatchResult, Round, Scoreboard } from "../../engine/match.ts";
import { isWeighted } from "../../engine/rules/rules.ts";
import { capitalise, joinWords } from "../../engine/strings.ts";
import { resultOf } from "../../ui/result.ts";
import type { Display, Paint } from "../../ui/terminal/display.ts";
import { drawHands, handOf, handsWidth } from "../../ui/terminal/hands.ts";
import { paragraph } from "../../ui/terminal/layout.ts";
import { helpLines, menuLines } from "../../ui/terminal/menu.ts";
import { whoBeatsWhom } from "../../ui/terminal/who-beats-whom.ts";
import type { ShownRound } from "../solo.ts";
import { finalVerdict, goalOf, scoreOf, stillToGo, verdictOf } from "../wording.ts";
import type { GameSetup } from "./view.ts";

const maxMarksInStrip = 20;

export type Screens = ReturnType<typeof screensFor>;

/** The parts of the game's screen, each as lines that fit the display. The caller keeps `recent`, the latest rounds, up to date. */
export function screensFor(setup: GameSetup, display: Display, recent: readonly ShownRound[]) {
  const { say, menu, marking, keys, bestOf, introduction = [], character } = setup;
  const { rules } = menu;
  const { game } = say;
  const { bold, dim, green, red, yellow, magenta } = display.colours;
  const words = wordsOf(rules, menu.language);
  const paints = { win: green, lose: red, tie: yellow, foul: magenta };
  const text = (sentence: string, paint?: Paint) => paragraph(sentence, display.columns, paint);

  function score(board: Scoreboard): string {
    const wins = scoreOf(say, rules, board);
    return marking ? `${wins}, ${game.fouls(board, isWeighted(rules))}` : wins;
  }

  function choices({ signs, outcome }: Round, roomForHands: boolean): string[] {
    if (!signs) return [];
    const [yours, theirs] = signs;
    const drawsHands = roomForHands && display.canDraw && display.columns >= handsWidth;
    if (!drawsHands) return text(game.choices(words.inSentence(yours), words.inSentence(theirs)));
    const paint = paints[resultOf(outcome)];
    return drawHands(
      handOf(menu, say.round.you, yours, outcome === -1 ? String : paint),
      handOf(menu, game.computer, theirs, outcome === 1 ? String : paint),
    );
  }

  return {
    hint: () => text(keys ? game.keysHint : game.hint, dim),
    seal: (seal: string) => text(`${game.seal} ${seal}`, dim),
    refusal: (message: string) => text(message, yellow),
    help: () => (keys ? whoBeatsWhom(menu, display) : helpLines(menu, display)),

    title(): string[] {
      const names = rules.signs.length > shortMenu ? [rules.name] : rules.signs.map(words.name);
      return text(setup.title ?? names.map(capitalise).join(", "), bold);
    },

    introduction: (format: Format) =>
      [...introduction, goalOf(say, rules, format, bestOf)].flatMap((sentence) => text(sentence)),

    /** The arguments are those of `menuLines`. */
    menu: (digits?: string, maxLines?: number) => [
      ...menuLines(menu, display, digits, maxLines),
      ...(marking ? text(game.foulRule, dim) : []),
    ],

    heading(format: Format, round: number): string[] {
      const title = format.kind === "rounds" ? game.roundOf(round, format.rounds) : game.round(round);
      const lineWidth = Math.min(handsWidth, display.columns) - title.length - 1;
      if (!display.canDraw || lineWidth <= 0) return text(title, bold);
      return [`${bold(title)} ${dim("─".repeat(lineWidth))}`];
    },

    /** Both choices, the result and why. The hands are drawn where there is room for them. */
    round({ round, key }: ShownRound, roomForHands = true): string[] {
      const paint = paints[resultOf(round.outcome)];
      return [
        ...choices(round, roomForHands),
        ...text(verdictOf(say, rules, round), paint).map(bold),
        ...(key ? text(`${game.key} ${key}`, dim) : []),
      ];
    },

    /** Two fists, before the first round. */
    ready(): string[] {
      const fist = (caption: string) => ({ sign: "rock", name: "", caption, paint: dim });
      return display.columns < handsWidth ? [] : drawHands(fist(say.round.you), fist(game.computer));
    },

    /** The score and, in a set match, how far there is to go. */
    scoreboard(format: Format, board: Scoreboard): string[] {
      const toGo = stillToGo(say, rules, format, board);
      return character ? text(toGo, bold) : [...text(game.scoreboard(score(board))), ...text(toGo, dim)];
    },

    /** The last rounds that fit, the newest last: a letter for each result or, on the ladder, both signs. */
    strip(): string[] {
      if (recent.length === 0) return [];
      if (character) return character.latest(recent);
      const fitting = Math.max(1, Math.floor((display.columns - game.recent.length) / 2));
      const results = recent.slice(-Math.min(fitting, maxMarksInStrip)).map(({ round }) => resultOf(round.outcome));
      return [joinWords(dim(game.recent), ...results.map((result) => paints[result](game.marks[result])))];
    },

    final(result: MatchResult): string[] {
      const paint = { 0: green, 1: red, tie: yellow }[result.winner ?? "tie"];
      // The ladder has its own words for how a try ended.
      const ending = character ? [] : text(finalVerdict(say, result), paint);
      return [...text(game.finalScore(score(result))), ...ending].map(bold);
    },
  };
}
