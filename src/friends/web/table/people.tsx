// Who is at the table, and who is asking for a seat back.

import { useSay } from "../../../ui/web/language.tsx";
import { lobbyOf, type SeatedGuest, statusOf } from "../../table/status.ts";
import type { TablePageText } from "../../text/table-page.ts";

export function Name({ name, me }: { name: string; me: string }) {
  const say = useSay<TablePageText>();
  return (
    <span class="name">
      <bdi>{name}</bdi>
      {name === me && ` (${say.table.you})`}
    </span>
  );
}

export function People({ guest }: { guest: SeatedGuest }) {
  const say = useSay<TablePageText>();
  const { company, game } = guest;
  const { mayRemove } = lobbyOf(guest);
  return (
    <section>
      <h3>{say.page.people}</h3>
      <ul class="people">
        {company.people.map((person) => (
          <li key={person.name} class={person.here ? undefined : "away"}>
            <Name name={person.name} me={guest.name} />{" "}
            <span class="faint">
              {person.name === company.opener && `${say.page.opener}, `}
              {say.table.status[statusOf(person, game)]}
            </span>
            {mayRemove(person.name) && !guest.lostAt && (
              <button
                type="button"
                class="round"
                aria-label={say.page.remove(person.name)}
                onClick={() =>
                  confirm(say.page.confirmRemove(say.guestName(person.name))) &&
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

/** For those who may decide it: someone asks for a seat back. */
export function Claims({ guest }: { guest: SeatedGuest }) {
  const say = useSay<TablePageText>();
  const [name] = lobbyOf(guest).claims;
  if (!name || guest.lostAt) return null;
  return (
    <section class="card stack claim" role="alert">
      <p>{say.table.presence.claim(say.guestName(name))}</p>
      <div class="pair">
        <button type="button" onClick={() => guest.ask({ type: "refuse", name })}>
          {say.page.refuse}
        </button>
        <button type="button" onClick={() => guest.ask({ type: "allow", name })}>
          {say.page.allow}
        </button>
      </div>
    </section>
  );
}
