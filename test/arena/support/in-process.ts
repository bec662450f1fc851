// Enters and plays bots from within the test's own process, which saves a command and its workers for each table of cases.
import { onTestFinished } from "vitest";
import { canPlay, isUnplayable } from "../../../src/arena/entrant.ts";
import { markSheetOf } from "../../../src/arena/marking/mark-sheet.ts";
import { markingSchedule } from "../../../src/arena/marking/schedule.ts";
import { withBotSettings } from "../../../src/arena/node/bot-settings.ts";
import { enterBot, enterBots } from "../../../src/arena/node/entering/enter-bots.ts";
import { listBotsAndClasses } from "../../../src/arena/node/entering/entries.ts";
import { enterClass, listStudents } from "../../../src/arena/node/marking/play-class.ts";
import { KeptMatches } from "../../../src/arena/node/matches/kept-matches.ts";
import { explainError } from "../../../src/arena/node/run-error.ts";
import { Runner } from "../../../src/arena/node/running/runner.ts";
import { arenaText } from "../../../src/arena/text/arena.ts";
import { forfeitSentence } from "../../../src/arena/wording.ts";
import { classic } from "../../../src/engine/rules/built-in.ts";
import { hasSandbox } from "../../support/tools.ts";
import { folderOf, within } from "./bots.ts";
import { planOf, playPlan, standIn, summaryOf } from "./stand-ins.ts";

const say = arenaText.en;

/** The option for a large table whose cases don't turn on the sandbox. Its bots start sooner. */
export const trusted = { trust: true };

/** Calls `use` in this working folder, with the library's options as settings. It rejects with the user's message. */
export async function withSettings(cwd, options, use) {
  const given = { rules: classic, stop: new AbortController().signal, outputs: [], trust: !hasSandbox, ...options };
  const before = process.cwd();
  async function run(settings) {
    const runner = new Runner(settings.limits);
    try {
      return await use(settings, runner);
    } finally {
      await runner.close();
    }
  }
  process.chdir(cwd);
  const running = withBotSettings(given, run);
  // A test that times out leaves this running, and the next mustn't start until the working folder is restored.
  onTestFinished(() => Promise.allSettled([running]));
  try {
    return await running;
  } catch (error) {
    const lines = explainError(say, given.rules, error);
    throw lines ? new Error(lines.join("\n")) : error;
  } finally {
    process.chdir(before);
  }
}

const keptFor = ({ keep }, { trust }) => keep && KeptMatches.open(keep, trust);

/**
 * Enters these bots and classes, and plays each bot for ten rounds against rock, so that paper's mean is 10.
 * `against` names other opponents. A bot that can't play is left out, even if it was named.
 */
export function playIn(cwd, names, options = {}) {
  return withSettings(cwd, options, async (settings, runner) => {
    const list = (bots) => listBotsAndClasses(bots, { kind: "named" }, settings);
    const entered = await enterBots(await list(names), await list(options.against ?? []), { jobs: 1 }, settings);
    const field = options.against ? entered.field : [standIn("rock", () => "rock")];
    const plan = planOf(entered.ranked.filter(canPlay), field, options);
    const results = await playPlan(plan, { runner, kept: await keptFor(options, settings) });
    return summaryOf({ ...results, leftOut: entered.ranked.filter(isUnplayable) });
  });
}

/** Plays each of these files, or those that `names` lists, as a bot of the user's own. */
export const playOwn = (files, names = Object.keys(files), options = {}) => playIn(folderOf(files), names, options);

/** Plays these files as a class. */
export const playAsClass = (files, options) => playIn(folderOf(within("class", files)), ["class"], options);

/** A bot's first move, and its move after each of its opponent's signs. It rejects with the cause if the bot fails. */
export function movesOf(files, name, theirs = [], options = {}) {
  return withSettings(folderOf(files), options, async (settings, runner) => {
    const { rules } = settings;
    const { program } = await enterBot(name, settings, { skipsTrial: true });
    const bot = runner.start(program, { rules, rounds: 10, seed: 1 });
    const moves = [await bot.choose()];
    for (const sign of theirs) {
      if (typeof moves.at(-1) !== "string") break;
      bot.observe(moves.at(-1), sign);
      moves.push(await bot.choose());
    }
    const { forfeit } = await bot.close();
    if (forfeit) throw new Error(forfeitSentence(say, rules, name, forfeit));
    return moves;
  });
}

/** Marks the folder "class". Gives each student's row by their name, and the matches that had to be played. */
export function markIn(cwd, against, options = {}) {
  return withSettings(cwd, options, async (settings, runner) => {
    const listed = await listStudents("class", settings);
    const { students, opponents } = await enterClass(listed, { against, jobs: 1 }, settings);
    const plan = planOf(students.filter(canPlay), opponents, options);
    const kept = await keptFor(options, settings);
    const { played, ...results } = await playPlan(plan, { runner, kept, scheduleFor: markingSchedule });
    const scheme = { pass: 60, points: 100, ...options };
    const { rows } = markSheetOf("en", { ...results, leftOut: students.filter(isUnplayable) }, scheme, () => "");
    const marks = rows.map((row) => [row.name, { ...row, check: row.checks.join(" ") }]);
    return { marks: Object.fromEntries(marks), played };
  });
}
