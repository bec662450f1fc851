import { bots } from "../../bots/catalogue.ts";
import { simplify } from "../../engine/language/answer.ts";
import type { Round } from "../../engine/match.ts";
import { createRandom, type Random } from "../../engine/random.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { capitalise, excerpt, toJson } from "../../engine/strings.ts";
import { refuseTogether } from "../../ui/commands/arguments.ts";
import { type CommandContext, defineCommand, UsageError } from "../../ui/commands/command.ts";
import type { OptionValues } from "../../ui/commands/options.ts";
import { echoesInput, type Paint } from "../../ui/terminal/display.ts";
import { paragraph, wrap } from "../../ui/terminal/layout.ts";
import { askYesOrNo } from "../../ui/terminal/yes-or-no.ts";
import { nextRung, type Progress, type Rung, rungs, tryState, withTry } from "../ladder/ladder.ts";
import { endOfTry, greeting, hintFor, rungTitle, shareText, withOpponentName } from "../ladder/wording.ts";
import { savedProgress } from "../node/history.ts";
import { type LadderText, ladderText } from "../text/ladder.ts";
import { playAndSave, soloOptions } from "./play-and-save.ts";

export const command = defineCommand({
  operands: ["[RUNG]"],
  options: soloOptions,

  async run(context, values, [given]) {
    refuseTogether(context.say, values, ["save", "no-save"]);
    const { language, output, stop } = context;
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
      const { state, rounds } = await playTry(context, values, rung, progress, random);
      if (values.json) return;
      if (state === "playing") return print(context, say.ladder.unfinished);
      const isCleared = state === "cleared";
      progress = withTry(progress, opponent, state);
      const next = showEnd(context, rung, isCleared, progress, rounds);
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

/** By its number, its bot, or its character's name in any language. */
function rungNamed(say: LadderText, given: string): Rung {
  const namesOf = ({ number, opponent }: Rung) => [
    String(number),
    opponent,
    ...Object.values(ladderText).map(({ characters }) => simplify(characters[opponent].name)),
  ];
  const rung = rungs.find((any) => namesOf(any).includes(simplify(given)));
  if (!rung) throw new UsageError(say.ladder.noSuchRung(excerpt(given), rungs.length));
  return rung;
}

async function playTry(
  context: CommandContext,
  values: OptionValues<typeof soloOptions>,
  rung: Rung,
  progress: Progress,
  random: Random,
) {
  const { language } = context;
  const say = ladderText[language];
  const { name, fullName } = say.characters[rung.opponent];
  const rounds: Round[] = [];
  const { score } = await playAndSave(context, values, {
    say: withOpponentName(say, name),
    title: `${rungTitle(say, rung)} · ${capitalise(fullName)}`,
    introduction: [say.ladder.hint(hintFor(say, rung, progress))],
    bot: rung.opponent,
    rung,
    format: rung.format,
    menu: { rules: classic, language, first: 1 },
    marking: false,
    prove: false,
    startOpponent: () => bots[rung.opponent]({ rules: classic, rounds: 0, random }),
    onRound: (round) => rounds.push(round),
  });
  return { state: tryState(rung, score), rounds };
}

/** Gives the rung to offer next, if there is one. */
function showEnd(context: CommandContext, rung: Rung, isCleared: boolean, progress: Progress, rounds: Round[]) {
  const { output, display, language } = context;
  const { bold, green, red } = display.colours;
  const say = ladderText[language];
  const { headline, lesson, next } = endOfTry(say, rung, isCleared, progress);
  print(context, headline, (text) => bold(isCleared ? green(text) : red(text)));
  print(context, lesson);
  if (!isCleared) return next;
  output.print(
    "",
    display.colours.dim(say.ladder.toShare),
    ...shareText(say, rung, isCleared, rounds).flatMap((line) => wrap(line, display.columns)),
    "",
  );
  print(context, next ? say.ladder.next(say.characters[next.opponent].fullName) : say.ladder.top, bold);
  return next;
}
