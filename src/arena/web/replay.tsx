// Stepping through one match.
import { useMemo, useState } from "preact/hooks";
import { wordsOf } from "../../engine/language/words.ts";
import { gain } from "../../engine/rules/rules.ts";
import type { OpponentData, ReportData } from "../html/data.ts";
import { decodeReplay, LeadTracker } from "../match-record.ts";
import { signedWhole } from "../numbers.ts";
import { reportPageText } from "../text/report-page.ts";
import { Chart } from "./chart.tsx";

const roundsInView = 7;

interface ReplayProps {
  data: ReportData;
  match: OpponentData["worst"];
  /** The chosen bot's, then its opponent's. */
  names: readonly [string, string];
}

export function Replay({ data: { language, rules, rounds: roundCount }, match, names }: ReplayProps) {
  const { reportPage: say } = reportPageText[language];
  const rounds = useMemo(() => {
    const lead = new LeadTracker();
    let score = 0;
    return decodeReplay(rules, match.replay).map(([first, second], index) => {
      const signs = match.seat ? ([second, first] as const) : ([first, second] as const);
      const gained = gain(rules, ...signs);
      score += gained;
      return { round: index + 1, signs, gained, score, leader: lead.follow(score) };
    });
  }, [match]);
  const [cursor, setCursor] = useState(1);
  const points = rounds.map(({ round, score }) => [round, score] as const);
  const isForfeitShown = match.roundsForfeited > 0 && rounds.length + match.roundsForfeited === roundCount;
  const chart = {
    label: say.score,
    rounds: isForfeitShown ? roundCount : rounds.length,
    points,
    forfeitedTo: isForfeitShown ? match.return : undefined,
  };
  if (rounds.length === 0) return isForfeitShown ? <Chart {...chart} /> : null;

  const go = (round: number) => setCursor(Math.max(1, Math.min(rounds.length, round)));
  const nextChange = rounds.find(({ round, leader }) => round > cursor && leader !== undefined);
  const first = Math.max(0, Math.min(rounds.length - roundsInView, cursor - Math.ceil(roundsInView / 2)));
  const leader = rounds[cursor - 1]?.leader;
  const { name } = wordsOf(rules, language);
  return (
    <>
      <Chart {...chart} cursor={cursor} onPoint={go} />
      <div class="steps">
        <button type="button" aria-label={say.previous} aria-disabled={cursor === 1} onClick={() => go(cursor - 1)}>
          ‹
        </button>
        <input
          type="range"
          aria-label={say.round}
          min={1}
          max={rounds.length}
          value={cursor}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
        <button
          type="button"
          aria-label={say.next}
          aria-disabled={cursor === rounds.length}
          onClick={() => go(cursor + 1)}
        >
          ›
        </button>
        <button type="button" aria-disabled={!nextChange} onClick={() => go(nextChange?.round ?? cursor)}>
          {say.nextChange}
        </button>
      </div>
      <table class="rounds">
        <thead>
          <tr>
            {[say.round, ...names, say.score].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.slice(first, first + roundsInView).map(({ round, signs, gained, score }) => (
            <tr aria-current={round === cursor}>
              <td>{round}</td>
              <td class={gained > 0 ? "ahead s3" : undefined}>{name(signs[0])}</td>
              <td class={gained < 0 ? "behind s3" : undefined}>{name(signs[1])}</td>
              <td>{signedWhole(score)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="change" role="status">
        {leader !== undefined && say.takesLead(names[leader])}
      </p>
    </>
  );
}
