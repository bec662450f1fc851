import { shortMenu } from "../../core/language/answer.ts";
import { capitalise } from "../../core/language/text.ts";
import { type Words, wordsOf } from "../../core/language/words.ts";
import type { Format, MatchResult, Round, Scoreboard } from "../../core/match.ts";
import { isWeighted, type Sign } from "../../core/rules/rules.ts";
import { resultOf, type ShownRound } from "../../core/solo/game.ts";
import { finalVerdict, remembering, scoreOf, stillToGo, verdictOf } from "../../core/solo/wording.ts";
import { type Display, wrap } from "../display.ts";
import { drawHands, handOf, handsWidth } from "../hands.ts";
import { whoBeatsWhom } from "../who-beats-whom.ts";
import type { GameSetup } from "./view.ts";

type Paint = (text: string) => string;

/** The parts of the game's screen, each as lines that fit the display. */
export class Screens {
  readonly #setup: GameSetup;
  readonly #display: Display;
  readonly #words: Words;
  readonly #paints: Record<ReturnType<typeof resultOf>, Paint>;

  constructor(setup: GameSetup, display: Display) {
    this.#setup = setup;
    this.#display = display;
    this.#words = wordsOf(setup.menu.rules, setup.menu.language);
    const { green, red, yellow, magenta } = display.colours;
    this.#paints = { win: green, lose: red, tie: yellow, foul: magenta };
  }

  title(): string[] {
    const { name, signs } = this.#setup.menu.rules;
    const names = signs.length > shortMenu ? [name] : signs.map(this.#words.name);
    return this.#text(names.map(capitalise).join(", "), this.#display.colours.bold);
  }

  terms(format: Format): string[] {
    const { say, menu, bestOf, opponent, past } = this.#setup;
    const goal = format.kind === "first-to" && say.game.goal(format.wins, isWeighted(menu.rules));
    const terms = [
      format.kind === "rounds" && say.game.rounds(format.rounds),
      goal && (bestOf ? say.game.bestOf(bestOf, goal) : say.game.firstTo(goal)),
      opponent && say.game.against(opponent),
      remembering(say, past),
    ];
    return terms.flatMap((term) => (term ? this.#text(term) : []));
  }

  hint(): string[] {
    const { say, keys } = this.#setup;
    return this.#text(keys ? say.game.keysHint : say.game.hint, this.#display.colours.dim);
  }

  /** With `digits`, only the signs whose numbers start so. Cut to `mostLines`, if need be. */
  menu(digits = "", mostLines = Number.POSITIVE_INFINITY): string[] {
    const { say, menu, marking } = this.#setup;
    const { colours, columns } = this.#display;
    // No-break spaces keep each number with its name while wrapping.
    const entries = menu.rules.signs
      .map((sign, index) => `[${index + menu.first}] ${this.#words.name(sign)}`.replaceAll(" ", "\u00a0"))
      .filter((entry) => entry.startsWith(`[${digits.replace(/^0+/, "")}`));
    const all = wrap(entries.join("  "), columns).map((line) => line.replaceAll("\u00a0", " "));
    const lines = (all.length > mostLines ? [...all.slice(0, mostLines - 1), "…"] : all).map(colours.cyan);
    return marking ? [...lines, ...this.#text(say.game.foulRule, colours.dim)] : lines;
  }

  heading(format: Format, round: number): string[] {
    const { game } = this.#setup.say;
    const title = format.kind === "rounds" ? game.roundOf(round, format.rounds) : game.round(round);
    if (!this.#display.drawn) return this.#text(title);
    const { bold, dim } = this.#display.colours;
    const rule = "─".repeat(Math.max(0, Math.min(handsWidth, this.#display.columns) - title.length - 1));
    return rule ? [`${bold(title)} ${dim(rule)}`] : this.#text(title, bold);
  }

  seal(seal: string): string[] {
    return this.#token(this.#setup.say.game.seal, seal);
  }

  refusal(message: string): string[] {
    return this.#text(message, this.#display.colours.yellow);
  }

  help(): string[] {
    const { say, menu } = this.#setup;
    const lines = whoBeatsWhom(menu, this.#display);
    return this.#setup.keys ? lines : [...lines, ...this.#text(say.game.howToType)];
  }

  /** Both choices, the result and why. The hands are drawn where there is room for them. */
  round({ round, key, reading }: ShownRound, roomForHands = true): string[] {
    const paint: Paint = (text) => this.#display.colours.bold(this.#paints[resultOf(round.outcome)](text));
    return [
      ...(round.signs ? this.#choices(round, round.signs, roomForHands) : []),
      ...this.#text(verdictOf(this.#setup.say, this.#setup.menu.rules, round), paint),
      ...(reading ? this.#text(this.#setup.say.reading(reading, this.#words), this.#display.colours.italic) : []),
      ...(key ? this.#token(this.#setup.say.game.key, key) : []),
    ];
  }

  /** Two fists, before the first round. */
  ready(): string[] {
    const { game } = this.#setup.say;
    const fist = (caption: string) => ({ sign: "rock", name: "", caption, paint: this.#display.colours.dim });
    return this.#display.columns < handsWidth ? [] : drawHands(fist(game.you), fist(game.computer));
  }

  /** The score and, in a set match, how far there is to go. */
  scoreboard(format: Format, board: Scoreboard): string[] {
    const { say, menu } = this.#setup;
    const toGo = stillToGo(say, menu.rules, format, board);
    return [
      ...this.#text(say.game.scoreboard(this.#score(board))),
      ...(toGo ? this.#text(toGo, this.#display.colours.dim) : []),
    ];
  }

  /** A letter for each of the last rounds that fit on one line, the newest last. */
  strip(rounds: readonly Round[]): string[] {
    const { recent, marks } = this.#setup.say.game;
    const fitting = Math.max(1, Math.floor((this.#display.columns - recent.length) / 2));
    const letters = rounds
      .slice(-fitting)
      .map(({ outcome }) => resultOf(outcome))
      .map((result) => this.#paints[result](marks[result]));
    return rounds.length ? [[this.#display.colours.dim(recent), ...letters].join(" ")] : [];
  }

  final(result: MatchResult): string[] {
    const { say } = this.#setup;
    const { bold } = this.#display.colours;
    const paint = this.#paints[result.winner === 0 ? "win" : result.winner === 1 ? "lose" : "tie"];
    return [
      ...this.#text(say.game.finalScore(this.#score(result)), bold),
      ...this.#text(finalVerdict(say, result), (text) => bold(paint(text))),
    ];
  }

  #choices(round: Round, [yours, theirs]: readonly [Sign, Sign], roomForHands: boolean): string[] {
    const { say, menu } = this.#setup;
    const { drawn, columns } = this.#display;
    const { inSentence } = this.#words;
    if (!drawn || !roomForHands || columns < handsWidth)
      return this.#text(say.game.choices(inSentence(yours), inSentence(theirs)));
    const paint = this.#paints[resultOf(round.outcome)];
    return drawHands(
      handOf(menu, say.game.you, yours, round.outcome === -1 ? String : paint),
      handOf(menu, say.game.computer, theirs, round.outcome === 1 ? String : paint),
    );
  }

  #score(board: Scoreboard): string {
    const { say, menu, marking } = this.#setup;
    const score = scoreOf(say, menu.rules, board);
    return marking ? `${score}, ${say.game.fouls(board, isWeighted(menu.rules))}` : score;
  }

  /** A seal or key is never broken, so that it can be copied. */
  #token(label: string, token: string): string[] {
    return this.#text(`${label} ${token}`, this.#display.colours.dim);
  }

  #text(text: string, paint: Paint = String): string[] {
    return wrap(text, this.#display.columns).map((line) => paint(line));
  }
}
