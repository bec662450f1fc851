import { simplify } from "../../engine/language/answer.ts";
import { createRandom, type Random } from "../../engine/random.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { excerpt, toJson } from "../../engine/strings.ts";
import { refuseTogether } from "../../ui/commands/arguments.ts";
import { type CommandContext, defineCommand, UsageError } from "../../ui/commands/command.ts";
import type { OptionValues } from "../../ui/commands/options.ts";
import { echoesInput, type Paint } from "../../ui/terminal/display.ts";
import { paragraph } from "../../ui/terminal/layout.ts";
import { askYesOrNo } from "../../ui/terminal/yes-or-no.ts";
import {
  type Challenge,
  challengeWithId,
  type LadderStanding,
  nextChallenge,
  noStanding,
  startChallenge,
  withFinishedTry,
} from "../ladder/challenge.ts";
import { nextRung, type Rung, rungs, tryFormat, tryState } from "../ladder/ladder.ts";
import { todaysPuzzle } from "../ladder/puzzle.ts";
import { endOfTry, greeting, hintFor, introductionOf, offerOf, titleOf, withOpponentName } from "../ladder/wording.ts";
import { savedStanding } from "../node/history.ts";
import { createGameId } from "../saved/recorder.ts";
import { type CharacterScreens, characterScreens, faceOf } from "../terminal/character.ts";
import { owlSays, shareLines } from "../terminal/stats-screen.ts";
import { type LadderText, ladderText } from "../text/ladder.ts";
import { playAndSave, soloOptions } from "./play-and-save.ts";

export const command = defineCommand({
  operands: ["[RUNG|today|DATE]"],
  options: soloOptions,

  async run(context, values, [given]) {
    refuseTogether(context.say, values, ["save", "no-save"]);
    const { language, output, stop } = context;
    const say = ladderText[language];
    const named = given === undefined ? undefined : challengeNamed(say, given);
    const saved = await savedStanding().catch(() => undefined);
    const random = createRandom(values.seed);
    const isAtTerminal = echoesInput(context) && !values.json;
    let standing = saved ?? noStanding;
    // A program that names no challenge always gets a rung.
    const next = isAtTerminal ? nextChallenge(standing) : nextRung(standing.ladder);
    let challenge = named ?? next ?? rungs.at(-1);
    if (saved && !named && !values.json) print(context, greeting(say, standing.ladder));
    if (isAtTerminal && !named && !next) print(context, say.puzzle.solvedToday);

    while (challenge) {
      if (values.json) output.print(toJson(firstEvent(challenge)));
      const { score, recent, character, gameId } = await playTry(context, values, challenge, standing, random);
      if (values.json) return;
      if (tryState(score) === "playing") return print(context, say.ladder.unfinished);
      standing = withFinishedTry(standing, challenge, gameId, score);
      const end = endOfTry(say, challenge, score, recent, standing);
      showEnd(context, character, end);
      if (!end.next || !isAtTerminal || stop.aborted) return;
      const offer = end.hasWon ? offerOf(say, end.next) : say.ladder.tryAgain;
      output.print("");
      if (!(await askYesOrNo(context, say.ladder.ask(offer), { byDefault: true, keys: values.keys }))) return;
      output.print("");
      challenge = end.next;
    }
  },
});

function firstEvent(challenge: Challenge): object {
  const which = "day" in challenge ? { date: challenge.day } : { rung: challenge.number, of: rungs.length };
  return { event: "rung", ...which, opponent: challenge.opponent };
}

async function playTry(
  context: CommandContext,
  values: OptionValues<typeof soloOptions>,
  challenge: Challenge,
  standing: LadderStanding,
  random: Random,
) {
  const { language, display } = context;
  const { name, fullName } = ladderText[language].characters[challenge.opponent];
  const say = withOpponentName(ladderText[language], name);
  const character = characterScreens(say, challenge, display);
  const gameId = createGameId();
  const result = await playAndSave(context, values, {
    say,
    title: `${titleOf(say, challenge)} · ${fullName}`,
    introduction: [say.ladder.hint(hintFor(say, challenge, standing))],
    bot: challenge.opponent,
    gameId,
    challenge,
    character,
    format: tryFormat,
    menu: { rules: classic, language, first: 1 },
    startOpponent: () => startChallenge(challenge, random),
  });
  return { ...result, character, gameId };
}

function print({ output, display }: CommandContext, text: string, paint?: Paint): void {
  output.print(...paragraph(text, display.columns, paint));
}

/** Finds a puzzle by its day, or a rung by its number, the name that it is saved under, or its character's in any language. */
function challengeNamed(say: LadderText, given: string): Challenge {
  const name = simplify(given);
  if (["today", "aujourd-hui", "aujourdhui"].includes(name)) return todaysPuzzle();
  const namesOf = ({ opponent, formerBot }: Rung) => [
    opponent,
    formerBot,
    ...Object.values(ladderText).map(({ characters }) => simplify(characters[opponent].name)),
  ];
  const challenge = challengeWithId(name) ?? rungs.find((rung) => namesOf(rung).includes(name));
  if (!challenge) throw new UsageError(say.ladder.noSuchRung(excerpt(given), rungs.length));
  return challenge;
}

function showEnd(context: CommandContext, character: CharacterScreens, end: ReturnType<typeof endOfTry>): void {
  const { output, display, language } = context;
  const { bold, dim, green, red } = display.colours;
  const say = ladderText[language];
  const { hasWon, isTop, headline, lesson, lookBack, toShare, next } = end;
  print(context, headline, (text) => bold(hasWon ? green(text) : red(text)));
  if (!hasWon) output.print("", dim(say.ladder.lookBack), ...character.lookBack(lookBack));
  print(context, lesson);
  if (!hasWon) return;
  output.print(...shareLines(display, say, toShare), "");
  if (isTop) showEnding(context, next);
  else if (next) print(context, introductionOf(say, next), bold);
  else print(context, say.puzzle.solvedToday);
}

/** At the top of the ladder, all the characters come out to cheer, and the owl has the last word. */
function showEnding(context: CommandContext, puzzle: Challenge | undefined): void {
  const { output, display, language } = context;
  const say = ladderText[language];
  const { ladder } = say;
  print(context, ladder.top, (text) => display.colours.bold(display.colours.green(text)));
  output.print("");
  print(context, rungs.map(({ opponent }) => faceOf(opponent, "pleased")).join(" "), display.colours.yellow);
  if (puzzle) {
    output.print("");
    print(context, introductionOf(say, puzzle), display.colours.bold);
    print(context, say.puzzle.toPlay);
  }
  output.print("", ...owlSays(display, [ladder.ending]), "");
  print(context, ladder.toReader);
}
