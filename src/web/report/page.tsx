// The arena's report. All but the look at one bot is plain HTML, so a preview that runs no script still shows it.
import type { ComponentChildren } from "preact";
import { renderToStaticMarkup } from "preact-render-to-string";
import type { Entrant } from "../../core/arena/entrant.ts";
import { margin, signed, signedWhole } from "../../core/arena/estimate.ts";
import type { MatchCommand } from "../../core/arena/match-command.ts";
import {
  type Contender,
  contendersOf,
  isCutShort,
  type Meeting,
  meanCurve,
  type Report,
  reportOf,
} from "../../core/arena/report.ts";
import type { Results } from "../../core/arena/tally.ts";
import {
  caveats,
  forfeitSentence,
  forfeitSummary,
  forfeitsByBot,
  logLines,
  remarkSections,
  remarksOf,
  standingCells,
} from "../../core/arena/wording.ts";
import { isBotName } from "../../core/bots/catalogue.ts";
import { type ArenaText, arenaText } from "../../core/language/arena.ts";
import type { Language } from "../../core/language/languages.ts";
import { printable, withoutAbsolutePaths } from "../../core/language/text.ts";
import type { Rules } from "../../core/rules/rules.ts";
import { type Opponent, pack } from "./data.ts";

type PlaceOf = (entrant: Entrant) => number;

const shareable = (text: string) => printable(withoutAbsolutePaths(text));

/** The folder that all the files are in, which a phone has no room to repeat. */
function sharedFolder(labels: readonly string[]): string {
  const files = labels.filter((label) => !isBotName(label));
  const folder = /^[^:]*\//.exec(files[0] ?? "")?.[0] ?? "";
  return files.every((label) => label.startsWith(folder) && !isBotName(label.slice(folder.length))) ? folder : "";
}

/** Fills in the built page. It loads nothing from elsewhere, and bots go by their labels, which hold no absolute path. */
export async function reportPage(template: string, language: Language, results: Results, command: MatchCommand) {
  const say = arenaText[language];
  const labels = results.plan.entrants.map(({ label }) => label);
  const folder = sharedFolder(labels);
  const entrants = results.plan.entrants.map((entrant) => ({ ...entrant, name: entrant.label.replace(folder, "") }));
  const plan = { ...results.plan, entrants };
  const { rules, rounds } = plan;
  const report = reportOf(plan, results.tallies, remarksOf(say, { ...results, plan }));
  const contenders = contendersOf(plan, results.tallies);
  const places = new Map<Entrant, number>(entrants.map((entrant, place) => [entrant, place]));
  const placeOf: PlaceOf = (entrant) => places.get(entrant) ?? 0;
  const options = Object.entries(command.options).map(([name, value]) => [name, withoutAbsolutePaths(value)]);
  const packed = await pack({
    language,
    rules,
    rounds,
    command: { ...command, options: Object.fromEntries(options) },
    names: entrants.map(({ name }) => name),
    labels,
    ranked: contenders.map(({ entrant, meetings }) => ({
      bot: placeOf(entrant),
      opponents: [...meetings.values()].map((meeting) => opponentOf(say, rules, entrant, meeting, placeOf)),
    })),
  });

  const columns =
    plan.ranked < entrants.length ? entrants.slice(plan.ranked) : contenders.map(({ entrant }) => entrant);
  const body = renderToStaticMarkup(
    <main>
      <h1>{say.arena.title}</h1>
      <p>{printable(say.arena.terms(report))}</p>
      {report.partial && <p class="partial">{say.arena.partial}</p>}
      <h2>{say.arena.standings}</h2>
      <p>{say.arena.key(report)}</p>
      <Standings say={say} report={report} places={contenders.map(({ entrant }) => placeOf(entrant))} />
      {caveats(say, report).map((caveat) => (
        <p>{caveat}</p>
      ))}
      <Troubles say={say} rules={rules} report={report} />
      <section id="explorer" data-packed={packed} />
      <h2>{say.arena.crossTable}</h2>
      <p>{say.arena.crossKey}</p>
      <CrossTable say={say} rows={contenders} columns={columns} placeOf={placeOf} />
    </main>,
  );
  return template
    .replace('<html lang="en">', `<html lang="${language}">`)
    .replace(/<title>.*<\/title>/, () => renderToStaticMarkup(<title>{say.arena.title}</title>))
    .replace("<body>", () => `<body>${body}`);
}

function opponentOf(say: ArenaText, rules: Rules, entrant: Entrant, meeting: Meeting, placeOf: PlaceOf): Opponent {
  const { mean, interval, tally, seat, side, opponent, worst } = meeting;
  const { number, replay, sides } = worst.record;
  const forfeits = sides.flatMap(({ forfeit }, other) =>
    forfeit ? shareable(forfeitSentence(say, rules, (other === seat ? entrant : opponent).name, forfeit)) : [],
  );
  return {
    bot: placeOf(opponent),
    mean,
    interval,
    matches: tally.moments.matches,
    matchesWon: side.matchesWon,
    isCutShort: isCutShort(tally),
    curve: meanCurve(tally, seat).map((score) => Math.round(10 * score) / 10),
    worst: { number, return: worst.return, seat, replay, forfeits },
  };
}

/** A table that scrolls within the window, under its headings and beside its names. */
const Grid = ({ kind, label, children }: { kind: string; label: string; children: ComponentChildren }) => (
  <section class="scroll" aria-label={label}>
    <table class={kind}>{children}</table>
  </section>
);

function Standings({ say, report: { standings }, places }: { say: ArenaText; report: Report; places: number[] }) {
  const width = 180;
  const ends = standings.flatMap(({ mean, interval }) => interval ?? mean);
  const [low, high] = [Math.min(-1, ...ends), Math.max(1, ...ends)];
  const x = (value: number) => (((value - low) / (high - low)) * width).toFixed(1);
  const [rank, name, ...headings] = say.arena.columns;
  const rows = standings.map((standing, index) => {
    const [from, to] = standing.interval ?? [standing.mean, standing.mean];
    const [rank, name, ...cells] = standingCells(say, standing, index + 1);
    return (
      <tr>
        <th scope="row">
          <span class="rank">{rank}</span>
          <a href={`#${places[index]}`}>{name}</a>
        </th>
        {cells.map((cell) => (
          <td>{cell}</td>
        ))}
        <td>
          <svg width={width} height="20" aria-hidden="true">
            <path class="axis" d={`M${x(0)} -6v32`} />
            <path class="mark" d={`M${x(from)} 4v12m0 -6H${x(to)}m0 -6v12`} />
            <circle class="mark" cx={x(standing.mean)} cy="10" r="3" />
          </svg>
        </td>
      </tr>
    );
  });
  return (
    <Grid kind="standings" label={say.arena.standings}>
      <thead>
        <tr>
          <th scope="col">
            <span class="rank">{rank}</span>
            {name}
          </th>
          {headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>{rows}</tbody>
    </Grid>
  );
}

function Troubles({ say, rules, report }: { say: ArenaText; rules: Rules; report: Report }) {
  const forfeits = forfeitsByBot(report.forfeits);
  const leftOut = report.leftOut.map(({ bot, cause }) => ({ bot: shareable(bot), cause: shareable(cause) }));
  return (
    <>
      {remarkSections(say, { ...report, leftOut }).map(([heading, sentences]) => (
        <>
          <h2>{heading}</h2>
          <ul>
            {sentences.map((sentence) => (
              <li>{sentence}</li>
            ))}
          </ul>
        </>
      ))}
      {forfeits.length > 0 && <h2>{say.arena.forfeits}</h2>}
      {forfeits.map((forfeit) => {
        const summary = shareable(forfeitSummary(say, rules, forfeit));
        const log = logLines({ log: withoutAbsolutePaths(forfeit.log) }).join("\n");
        return log ? (
          <details open={forfeits.length <= 3}>
            <summary>{summary}</summary>
            <pre>{log}</pre>
          </details>
        ) : (
          <p class="forfeit">{summary}</p>
        );
      })}
    </>
  );
}

interface CrossProps {
  say: ArenaText;
  rows: readonly Contender[];
  columns: readonly Entrant[];
  placeOf: PlaceOf;
}

function CrossTable({ say, rows, columns, placeOf }: CrossProps) {
  const means = rows.flatMap(({ meetings }) => [...meetings.values()].map(({ mean }) => Math.abs(mean)));
  const reach = means.reduce((most, mean) => Math.max(most, mean), 1);

  function cell(row: Entrant, meeting: Meeting | undefined) {
    if (!meeting) return <td />;
    const { mean, opponent, tally } = meeting;
    // The square root keeps small differences visible beside routs.
    const shade = Math.round(5 * Math.sqrt(Math.abs(mean) / reach));
    return (
      <td class={`${mean > 0 ? "ahead" : "behind"} s${shade}`} title={`${signed(say, mean)} ${margin(say, meeting)}`}>
        <a href={`#${placeOf(row)}-${placeOf(opponent)}`} tabIndex={-1}>
          {signedWhole(mean) + (isCutShort(tally) ? "*" : "")}
        </a>
      </td>
    );
  }

  return (
    <Grid kind="cross" label={say.arena.crossTable}>
      <thead>
        <tr>
          <td />
          {columns.map(({ name }) => (
            <th scope="col">
              <span>{printable(name)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ entrant, meetings }) => (
          <tr>
            <th scope="row">
              <a href={`#${placeOf(entrant)}`}>{printable(entrant.name)}</a>
            </th>
            {columns.map((column) => cell(entrant, meetings.get(column)))}
          </tr>
        ))}
      </tbody>
    </Grid>
  );
}
