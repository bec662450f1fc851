import type { TableText } from "../../core/language/table.ts";
import { type Meeting, survivorOf } from "../../core/table/bracket.ts";
import type { Table } from "../../core/table/table.ts";

function statusOf(table: Table, player: string): keyof TableText["page"]["status"] {
  if (table.members.get(player)?.out === "left") return "left";
  const duel = table.meetings.findLast((meeting) => meeting.duel?.players.includes(player))?.duel;
  if (duel && !duel.ending) return duel.step === "pick" && duel.awaited().includes(player) ? "choosing" : "picked";
  if (!table.isInRunning(player)) return table.terms.pick === "winner" ? "out" : "safe";
  return "here";
}

export function Players({ say, table, me }: { say: TableText; table: Table; me: string }) {
  return (
    <section>
      <h2>{say.page.players}</h2>
      <ul class="players">
        {[...table.members.keys()].map((player) => (
          <li key={player}>
            <span>
              <bdi>{player}</bdi>
              {player === me && ` (${say.page.you})`}
            </span>{" "}
            <span class="faint">{say.page.status[statusOf(table, player)]}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function BracketView({ say, table: { meetings } }: { say: TableText; table: Table }) {
  const last = meetings.at(-1)?.stage;
  if (!last) return null;
  return (
    <section>
      <h2>{say.page.bracket}</h2>
      <div class="bracket">
        {Array.from({ length: last }, (_, index) => index + 1).map((stage) => (
          <div key={stage} class="stage">
            <h3>{say.page.stage(stage, last)}</h3>
            <ul>
              {meetings
                .filter((meeting) => meeting.stage === stage)
                .map((meeting) => (
                  <Pairing key={meeting.id} say={say} meeting={meeting} />
                ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}

function Pairing({ say, meeting }: { say: TableText; meeting: Meeting }) {
  const line = (player: string | null | undefined) =>
    player && player === survivorOf(meeting) ? (
      <div class="goes-on">
        {player}
        <span class="unseen"> ({say.page.goesOn})</span>
      </div>
    ) : (
      <div>{player === undefined ? "?" : (player ?? "–")}</div>
    );
  return (
    <li>
      {line(survivorOf(meeting.sides[0]))}
      {line(survivorOf(meeting.sides[1]))}
    </li>
  );
}
