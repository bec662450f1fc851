import { rmSync } from "node:fs";
import { habitJson } from "../../bots/habits/json.ts";
import { printable, toJson } from "../../engine/strings.ts";
import { refuseTogether } from "../../ui/commands/arguments.ts";
import { type CommandContext, CommandError, defineCommand } from "../../ui/commands/command.ts";
import { fileOption } from "../../ui/commands/options.ts";
import { keepHeapSmall } from "../../ui/commands/process.ts";
import { checkReportFile } from "../../ui/commands/report-file.ts";
import { type CsvRow, csvLine } from "../../ui/csv.ts";
import { writeCsv } from "../../ui/node/csv-file.ts";
import { resultOf } from "../../ui/result.ts";
import { askYesOrNo } from "../../ui/terminal/yes-or-no.ts";
import { readEntries, savedGamesFile } from "../node/saved-games.ts";
import type { Entry } from "../saved/entries.ts";
import { gatherStatistics, type Statistics } from "../statistics/statistics.ts";
import { tellJson } from "../tell-json.ts";
import { statsScreen } from "../terminal/stats-screen.ts";
import { ladderText } from "../text/ladder.ts";
import { type StatsText, statsText } from "../text/stats.ts";
import { importRounds } from "./import-rounds.ts";

export const command = defineCommand({
  options: { all: "flag", json: "flag", csv: fileOption, import: fileOption, reset: "flag" },

  async run(context, values) {
    const { output, display } = context;
    const say = ladderText[context.language];
    refuseTogether(context.say, values, ["json", "csv", "import", "reset"]);
    keepHeapSmall();
    const file = savedGamesFile();
    if (values.import !== undefined) return output.print(await importRounds(say, values.import, file, context.stop));
    const skipped = { damaged: 0, newer: 0, utf16: 0 };
    const entries = withWarnings(context, file, skipped);
    if (values.csv !== undefined) return exportCsv(context, entries, values.csv);

    const statistics = await gatherStatistics(entries);
    if (values.reset) await reset(context, file, statistics.rounds, skipped);
    else if (values.json) output.print(toJson(jsonOf(say, statistics)));
    else if (statistics.rounds) output.print(...statsScreen(say, display, statistics, values.all === true));
    else output.print(statistics.damaged ? say.stats.unreadable : say.stats.empty);
  },
});

type Skipped = Record<"damaged" | "newer" | "utf16", number>;

/** The file's entries, then a warning for each kind of line that couldn't be used. Those are counted in `skipped`. */
async function* withWarnings(
  { language, warn, stop }: CommandContext,
  file: string,
  skipped: Skipped,
): AsyncGenerator<Entry> {
  const say = statsText[language];
  for await (const entry of readEntries(file)) {
    stop.throwIfAborted();
    if (typeof entry === "string") skipped[entry]++;
    yield entry === "utf16" ? "damaged" : entry;
  }
  if (skipped.utf16) warn(say.stats.utf16(skipped.utf16, printable(file)));
  if (skipped.damaged) warn(say.stats.damaged(skipped.damaged, printable(file)));
  if (skipped.newer) warn(say.stats.newer(skipped.newer, printable(file)));
}

function jsonOf(say: StatsText, { byRules, main, outsideLadder, record, ...rest }: Statistics) {
  return {
    ...rest,
    styles: byRules.map(({ label, signs }) => ({ rules: label, signs: Object.fromEntries(signs) })),
    habits: byRules.flatMap(({ label, rules, habits }) => habits.map((habit) => habitJson(say, label, rules, habit))),
    tell: main ? tellJson(say, main.label, main.rules, main.tell) : null,
  };
}

async function* csvRows(entries: AsyncIterable<Entry>): AsyncGenerator<CsvRow> {
  yield ["time", "game", "round", "rules", "opponent", "you", "computer", "result"];
  for await (const entry of entries) {
    if (typeof entry === "string") continue;
    const { time, game, round, opponent, you, computer } = entry.saved;
    yield [time, game, round, entry.under.label, opponent, you, computer, resultOf(entry.gained)];
  }
}

async function exportCsv(
  { say, output }: CommandContext,
  entries: AsyncIterable<Entry>,
  target: string,
): Promise<void> {
  if (target === "-") {
    for await (const row of csvRows(entries)) {
      output.write(csvLine(row));
      await output.drained();
    }
    return;
  }
  checkReportFile(say, target, ".csv");
  await writeCsv(target, csvRows(entries), 0o600);
}

async function reset(
  context: CommandContext,
  file: string,
  readable: number,
  { damaged, newer, utf16 }: Skipped,
): Promise<void> {
  const { language, output } = context;
  const say = statsText[language];
  const rounds = readable + utf16;
  if (newer) throw new CommandError(say.stats.resetRefused);
  if (rounds + damaged === 0) return output.print(say.stats.empty);
  const agreed = await askYesOrNo(context, say.stats.askReset(rounds, damaged), { byDefault: false });
  if (agreed) rmSync(file);
  output.print(agreed ? say.stats.deleted : say.stats.kept);
}
