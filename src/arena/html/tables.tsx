// The report's two tables: the standings, and every bot against every other.
import type { ComponentChildren } from "preact";
import { printable } from "../../engine/strings.ts";
import type { Entrant } from "../entrant.ts";
import { signedWhole, withInterval } from "../numbers.ts";
import type { HeadToHead, RankedEntrant, Report } from "../report.ts";
import type { ArenaText } from "../text/arena.ts";
import { standingCells } from "../wording.ts";

/** An entrant's index in the plan, by which the page's links name it. */
export type IndexOf = (entrant: Entrant) => number;

/** A table that scrolls within the window, under its headings and beside its names. */
const Grid = ({ kind, label, children }: { kind: string; label: string; children: ComponentChildren }) => (
  <section class={`scroll ${kind}-frame`} aria-label={label}>
    <table class={kind}>{children}</table>
  </section>
);

export function Standings({
  say,
  report: { standings },
  indexes,
}: {
  say: ArenaText;
  report: Report;
  indexes: number[];
}) {
  const width = 180;
  const ends = standings.flatMap(({ mean, interval }) => interval ?? mean);
  const low = Math.min(-1, ...ends);
  const high = Math.max(1, ...ends);
  const x = (value: number) => (((value - low) / (high - low)) * width).toFixed(1);
  const [rank, name, ...headings] = say.arena.columns;
  const rows = standings.map((standing, index) => {
    const [from, to] = standing.interval ?? [standing.mean, standing.mean];
    const [rank, name, ...cells] = standingCells(say, standing);
    return (
      <tr>
        <th scope="row">
          <span class="rank">{rank}</span>
          <a href={`#${indexes[index]}`}>{name}</a>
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

/** Long names often share a start or an end, so the middle goes. */
function shortened(name: string): string {
  const letters = [...name];
  return letters.length > 20 ? `${letters.slice(0, 10).join("")}…${letters.slice(-9).join("")}` : name;
}

interface CrossProps {
  say: ArenaText;
  rows: readonly RankedEntrant[];
  columns: readonly Entrant[];
  indexOf: IndexOf;
}

export function CrossTable({ say, rows, columns, indexOf }: CrossProps) {
  const means = rows.flatMap(({ opponents }) => [...opponents.values()].map(({ mean }) => Math.abs(mean)));
  const reach = means.reduce((most, mean) => Math.max(most, mean), 1);

  function cell(row: Entrant, head: HeadToHead | undefined) {
    if (!head) return <td />;
    const { mean, opponent, side } = head;
    // The square root keeps small differences visible beside routs.
    const shade = Math.round(5 * Math.sqrt(Math.abs(mean) / reach));
    return (
      <td class={`${mean > 0 ? "ahead" : "behind"} s${shade}`} title={withInterval(say, head)}>
        <a href={`#${indexOf(row)}-${indexOf(opponent)}`} tabIndex={-1}>
          {signedWhole(mean) + (side.forfeits.size > 0 ? "*" : "")}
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
            <th scope="col" title={printable(name)}>
              <span>{shortened(printable(name))}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ entrant, opponents }) => (
          <tr>
            <th scope="row">
              <a href={`#${indexOf(entrant)}`}>{printable(entrant.name)}</a>
            </th>
            {columns.map((column) => cell(entrant, opponents.get(column)))}
          </tr>
        ))}
      </tbody>
    </Grid>
  );
}
