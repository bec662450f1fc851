import type { VNode } from "preact";
import { renderToStaticMarkup } from "preact-render-to-string";
import type { PairReport, Report } from "../../core/arena/report.ts";
import { checkpoints } from "../../core/arena/totals.ts";
import {
  caveats,
  forfeitSummary,
  forfeitsByBot,
  logLines,
  margin,
  signed,
  standingCells,
} from "../../core/arena/wording.ts";
import { type ArenaText, arenaText } from "../../core/language/arena.ts";
import type { Language } from "../../core/language/languages.ts";
import { printable } from "../../core/language/text.ts";
import styles from "./report.css";

interface Props {
  say: ArenaText;
  report: Report;
}

const touched = ({ forfeits }: PairReport) => (forfeits.a + forfeits.b ? "*" : "");

/** The report as one page with no scripts and nothing loaded from elsewhere. */
export function reportPage(report: Report, language: Language): string {
  const say = arenaText[language];
  const { arena } = say;
  const forfeits = forfeitsByBot(report);
  const page = (
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{arena.title}</title>
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        <h1>{arena.title}</h1>
        <p>{printable(arena.terms(report))}</p>
        {report.partial && <p class="partial">{arena.partial}</p>}
        <h2>{arena.standings}</h2>
        <p>{arena.key(report)}</p>
        <Standings say={say} report={report} />
        {caveats(say, report).map((caveat) => (
          <p>{caveat}</p>
        ))}
        <h2>{arena.crossTable}</h2>
        <p>{arena.crossKey}</p>
        <CrossTable say={say} report={report} />
        {forfeits.length > 0 && <h2>{arena.forfeits}</h2>}
        {forfeits.map((forfeit) => (
          <>
            <p>{forfeitSummary(say, forfeit)}</p>
            {forfeit.log.trim() && <pre>{logLines(forfeit).join("\n")}</pre>}
          </>
        ))}
        <h2>{arena.curves}</h2>
        <p>{arena.curvesKey}</p>
        <div class="curves">
          {report.pairs.map((pair) => (
            <Curve say={say} pair={pair} rounds={report.rounds} />
          ))}
        </div>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}

function Standings({ say, report: { standings } }: Props) {
  const width = 220;
  const ends = standings.flatMap(({ mean, interval }) => interval ?? mean);
  const [low, high] = [Math.min(-1, ...ends), Math.max(1, ...ends)];
  const x = (value: number) => (((value - low) / (high - low)) * width).toFixed(1);
  const rows = standings.map((standing, index) => {
    const [from, to] = standing.interval ?? [standing.mean, standing.mean];
    return (
      <tr>
        {standingCells(say, standing, index + 1).map((cell) => (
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
  return <Grid kind="standings" headings={[...say.arena.columns, ""]} rows={rows} />;
}

function CrossTable({ say, report: { standings, pairs } }: Props) {
  const ranked = standings.map(({ bot }) => bot);
  const field = pairs.map(({ b }) => b);
  const isRoundRobin = field.every((name) => ranked.includes(name));
  const columns = [...new Set(isRoundRobin ? ranked : field)];
  const byNames = new Map(pairs.map((pair) => [JSON.stringify([pair.a, pair.b]), pair]));
  const reach = pairs.reduce((most, { mean }) => Math.max(most, Math.abs(mean)), 1);

  function cell(row: string, column: string) {
    const pair = byNames.get(JSON.stringify([row, column])) ?? byNames.get(JSON.stringify([column, row]));
    if (!pair) return <td />;
    const mean = pair.a === row ? pair.mean : -pair.mean;
    // The square root keeps small differences visible beside routs.
    const strength = Math.round(70 * Math.sqrt(Math.abs(mean) / reach));
    const background = `color-mix(in srgb, var(${mean > 0 ? "--ahead" : "--behind"}) ${strength}%, transparent)`;
    return (
      <td style={{ background }} title={`${signed(say, mean)} ${margin(say, pair)}`}>
        {`${Math.round(mean) + 0}${touched(pair)}`}
      </td>
    );
  }

  const rows = ranked.map((row) => (
    <tr>
      <th scope="row">{printable(row)}</th>
      {columns.map((column) => cell(row, column))}
    </tr>
  ));
  return <Grid kind="cross" headings={["", ...columns.map(printable)]} rows={rows} />;
}

function Grid({ kind, headings, rows }: { kind: string; headings: string[]; rows: VNode[] }) {
  return (
    <div class="scroll">
      <table class={kind}>
        <thead>
          <tr>{headings.map((heading) => (heading ? <th scope="col">{heading}</th> : <td />))}</tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}

function Curve({ say, pair, rounds }: { say: ArenaText; pair: PairReport; rounds: number }) {
  const [width, height] = [200, 80];
  // A scale no finer than luck's usual reach, so that noise looks like noise.
  const reach = Math.ceil(Math.max(Math.sqrt(rounds), ...pair.curve.map(Math.abs)));
  const points = checkpoints(rounds).map((round, index) => {
    const y = (height / 2) * (1 - (pair.curve[index] ?? 0) / reach);
    return `${((round / rounds) * width).toFixed(1)},${y.toFixed(1)}`;
  });
  const title = printable(say.arena.versus(pair.a, pair.b));
  return (
    <figure>
      <figcaption>
        {title}
        <br />
        <small>{`${signed(say, pair.mean)}${touched(pair)} ${margin(say, pair)}`}</small>
      </figcaption>
      <svg viewBox={`-34 -6 ${width + 38} ${height + 12}`} role="img" aria-label={title}>
        <path class="axis" d={`M0 0v${height}M0 ${height / 2}h${width}`} />
        {[`+${reach}`, "0", `-${reach}`].map((label, index) => (
          <text x="-4" y={4 + (index * height) / 2} text-anchor="end">
            {label}
          </text>
        ))}
        <polyline class="mark" points={`0,${height / 2} ${points.join(" ")}`} />
      </svg>
    </figure>
  );
}
