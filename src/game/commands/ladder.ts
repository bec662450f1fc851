import { simplify } from "../../engine/language/answer.ts";
import { createRandom } from "../../engine/random.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { excerpt, toJson } from "../../engine/strings.ts";
import { refuseTogether } from "../../ui/commands/arguments.ts";
import { type CommandContext, defineCommand, UsageError } from "../../ui/commands/command.ts";
import { echoesInput, type Paint } from "../../ui/terminal/display.ts";
import { paragraph } from "../../ui/terminal/layout.ts";
import { askYesOrNo } from "../../ui/terminal/yes-or-no.ts";
import { createCharacter } from "../ladder/characters.ts";
import { nextRung, type Rung, rungs, tryFormat, tryState, withTry } from "../ladder/ladder.ts";
import { endOfTry, greeting, hintFor, rungTitle, withOpponentName } from "../ladder/wording.ts";
import { savedProgress } from "../node/history.ts";
import { type CharacterScreens, characterScreens, faceOf } from "../terminal/character.ts";
import { owlSays, shareLines } from "../terminal/stats-screen.ts";
import { type LadderText, ladderText } from "../text/ladder.ts";
import { playAndSave, soloOptions } from "./play-and-save.ts";

export const command = defineCommand({
  operands: ["[RUNG]"],
  options: soloOptions,

  async run(context, values, [given]) {
    refuseTogether(context.say, values, ["save", "no-save"]);
    const { language, output, display, stop } = context;
    const say = ladderText[language];
    const named = given === undefined ? undefined : rungNamed(say, given);
    const saved = await savedProgress().catch(() => undefined);
    const random = createRandom(values.seed);
    let progress = saved ?? {};
    let rung = named ?? nextRung(progress) ?? rungs.at(-1);
    if (saved && !named && !values.json) print(context, greeting(say, progress));

    while (rung) {
      const { number, opponent } = rung;
      if (values.json) output.print(toJson({ event: "rung", rung: number, of: rungs.length, opponent }));
      const { name, fullName } = say.characters[opponent];
      const sayAgainst = withOpponentName(say, name);
      const character = characterScreens(sayAgainst, rung, display);
      const { score, recent } = await playAndSave(context, values, {
        say: sayAgainst,
        title: `${rungTitle(say, rung)} · ${fullName}`,
        introduction: [say.ladder.hint(hintFor(say, rung, progress))],
        bot: opponent,
        rung,
        character,
        format: tryFormat,
        menu: { rules: classic, language, first: 1 },
        startOpponent: () => createCharacter(opponent, random),
      });
      if (values.json) return;
      const state = tryState(score);
      if (state === "playing") return print(context, say.ladder.unfinished);
      progress = withTry(progress, opponent, state);
      const end = endOfTry(say, rung, score, recent, progress);
      showEnd(context, character, end);
      const { next } = end;
      if (!next || !echoesInput(context) || stop.aborted) return;
      const offer = next === rung ? say.ladder.tryAgain : say.ladder.takeOn(say.characters[next.opponent].name);
      output.print("");
      if (!(await askYesOrNo(context, say.ladder.ask(offer), { byDefault: true, keys: values.keys }))) return;
      output.print("");
      rung = next;
    }
  },
});

function print({ output, display }: CommandContext, text: string, paint?: Paint): void {
  output.print(...paragraph(text, display.columns, paint));
}

/** Finds a rung by its number, the name that its tries are saved under, or its character's name in any language. */
function rungNamed(say: LadderText, given: string): Rung {
  const namesOf = ({ number, opponent, formerBot }: Rung) => [
    String(number),
    opponent,
    formerBot,
    ...Object.values(ladderText).map(({ characters }) => simplify(characters[opponent].name)),
  ];
  const rung = rungs.find((any) => namesOf(any).includes(simplify(given)));
  if (!rung) throw new UsageError(say.ladder.noSuchRung(excerpt(given), rungs.length));
  return rung;
}

function showEnd(context: CommandContext, character: CharacterScreens, end: ReturnType<typeof endOfTry>): void {
  const { output, display, language } = context;
  const { bold, dim, green, red } = display.colours;
  const say = ladderText[language];
  const { hasWon, headline, lesson, lookBack, toShare, next } = end;
  print(context, headline, (text) => bold(hasWon ? green(text) : red(text)));
  if (!hasWon) output.print("", dim(say.ladder.lookBack), ...character.lookBack(lookBack));
  print(context, lesson);
  if (!hasWon) return;
  output.print(...shareLines(display, say, toShare), "");
  if (next) print(context, say.ladder.next(say.characters[next.opponent].fullName), bold);
  else showEnding(context);
}

/** At the top of the ladder, all the characters come out to cheer, and the owl has the last word. */
function showEnding(context: CommandContext): void {
  const { output, display, language } = context;
  const { ladder } = ladderText[language];
  print(context, ladder.top, (text) => display.colours.bold(display.colours.green(text)));
  output.print("");
  print(context, rungs.map(({ opponent }) => faceOf(opponent, "pleased")).join(" "), display.colours.yellow);
  output.print("", ...owlSays(display, [ladder.ending]), "");
  print(context, ladder.toReader);
}
