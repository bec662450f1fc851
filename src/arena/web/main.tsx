// The part of the report that explores one bot's matches. The address holds the choice, as indexes: #BOT or #BOT-OPPONENT.
import { render } from "preact";
import { printable } from "../../engine/strings.ts";
import { type OpponentData, type ReportData, unpack } from "../html/data.ts";
import { matchCommand } from "../match-command.ts";
import { checkpoints, replayLimit } from "../match-record.ts";
import { signed, signedWhole, withInterval } from "../numbers.ts";
import { reportPageText } from "../text/report-page.ts";
import { Chart } from "./chart.tsx";
import { Replay } from "./replay.tsx";

function Explorer({ data }: { data: ReportData }) {
  const text = reportPageText[data.language];
  const say = text.reportPage;
  const [wanted, wantedOpponent] = (location.hash.match(/\d+/g) ?? []).map(Number);
  const chosen = data.ranked.find(({ bot }) => bot === wanted) ?? data.ranked[0];
  const opponent = chosen?.opponents.find(({ bot }) => bot === wantedOpponent) ?? chosen?.opponents[0];
  if (!chosen || !opponent) return null;
  const nameOf = (bot: number) => printable(data.names[bot] ?? "");
  const reach = Math.max(1, ...chosen.opponents.map(({ mean }) => Math.abs(mean)));
  return (
    <>
      <h2 tabIndex={-1} aria-label={`${say.title}, ${nameOf(chosen.bot)}`}>
        {say.title}
      </h2>
      <div class="explorer">
        <div>
          <select
            aria-label={say.bot}
            value={chosen.bot}
            onChange={({ currentTarget }) => location.assign(`#${currentTarget.value}`)}
          >
            {data.ranked.map(({ bot }) => (
              <option value={bot}>{nameOf(bot)}</option>
            ))}
          </select>
          <h3>{data.habitsTitle}</h3>
          {chosen.habits.map((sentence) => (
            <p class="habit">{sentence}</p>
          ))}
          <h3>{say.opponents}</h3>
          <ol class="opponents" key={chosen.bot}>
            {chosen.opponents.map(({ bot, mean, isCounted, hasForfeited }) => (
              <li>
                <a href={`#${chosen.bot}-${bot}`} aria-current={bot === opponent.bot}>
                  <span>{isCounted ? nameOf(bot) : say.notCounted(nameOf(bot))}</span>
                  <svg viewBox="-1 0 2 1" preserveAspectRatio="none" aria-hidden="true">
                    <path class={mean > 0 ? "ahead" : "behind"} d={`M0 0h${mean / reach}v1H0`} />
                  </svg>
                  <span>{signed(text, mean) + (hasForfeited ? "*" : "")}</span>
                </a>
              </li>
            ))}
          </ol>
        </div>
        <HeadToHeadView key={`${chosen.bot}-${opponent.bot}`} data={data} bot={chosen.bot} opponent={opponent} />
      </div>
    </>
  );
}

function HeadToHeadView({ data, bot, opponent }: { data: ReportData; bot: number; opponent: OpponentData }) {
  const text = reportPageText[data.language];
  const say = text.reportPage;
  const { matches, matchesWon, curve, worst } = opponent;
  const names = [bot, opponent.bot].map((index) => printable(data.names[index] ?? "")) as [string, string];
  const bots = [bot, opponent.bot].flatMap((index) => data.arguments[index] ?? []);
  const words = matchCommand(data.command, bots, worst.number).split(" ");
  const points = checkpoints(data.rounds).map((round, index) => [round, curve[index] ?? 0] as const);
  return (
    <article class="pairing">
      <h3>{say.versus(...names)}</h3>
      <div>
        <h4>{say.meanCurve}</h4>
        <p>
          {withInterval(text, opponent)}. {say.record(matchesWon, matches)}
        </p>
        <Chart label={say.meanCurve} rounds={data.rounds} points={points} />
      </div>
      <div>
        <h4>{say.worstMatch(worst.number, signedWhole(worst.return))}</h4>
        {worst.forfeits.map((sentence) => (
          <details>
            <summary>{say.forfeit}</summary>
            <p>{sentence}</p>
          </details>
        ))}
        {worst.roundsForfeited > 0 && <p>{say.roundsForfeited(worst.roundsForfeited)}</p>}
        {worst.replay.length === replayLimit && data.rounds > replayLimit && <p>{say.firstRounds(replayLimit)}</p>}
        <Replay data={data} match={worst} names={names} />
        <p>{say.withLogs}</p>
        <pre>{words.flatMap((word, index) => [index > 0 && " ", <span>{word}</span>])}</pre>
      </div>
    </article>
  );
}

const section = document.getElementById("explorer") as HTMLElement;

/** Brings what was chosen into view, and its opponent into view within the list. */
function reveal(): void {
  const list = section.querySelector(".opponents");
  const current = list?.querySelector<HTMLElement>("[aria-current=true]");
  if (list && current) {
    const offset = current.offsetTop - list.scrollTop;
    const isInView = offset >= 0 && offset + current.offsetHeight <= list.clientHeight;
    if (!isInView) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  }
  // Where the charts are below the list of opponents, as on a phone, choosing an opponent goes to its charts.
  const pairing = section.querySelector(".pairing");
  const isBelowList = pairing && list && pairing.getBoundingClientRect().top >= list.getBoundingClientRect().bottom;
  const target = isBelowList && location.hash.includes("-") ? pairing : section;
  if (Math.abs(target.getBoundingClientRect().top) > innerHeight / 4) target.scrollIntoView();
  if (!section.contains(document.activeElement)) section.querySelector("h2")?.focus({ preventScroll: true });
}

const reportData = unpack(section.dataset.packed ?? "");

function show(): void {
  render(<Explorer data={reportData} />, section);
  if (location.hash) reveal();
}

addEventListener("hashchange", show);
// Choosing again what is already chosen changes no address.
addEventListener("click", ({ target }) => (target as Element).closest("a")?.hash === location.hash && reveal());
show();
