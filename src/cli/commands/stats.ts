import { rmSync } from "node:fs";
import { type CsvRow, csvLine } from "../../core/csv.ts";
import { readAnswer } from "../../core/language/answer.ts";
import { type StatsText, statsText } from "../../core/language/stats.ts";
import { printable, toJson } from "../../core/language/text.ts";
import { classic } from "../../core/rules/built-in.ts";
import { habitJson, tellJson } from "../../core/solo/debrief.ts";
import type { Entry } from "../../core/solo/entries.ts";
import { resultOf } from "../../core/solo/game.ts";
import { gatherStatistics, type Statistics } from "../../core/solo/statistics.ts";
import { writeCsv } from "../../node/csv-file.ts";
import { readEntries, savedGamesFile } from "../../node/saved-games.ts";
import { openLines } from "../../terminal/display.ts";
import { statsScreen } from "../../terminal/stats-screen.ts";
import { refuseTogether } from "../arguments.ts";
import { type Context, defineCommand, Failure } from "../command.ts";
import { text } from "../options.ts";
import { keepHeapSmall } from "../process.ts";
import { checkReportFile } from "../report-file.ts";

export const command = defineCommand({
  name: "stats",
  operands: [],
  options: { json: "flag", csv: text("FILE"), reset: "flag" },

  async run(context, values) {
    const { output, display } = context;
    const say = statsText[context.language];
    refuseTogether(context.say, values, ["json", "csv", "reset"]);
    keepHeapSmall();
    const file = savedGamesFile();
    const skipped = { damaged: 0, newer: 0, utf16: 0 };
    const entries = withWarnings(context, file, skipped);
    if (values.csv !== undefined) return exportCsv(context, entries, values.csv);

    const statistics = await gatherStatistics(entries);
    if (values.reset) await reset(context, file, statistics.rounds, skipped);
    else if (values.json) output.print(toJson(jsonOf(say, statistics)));
    else if (statistics.rounds) output.print(...statsScreen(say, display, statistics));
    else output.print(statistics.damaged ? say.stats.unreadable : say.stats.empty);
  },
});

type Skipped = Record<"damaged" | "newer" | "utf16", number>;

/** The file's entries, then a warning for each kind of line that couldn't be used. Those are counted in `skipped`. */
async function* withWarnings({ language, warn, stop }: Context, file: string, skipped: Skipped): AsyncGenerator<Entry> {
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

function jsonOf(say: StatsText, { styles, main, ...rest }: Statistics) {
  return {
    ...rest,
    styles: styles.map(({ label, signs, after }) => ({ rules: label, signs: Object.fromEntries(signs), after })),
    habits: styles.flatMap(({ label, rules, habits }) => habits.map((habit) => habitJson(say, label, rules, habit))),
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

async function exportCsv({ say, output }: Context, entries: AsyncIterable<Entry>, target: string): Promise<void> {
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
  context: Context,
  file: string,
  readable: number,
  { damaged, newer, utf16 }: Skipped,
): Promise<void> {
  const { language, stdin, output } = context;
  const [say, rounds] = [statsText[language], readable + utf16];
  if (newer) throw new Failure(say.stats.resetRefused);
  if (rounds + damaged === 0) return output.print(say.stats.empty);
  const input = await openLines(context);
  output.write(`${say.stats.askReset(rounds, damaged)} `);
  const typed = await input.next();
  input.close();
  if (!typed || !stdin.isTTY) output.print("");
  const agreed = typed && readAnswer(typed.text, { rules: classic }).kind === "yes";
  if (agreed) rmSync(file);
  output.print(agreed ? say.stats.deleted : say.stats.kept);
}
