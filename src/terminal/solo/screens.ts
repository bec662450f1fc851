import { capitalise } from "../../core/language/text.ts";
import { type Format, type MatchResult, type Round, roundsPlayed, type Score } from "../../core/match.ts";
import { decidingWin, type Sign } from "../../core/rules/rules.ts";
import { resultOf, type ShownRound } from "../../core/solo/game.ts";
import { type Display, wrap } from "../display.ts";
import { drawHands, handsWidth } from "../hands.ts";
import type { GameSetup } from "./view.ts";

type Paint = (text: string) => string;

/** The parts of the game's screen, each as lines that fit the display. */
export class Screens {
  readonly #setup: GameSetup;
  readonly #display: Display;
  readonly #paints: Record<ReturnType<typeof resultOf>, Paint>;

  constructor(setup: GameSetup, display: Display) {
    this.#setup = setup;
    this.#display = display;
    const { green, red, yellow, magenta } = display.colours;
    this.#paints = { win: green, lose: red, tie: yellow, foul: magenta };
  }

  title(): string[] {
    const { say, menu } = this.#setup;
    return this.#text(
      menu.rules.signs.map((sign) => capitalise(say.signs[sign])).join(", "),
      this.#display.colours.bold,
    );
  }

  terms(format: Format): string[] {
    const { say, bestOf, opponent } = this.#setup;
    const terms = [
      format.kind === "rounds" && say.game.rounds(format.rounds),
      format.kind === "first-to" && (bestOf ? say.game.bestOf(bestOf, format.wins) : say.game.firstTo(format.wins)),
      opponent && say.game.against(opponent),
    ];
    return terms.flatMap((term) => (term ? this.#text(term) : []));
  }

  hint(): string[] {
    const { say, keys } = this.#setup;
    return this.#text(keys ? say.game.keysHint : say.game.hint, this.#display.colours.dim);
  }

  menu(): string[] {
    const { say, menu, marking } = this.#setup;
    // A no-break space keeps each number with its name while wrapping.
    const entries = menu.rules.signs.map((sign, index) => `[${index + menu.first}]\u00a0${say.signs[sign]}`);
    const lines = this.#text(entries.join("  "), this.#display.colours.cyan).map((line) =>
      line.replaceAll("\u00a0", " "),
    );
    return marking ? [...lines, ...this.#text(say.game.foulRule, this.#display.colours.dim)] : lines;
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
    const lines = menu.rules.signs.flatMap((sign, index) => [
      ...this.#text(
        `[${index + menu.first}] ${capitalise(say.signs[sign])} (${say.shapes[sign]})`,
        this.#display.colours.cyan,
      ),
      ...wrap(
        menu.rules.wins
          .filter(([winner]) => winner === sign)
          .map(say.why)
          .join(", "),
        this.#display.columns - 4,
      ).map((line) => `    ${line}`),
    ]);
    return this.#setup.keys ? lines : [...lines, ...this.#text(say.game.howToType)];
  }

  /** Both choices, the result and why. The hands are drawn where there is room for them. */
  round({ round, key, reading }: ShownRound, roomForHands = true): string[] {
    const paint: Paint = (text) => this.#display.colours.bold(this.#paints[resultOf(round)](text));
    return [
      ...(round.signs ? this.#choices(round, round.signs, roomForHands) : []),
      ...this.#text(this.#verdict(round), paint),
      ...(reading ? this.#text(this.#setup.say.reading(reading), this.#display.colours.italic) : []),
      ...(key ? this.#token(this.#setup.say.game.key, key) : []),
    ];
  }

  /** Two fists, before the first round. */
  ready(): string[] {
    const { game } = this.#setup.say;
    const fist = (caption: string) => ({ sign: "rock" as const, caption, paint: this.#display.colours.dim });
    return this.#display.columns < handsWidth ? [] : drawHands(fist(game.you), fist(game.computer));
  }

  /** The score and, in a set match, how far there is to go. */
  scoreboard(format: Format, score: Score): string[] {
    const { game } = this.#setup.say;
    const lines = this.#text(game.scoreboard(this.#score(score)));
    const { dim } = this.#display.colours;
    if (format.kind === "rounds" && roundsPlayed(score) < format.rounds) {
      lines.push(...this.#text(game.roundsLeft(format.rounds - roundsPlayed(score)), dim));
    } else if (format.kind === "first-to" && Math.max(score.wins, score.losses) < format.wins) {
      lines.push(...this.#text(game.winsNeeded(format.wins - score.wins, format.wins - score.losses), dim));
    }
    return lines;
  }

  /** A letter for each of the last rounds that fit on one line, the newest last. */
  strip(rounds: readonly Round[]): string[] {
    const { recent, marks } = this.#setup.say.game;
    const fitting = Math.max(1, Math.floor((this.#display.columns - recent.length) / 2));
    const letters = rounds
      .slice(-fitting)
      .map(resultOf)
      .map((result) => this.#paints[result](marks[result]));
    return rounds.length ? [[this.#display.colours.dim(recent), ...letters].join(" ")] : [];
  }

  final({ score, winner }: MatchResult): string[] {
    const { game } = this.#setup.say;
    const { bold } = this.#display.colours;
    const verdicts = { 0: [game.youWon, "win"], 1: [game.computerWon, "lose"], tie: [game.drawn, "tie"] } as const;
    const [verdict, result] = winner === null ? ([game.unfinished, "tie"] as const) : verdicts[winner];
    return [
      ...this.#text(game.finalScore(this.#score(score)), bold),
      ...this.#text(verdict, (text) => bold(this.#paints[result](text))),
    ];
  }

  #choices(round: Round, [yours, theirs]: readonly [Sign, Sign], roomForHands: boolean): string[] {
    const { game, signs } = this.#setup.say;
    const { drawn, columns } = this.#display;
    if (!drawn || !roomForHands || columns < handsWidth) return this.#text(game.choices(yours, theirs));
    const paint = this.#paints[resultOf(round)];
    return drawHands(
      { sign: yours, caption: game.caption(game.you, signs[yours]), paint: round.outcome === -1 ? String : paint },
      {
        sign: theirs,
        caption: game.caption(game.computer, signs[theirs]),
        paint: round.outcome === 1 ? String : paint,
      },
    );
  }

  #verdict({ outcome, signs }: Round): string {
    const { say, menu } = this.#setup;
    if (!signs) return say.game.foul;
    const win = decidingWin(menu.rules, ...signs);
    if (!win) return say.game.tie;
    return outcome === 1 ? say.game.win(say.why(win)) : say.game.lose(say.why(win));
  }

  #score(score: Score): string {
    const { game } = this.#setup.say;
    return this.#setup.marking ? `${game.score(score)}, ${game.fouls(score)}` : game.score(score);
  }

  /** A seal or key is never broken, so that it can be copied. */
  #token(label: string, token: string): string[] {
    return this.#text(`${label} ${token}`, this.#display.colours.dim);
  }

  #text(text: string, paint: Paint = String): string[] {
    return wrap(text, this.#display.columns).map((line) => paint(line));
  }
}
