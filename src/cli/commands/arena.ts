import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";
import { type Plan, pairsOf } from "../../core/arena/plan.ts";
import { type Report, reportOf } from "../../core/arena/report.ts";
import { reportCsv } from "../../core/arena/wording.ts";
import { bots } from "../../core/bots/catalogue.ts";
import { arenaText } from "../../core/language/arena.ts";
import { toJson } from "../../core/language/text.ts";
import { roundLimit } from "../../core/match.ts";
import { createSecret } from "../../core/seal.ts";
import { Workspace } from "../../node/bots/workspace.ts";
import { playTournament, type Running } from "../../node/pool.ts";
import { replaceFile } from "../../node/replace-file.ts";
import { arenaScreen } from "../../terminal/arena-screen.ts";
import { reportPage } from "../../web/report/report.tsx";
import { type Context, defineCommand, UsageError } from "../command.ts";
import { enterAll } from "../entrants.ts";
import { botOptions, limitsOf, rulesOption, text, type Values, wholeNumber } from "../options.ts";
import { checkReportFile } from "../report-file.ts";
import { rulesArgument } from "../rules-argument.ts";

const options = {
  against: "list",
  rounds: wholeNumber(1, roundLimit),
  matches: wholeNumber(1, 1_000_000),
  rules: rulesOption,
  seed: text("S"),
  jobs: wholeNumber(1, 256),
  ...botOptions,
  json: "flag",
  csv: text("FILE"),
  html: text("FILE"),
} as const;

export const command = defineCommand({
  name: "arena",
  operands: ["[BOT...]"],
  options,

  async run(context, values, names) {
    const { say, language, output, display, stop } = context;
    if (values.csv !== undefined) checkReportFile(say, values.csv, ".csv");
    if (values.html !== undefined) checkReportFile(say, values.html, ".html");
    if (values.html && values.html === values.csv) throw new UsageError(say.cli.needsFileName(".html"));
    const workspace = new Workspace();
    try {
      const plan = await planOf(context, values, names, workspace);
      const report = await playWithProgress(context, plan, {
        jobs: values.jobs ?? availableParallelism(),
        workspace,
        stop,
      });
      output.print(...(values.json ? [toJson(report)] : arenaScreen(arenaText[language], display, report)));
      if (values.csv !== undefined) await replaceFile(values.csv, reportCsv(report));
      if (values.html !== undefined) await replaceFile(values.html, reportPage(report, language));
    } finally {
      workspace.close();
    }
  },
});

async function planOf(
  context: Context,
  values: Values<typeof options>,
  names: string[],
  workspace: Workspace,
): Promise<Plan> {
  const rules = await rulesArgument(context.language, values.rules);
  const { rounds = 1000, matches = 20, seed = createSecret().slice(0, 8), python, python2 } = values;
  const enter = (listed: readonly string[]) =>
    enterAll(context, listed, { rules, stop: context.stop, workspace, python, python2 });
  const ranked = await enter(names.length ? names : Object.keys(bots));
  // A bot named alone has nobody else to play, so it meets the built-ins.
  const field = await enter(values.against ?? (ranked.length === 1 ? Object.keys(bots) : []));
  const limits = limitsOf(values);
  return { entrants: [...ranked, ...field], ranked: ranked.length, rules, rounds, matches, seed, limits };
}

async function playWithProgress(
  { language }: Context,
  plan: Plan,
  running: Omit<Running, "onProgress">,
): Promise<Report> {
  const format = `{bar} {value}/{total} ${arenaText[language].arena.progress}`;
  const look = { barCompleteChar: "█", barIncompleteChar: "░", barsize: 30, clearOnComplete: true, linewrap: true };
  const bar = process.env.TERM === "dumb" ? undefined : new SingleBar({ format, ...look });
  bar?.start(plan.matches * pairsOf(plan).length, 0);
  try {
    return reportOf(plan, await playTournament(plan, { ...running, onProgress: (matches) => bar?.increment(matches) }));
  } finally {
    bar?.stop();
  }
}
