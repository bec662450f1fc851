// The statistics, drawn.

import type { SoloText } from "../../core/language/solo-page.ts";
import { wordsOf } from "../../core/language/words.ts";
import { summarise } from "../../core/solo/debrief.ts";
import { reactionsWorthShowing, type Statistics, type Style, signsWorthShowing } from "../../core/solo/statistics.ts";
import { useSay } from "../frame.tsx";
import { TellCard } from "./play.tsx";

export function Charts({ statistics }: { statistics: Statistics }) {
  const say = useSay<SoloText>();
  const { record, tell, readability } = summarise(say, statistics);
  const { wins, ties, losses, styles, main } = statistics;
  return (
    <>
      <h2>{say.stats.record}</h2>
      <div class="split" aria-hidden="true">
        {Object.entries({ wins, ties, losses }).map(([kind, count]) => (
          <i key={kind} class={kind} style={{ flex: count }} />
        ))}
      </div>
      <p>{record.join(" ")}</p>
      <TellCard sentences={tell} />
      <h3>{say.stats.readability}</h3>
      <p>{readability}</p>
      <TrendChart statistics={statistics} />
      {styles
        .toSorted((a, b) => Number(b === main) - Number(a === main))
        .map((style) => (
          <StyleCharts key={style.label} style={style} isNamed={styles.length > 1} />
        ))}
    </>
  );
}

function TrendChart({ statistics: { trend, points } }: { statistics: Statistics }) {
  const { stats } = useSay<SoloText>();
  const { netPer100, roundsEach } = trend;
  if (netPer100.length < 2) return null;
  const reach = Math.max(20, ...netPer100.map(Math.abs));
  const width = 100 / Math.max(10, netPer100.length);
  return (
    <>
      <h3>{stats.trend}</h3>
      <svg
        class="trend"
        viewBox={`0 ${-reach} 100 ${2 * reach}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={netPer100.join(", ")}
      >
        {[...netPer100.entries()].map(([span, net]) => (
          <rect
            key={span}
            class={net > 0 ? "wins" : "losses"}
            x={span * width}
            y={Math.min(0, -net)}
            width={0.8 * width}
            height={Math.abs(net)}
          />
        ))}
        <path d="M0 0h100" />
      </svg>
      <p class="faint">{stats.trendKey(roundsEach, reach, points !== undefined)}</p>
    </>
  );
}

function Bars({ caption, rows }: { caption?: string; rows: readonly (readonly [string, number])[] }) {
  const say = useSay<SoloText>();
  const all = rows.reduce((sum, [, count]) => sum + count, 0);
  return (
    <table class="bars">
      {caption && <caption>{caption}</caption>}
      <tbody>
        {rows.map(([label, count]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <i style={{ width: `${(100 * count) / all}%` }} />
            </td>
            <td>{say.percent(count / all)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function StyleCharts({ style, isNamed }: { style: Style; isNamed: boolean }) {
  const say = useSay<SoloText>();
  const { stats } = say;
  const { label, rules, habits } = style;
  const words = wordsOf(rules, say.language);
  const titled = (title: string) => <h3>{isNamed ? `${title} (${label})` : title}</h3>;
  const reactions = reactionsWorthShowing(style);
  return (
    <>
      {titled(stats.signs)}
      <Bars rows={signsWorthShowing(style).map(([sign, count]) => [words.name(sign), count])} />
      {reactions.length > 0 && titled(stats.next)}
      {reactions.map(([outcome, counts]) => (
        <Bars
          key={outcome}
          caption={stats.after[outcome]}
          rows={counts.map(([shift, count]) => [stats.shifts[shift], count])}
        />
      ))}
      {reactions.length > 0 && (
        <p class="faint">{rules.ties ? `${stats.shiftKey} ${stats.acrossKey}` : stats.shiftKey}</p>
      )}
      {habits.length > 0 && titled(stats.habits)}
      {habits
        .map((habit) => say.habit(habit, words))
        .map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
    </>
  );
}
