// The statistics, drawn.

import { wordsOf } from "../../engine/language/words.ts";
import { useSay } from "../../ui/web/language.tsx";
import { type RuleSetStatistics, type Statistics, signsWorthShowing } from "../statistics/statistics.ts";
import { rulesName } from "../statistics/summary.ts";
import { chartReach } from "../statistics/trend.ts";
import type { GamePageText } from "../text/page.ts";

export function Charts({ statistics }: { statistics: Statistics }) {
  const byRules = [...statistics.byRules].sort((a, b) => b.rounds - a.rounds);
  return (
    <>
      {byRules.map((played) => (
        <RuleSetCharts key={played.label} played={played} isNamed={byRules.length > 1} />
      ))}
      <TrendChart statistics={statistics} />
    </>
  );
}

function TrendChart({ statistics: { trend, points } }: { statistics: Statistics }) {
  const { stats } = useSay<GamePageText>();
  const { netPer100, roundsEach } = trend;
  if (netPer100.length < 2) return null;
  const reach = chartReach(netPer100);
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

function RuleSetCharts({ played, isNamed }: { played: RuleSetStatistics; isNamed: boolean }) {
  const say = useSay<GamePageText>();
  const { label, rules, habits, rounds } = played;
  const words = wordsOf(rules, say.language);
  const titled = (title: string) => <h3>{isNamed ? `${title} (${rulesName(say, label)})` : title}</h3>;
  const sentences = habits.map((habit) => say.habit(habit, words));
  return (
    <>
      {titled(say.stats.signs)}
      <table class="bars">
        <tbody>
          {signsWorthShowing(played).map(([sign, count]) => (
            <tr key={sign}>
              <th scope="row">{words.name(sign)}</th>
              <td>
                <i style={{ width: `${(100 * count) / rounds}%` }} />
              </td>
              <td>{say.percent(count / rounds)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {habits.length > 0 && titled(say.stats.habits)}
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </>
  );
}
