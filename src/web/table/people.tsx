// Who is at the table, and who meets whom.
import { useState } from "preact/hooks";
import type { PageText } from "../../core/language/page.ts";
import type { Seat } from "../../core/rules/rules.ts";
import { byesOf, type Meeting, survivorOf } from "../../core/table/bracket.ts";
import type { Knockout } from "../../core/table/knockout.ts";
import type { Terms } from "../../core/table/messages.ts";
import { lobbyOf, type SeatedGuest, statusOf } from "../../core/table/status.ts";
import { seatsFor } from "../../core/table/wording.ts";
import { useSay } from "../frame.tsx";

function Name({ name, me }: { name: string; me: string }) {
  const say = useSay<PageText>();
  return (
    <span class="name">
      <bdi>{name}</bdi>
      {name === me && ` (${say.table.you})`}
    </span>
  );
}

export function People({ guest }: { guest: SeatedGuest }) {
  const say = useSay<PageText>();
  const { company, place, game } = guest;
  const { mayRemove } = lobbyOf(guest);
  return (
    <section>
      <h3>{say.page.people}</h3>
      <ul class="people">
        {company.people.map((person) => (
          <li key={person.name} class={person.here ? undefined : "away"}>
            <Name name={person.name} me={place.name} />{" "}
            <span class="faint">
              {person.name === company.opener && `${say.page.opener}, `}
              {say.table.status[statusOf(person, game)]}
            </span>
            {mayRemove(person.name) && (
              <button
                type="button"
                class="round"
                aria-label={say.page.remove(person.name)}
                onClick={() =>
                  confirm(say.page.confirmRemove(say.person(person.name))) &&
                  guest.ask({ type: "remove", name: person.name })
                }
              >
                <svg viewBox="0 0 24 24" aria-hidden="true">
                  <path d="M7 7l10 10M17 7L7 17" />
                </svg>
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** For whoever runs the table: someone asks for a seat back. */
export function Claims({ guest }: { guest: SeatedGuest }) {
  const say = useSay<PageText>();
  const [ignored, setIgnored] = useState<string[]>([]);
  const { runsTable, mayAllow } = lobbyOf(guest);
  const { claims } = guest.company;
  if (ignored.some((name) => !claims.includes(name))) setIgnored(ignored.filter((name) => claims.includes(name)));
  const name = claims.find((claimed) => !ignored.includes(claimed));
  if (!runsTable || !name) return null;
  return (
    <section class="card stack claim" role="alert">
      <p>{`${say.table.comings.claim(say.person(name))} ${mayAllow(name) ? "" : say.table.holderIsHere}`}</p>
      <div class="pair">
        <button type="button" onClick={() => setIgnored([...ignored, name])}>
          {say.page.ignore}
        </button>
        <button
          type="button"
          class="primary"
          aria-disabled={!mayAllow(name)}
          onClick={() => guest.ask({ type: "allow", name })}
        >
          {say.page.allow}
        </button>
      </div>
    </section>
  );
}

/** The bracket as a list, with the latest stage at the top and one's own duel first in each. */
export function Duels({ game, me }: { game: Knockout; me: string }) {
  const say = useSay<PageText>();
  const { meetings, bracket, terms } = game;
  const last = meetings.at(-1)?.stage;
  if (!bracket || !last) return null;
  const hasMe = ({ sides }: Meeting) => sides.some((side) => survivorOf(side) === me);
  const begun = meetings
    .filter((meeting) => meeting.duel || hasMe(meeting))
    .sort((a, b) => b.stage - a.stage || Number(hasMe(b)) - Number(hasMe(a)));
  const byes = byesOf(bracket).map((name) =>
    name === me ? `${say.person(name)} (${say.table.you})` : say.person(name),
  );
  return (
    <section class="duels">
      {[...new Set(begun.map(({ stage }) => stage))].map((stage) => (
        <section key={stage}>
          <h3>{say.page.stage(stage, last, terms.pick)}</h3>
          <ul>
            {begun
              .filter((meeting) => meeting.stage === stage)
              .map((meeting) => (
                <li key={meeting.id} class={hasMe(meeting) ? "own" : undefined}>
                  <Pairing meeting={meeting} terms={terms} isLast={stage === last} me={me} />
                </li>
              ))}
          </ul>
          {stage === 1 && byes.length > 0 && <p class="faint">{say.table.byes(byes)}</p>}
        </section>
      ))}
    </section>
  );
}

/** Whoever won the duel is the one who is marked as such, whether or not they go on. */
function Pairing({
  meeting: { duel, sides },
  terms,
  isLast,
  me,
}: {
  meeting: Meeting;
  terms: Terms;
  isLast: boolean;
  me: string;
}) {
  const { page, table } = useSay<PageText>();
  const ending = duel?.ending;
  function mark(name: string, seat: Seat): string {
    if (!duel) return "";
    if (!ending) return terms.firstTo > 1 ? String(duel.points[seat]) : duel.seals[seat] ? "✓" : "…";
    const goesOn = ending.goesOn === name;
    if (goesOn && isLast) return page.named[terms.pick];
    if (ending.forfeits.some(({ player }) => player === name)) return page.forfeit;
    return table.status[terms.pick === "winner" ? (goesOn ? "through" : "out") : goesOn ? "at-risk" : "safe"];
  }
  return (duel ? seatsFor(duel, me) : ([0, 1] as const)).map((seat) => {
    const name = survivorOf(sides[seat]);
    return (
      <div key={seat} class={ending && (ending.winner === name ? "won" : "lost")}>
        {name ? <Name name={name} me={me} /> : <span class="faint">{name === null ? "–" : page.toCome}</span>}{" "}
        {name && <span class="mark">{mark(name, seat)}</span>}
      </div>
    );
  });
}
