import { type Catalogue, catalogues, type Language } from "../language/languages.ts";
import { Html, html } from "./html.ts";
import styles from "./page.css";
import type { PairReport, Report } from "./report.ts";
import { checkpoints } from "./totals.ts";
import { caveats, forfeitSummary, forfeitsByBot, logLines, margin, signed, standingCells } from "./wording.ts";

const touched = ({ forfeits }: PairReport) => (forfeits.a + forfeits.b ? "*" : "");

/** The report as one page with no scripts and nothing loaded from elsewhere. */
export function reportPage(report: Report, language: Language): string {
  const say = catalogues[language];
  const { arena } = say;
  const forfeits = forfeitsByBot(report).map(
    (forfeit) =>
      html`<p>${forfeitSummary(say, forfeit)}</p>${forfeit.log.trim() ? html`<pre>${logLines(forfeit).map((line) => html`${line}\n`)}</pre>` : ""}`,
  );
  return html`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${arena.title}</title>
<style>${new Html(styles)}</style>
<h1>${arena.title}</h1>
<p>${arena.terms(report)}</p>
${report.partial ? html`<p class="partial">${arena.partial}</p>` : ""}
<h2>${arena.standings}</h2>
<p>${arena.key}</p>
${standingsTable(say, report)}
${caveats(say, report).map((caveat) => html`<p>${caveat}</p>`)}
<h2>${arena.crossTable}</h2>
<p>${arena.crossKey}</p>
${crossTable(say, report)}
${forfeits.length ? html`<h2>${arena.forfeits}</h2>${forfeits}` : ""}
<h2>${arena.curves}</h2>
<p>${arena.curvesKey}</p>
<div class="curves">${report.pairs.map((pair) => curve(say, pair, report.rounds))}</div>
</html>
`.source;
}

function standingsTable(say: Catalogue, { standings }: Report): Html {
  const width = 220;
  const ends = standings.flatMap(({ mean, interval }) => interval ?? mean);
  const [low, high] = [Math.min(-1, ...ends), Math.max(1, ...ends)];
  const x = (value: number) => (((value - low) / (high - low)) * width).toFixed(1);
  const rows = standings.map((standing, index) => {
    const [from, to] = standing.interval ?? [standing.mean, standing.mean];
    return html`<tr>${standingCells(say, standing, index + 1).map((cell) => html`<td>${cell}</td>`)}
<td><svg width="${width}" height="20" aria-hidden="true"><path class="axis" d="M${x(0)} -6v32"/>
<path class="mark" d="M${x(from)} 4v12m0 -6H${x(to)}m0 -6v12"/><circle class="mark" cx="${x(standing.mean)}" cy="10" r="3"/></svg></td></tr>`;
  });
  const headings = say.arena.columns.map((title) => html`<th scope="col">${title}</th>`);
  return html`<div class="scroll"><table class="standings"><thead><tr>${headings}<td></td></tr></thead><tbody>${rows}</tbody></table></div>`;
}

function crossTable(say: Catalogue, { standings, pairs }: Report): Html {
  const rows = standings.map(({ bot }) => bot);
  const field = pairs.map(({ b }) => b);
  const isRoundRobin = field.every((name) => rows.includes(name));
  const columns = [...new Set(isRoundRobin ? rows : field)];
  const byNames = new Map(pairs.map((pair) => [JSON.stringify([pair.a, pair.b]), pair]));
  const reach = pairs.reduce((most, { mean }) => Math.max(most, Math.abs(mean)), 1);

  function cell(row: string, column: string): Html {
    const pair = byNames.get(JSON.stringify([row, column])) ?? byNames.get(JSON.stringify([column, row]));
    if (!pair) return html`<td></td>`;
    const mean = pair.a === row ? pair.mean : -pair.mean;
    // The square root keeps small differences visible beside routs.
    const shade = `color-mix(in srgb, var(${mean > 0 ? "--ahead" : "--behind"}) ${Math.round(70 * Math.sqrt(Math.abs(mean) / reach))}%, transparent)`;
    return html`<td style="background: ${shade}" title="${signed(say, mean)} ${margin(say, pair)}">${Math.round(mean) + 0}${touched(pair)}</td>`;
  }

  return html`<div class="scroll"><table class="cross">
<thead><tr><td style="border: 0"></td>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr><th scope="row">${row}</th>${columns.map((column) => cell(row, column))}</tr>`)}</tbody>
</table></div>`;
}

function curve(say: Catalogue, pair: PairReport, rounds: number): Html {
  const [width, height] = [200, 80];
  // A scale no finer than luck's usual reach, so that noise looks like noise.
  const reach = Math.ceil(Math.max(Math.sqrt(rounds), ...pair.curve.map(Math.abs)));
  const points = checkpoints(rounds).map((round, index) => {
    const y = (height / 2) * (1 - (pair.curve[index] ?? 0) / reach);
    return ` ${((round / rounds) * width).toFixed(1)},${y.toFixed(1)}`;
  });
  const title = say.arena.versus(pair.a, pair.b);
  return html`<figure><figcaption>${title}<br><small>${signed(say, pair.mean)}${touched(pair)} ${margin(say, pair)}</small></figcaption>
<svg viewBox="-34 -6 ${width + 38} ${height + 12}" role="img" aria-label="${title}"><path class="axis" d="M0 0v${height}M0 ${height / 2}h${width}"/>
<g text-anchor="end"><text x="-4" y="4">+${reach}</text><text x="-4" y="${height / 2 + 4}">0</text><text x="-4" y="${height + 4}">-${reach}</text></g>
<polyline class="mark" points="0,${height / 2}${points}"/></svg></figure>`;
}
