import { renderToStaticMarkup } from "preact-render-to-string";
import { isBotName } from "../../bots/catalogue.ts";
import { withNoBreaks } from "../../engine/language/fr.ts";
import type { Language } from "../../engine/language/languages.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { printable, withoutAbsolutePaths } from "../../engine/strings.ts";
import { type Entrant, membershipOf, shortNameOf } from "../entrant.ts";
import { whyItLoses } from "../habits.ts";
import type { MatchCommand } from "../match-command.ts";
import type { Plan } from "../plan.ts";
import { type HeadToHead, meanCurve, type RankedEntrant, type Report, rankEntrants, reportOf } from "../report.ts";
import { type ArenaText, arenaText } from "../text/arena.ts";
import type { TournamentResults } from "../totals.ts";
import { caveats, forfeitSentence, forfeitSummary, forfeitsByBot, logLines, remarksOf, renamed } from "../wording.ts";
import { type OpponentData, pack } from "./data.ts";
import { CrossTable, type IndexOf, Standings } from "./tables.tsx";

const shareable = (text: string) => printable(withoutAbsolutePaths(text));

/** The folder that all the files are in, which a phone has no room to repeat. */
function sharedFolder(labels: readonly string[]): string {
  const files = labels.filter((label) => !isBotName(label));
  const folder = /^[^:]*\//.exec(files[0] ?? "")?.[0] ?? "";
  return files.every((label) => label.startsWith(folder) && !isBotName(label.slice(folder.length))) ? folder : "";
}

/** Fills in the built page. It loads nothing from elsewhere, and holds no absolute path. */
export function reportPage(
  template: string,
  language: Language,
  given: TournamentResults,
  command: MatchCommand,
): string {
  const say = arenaText[language];
  const folder = sharedFolder(given.plan.entrants.filter((bot) => !membershipOf(bot)).map(({ label }) => label));
  const leftOut = [...given.leftOut, ...(given.othersLeftOut ?? [])].map((bot) => ({ ...bot, name: shortNameOf(bot) }));
  const nameOf = (bot: Entrant) => membershipOf(bot)?.member ?? bot.label.replace(folder, "");
  const results = renamed({ ...given, leftOut, othersLeftOut: [] }, nameOf);
  const { plan } = results;
  const { entrants, rules, rounds } = plan;
  const report = reportOf(results, remarksOf(say, results));
  const ranked = rankEntrants(results);
  const indexes = new Map<Entrant, number>(entrants.map((entrant, index) => [entrant, index]));
  const indexOf: IndexOf = (entrant) => indexes.get(entrant) ?? 0;
  const options = command.options.map(
    ([name, value]) => [name, value === true || withoutAbsolutePaths(value)] as const,
  );
  const packed = pack({
    language,
    rules,
    rounds,
    command: { ...command, options },
    names: entrants.map(({ name }) => name),
    arguments: entrants.map(({ label, replay }) => ({
      name: label,
      replay: replay && { ...replay, without: replay.without.map(withoutAbsolutePaths) },
    })),
    habitsTitle: say.habits.title,
    ranked: ranked.map((one) => ({
      bot: indexOf(one.entrant),
      opponents: [...one.opponents.values()].map((head) => opponentOf(say, plan, one, head, indexOf)),
      habits: whyItLoses(say, rules, one).map(withNoBreaks),
    })),
  });

  const field = entrants.filter((_entrant, index) => index >= plan.ranked && !results.totals.withdrawn.has(index));
  const columns = plan.ranked < entrants.length ? field : ranked.map(({ entrant }) => entrant);
  const body = renderToStaticMarkup(
    <main>
      <h1>{say.arena.title}</h1>
      <p>{printable(say.arena.heading(report))}</p>
      {report.partial && <p class="partial">{say.arena.partial}</p>}
      <h2>{say.arena.standings}</h2>
      <p>{say.arena.key(report)}</p>
      <Standings say={say} report={report} indexes={ranked.map(({ entrant }) => indexOf(entrant))} />
      {caveats(say, report).map((caveat) => (
        <p>{caveat}</p>
      ))}
      <Troubles say={say} rules={rules} report={report} />
      <section id="explorer" data-packed={packed} />
      <h2>{say.arena.crossTable}</h2>
      <p>{say.arena.crossKey}</p>
      <CrossTable say={say} rows={ranked} columns={columns} indexOf={indexOf} />
    </main>,
  );
  // Logs stay as they were printed.
  const typeset = body.replace(/(<pre>.*?<\/pre>)|[^<]+/gs, (text, log) => log ?? withNoBreaks(text));
  return template
    .replace(/ *<meta property="og:.*\n/g, "")
    .replace('<html lang="en">', `<html lang="${language}">`)
    .replace(/<title>.*<\/title>/, () => renderToStaticMarkup(<title>{say.arena.title}</title>))
    .replace("<body>", () => `<body>${language === "fr" ? typeset : body}`);
}

function opponentOf(
  say: ArenaText,
  { rules, rounds }: Plan,
  { entrant, counted }: RankedEntrant,
  head: HeadToHead,
  indexOf: IndexOf,
): OpponentData {
  const { mean, interval, totals, seat, side, opponent, worst } = head;
  const { number, replay, sides } = worst.record;
  const roundsForfeited = rounds + 1 - (sides[seat].forfeit?.round ?? rounds + 1);
  const forfeits = sides.flatMap(({ forfeit }, other) =>
    forfeit ? shareable(forfeitSentence(say, rules, (other === seat ? entrant : opponent).name, forfeit)) : [],
  );
  return {
    bot: indexOf(opponent),
    mean,
    interval,
    matches: totals.moments.matches,
    matchesWon: side.matchesWon,
    isCounted: counted.has(opponent),
    hasForfeited: side.forfeits.size > 0,
    curve: meanCurve(totals, seat).map((score) => Math.round(10 * score) / 10),
    worst: { number, return: worst.return, seat, replay, forfeits: forfeits.map(withNoBreaks), roundsForfeited },
  };
}

/** The page is shown to a class, so each student's errors and logs stay folded away until someone asks for them. */
function Troubles({ say, rules, report }: { say: ArenaText; rules: Rules; report: Report }) {
  const forfeits = forfeitsByBot(report.forfeits).map((forfeit) => ({
    bot: forfeit.bot,
    text: forfeitSummary(say, rules, forfeit),
    log: logLines({ log: withoutAbsolutePaths(forfeit.log) }).join("\n"),
  }));
  const sections: [string, { bot: string; text: string; log?: string }[]][] = [
    [say.arena.leftOut, report.leftOut.map(({ bot, cause }) => ({ bot, text: cause }))],
    [say.arena.notes, report.notes.map(({ bot, message }) => ({ bot, text: message }))],
    [say.arena.forfeits, forfeits],
  ];
  return sections
    .filter(([, items]) => items.length > 0)
    .map(([heading, items]) => (
      <>
        <h2>{heading}</h2>
        {[...new Set(items.map(({ bot }) => bot))].map((name) => (
          <details>
            <summary>{shareable(name)}</summary>
            {items
              .filter(({ bot }) => bot === name)
              .flatMap(({ text, log }) => [<p>{shareable(text)}</p>, log && <pre>{log}</pre>])}
          </details>
        ))}
      </>
    ));
}
