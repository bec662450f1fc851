import { type Seat, seats } from "../../../engine/rules/rules.ts";
import { useSay } from "../../../ui/web/language.tsx";
import { byesOf, type Pairing, survivorOf } from "../../table/bracket.ts";
import type { Knockout } from "../../table/knockout.ts";
import { statusAfterDuel } from "../../table/status.ts";
import { seatsFor } from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";
import { Name } from "./people.tsx";

/** The bracket as a list, with the latest stage at the top and one's own duel first in each. */
export function Duels({ game, me }: { game: Knockout; me: string }) {
  const say = useSay<TablePageText>();
  const { pairings, bracket, terms } = game;
  const last = pairings.at(-1)?.stage;
  if (!bracket || !last) return null;
  const hasMe = ({ branches }: Pairing) => branches.some((branch) => survivorOf(branch) === me);
  const begun = pairings
    .filter((pairing) => pairing.duel || hasMe(pairing))
    .sort((a, b) => b.stage - a.stage || Number(hasMe(b)) - Number(hasMe(a)));
  const byes = byesOf(bracket).map((name) =>
    name === me ? `${say.guestName(name)} (${say.table.you})` : say.guestName(name),
  );
  return (
    <section class="duels">
      {[...new Set(begun.map(({ stage }) => stage))].map((stage) => (
        <section key={stage}>
          <h3>{say.page.stage(stage, last, terms.pick)}</h3>
          <ul>
            {begun
              .filter((pairing) => pairing.stage === stage)
              .map((pairing) => (
                <li key={pairing.id} class={hasMe(pairing) ? "own" : undefined}>
                  <PairingRows pairing={pairing} game={game} isLast={stage === last} me={me} />
                </li>
              ))}
          </ul>
          {stage === 1 && byes.length > 0 && <p class="faint">{say.table.byes(byes)}</p>}
        </section>
      ))}
    </section>
  );
}

interface PairingProps {
  pairing: Pairing;
  game: Knockout;
  isLast: boolean;
  me: string;
}

/** A row for each player. The duel's winner is highlighted, even where it is the loser who goes on. */
function PairingRows({ pairing: { duel, branches }, game: { terms, inPlay }, isLast, me }: PairingProps) {
  const { page, table } = useSay<TablePageText>();
  const ending = duel?.ending;
  function mark(name: string, seat: Seat): string {
    if (!ending && !inPlay) return page.unplayed;
    if (!duel) return "";
    if (!ending && terms.firstTo > 1) return String(duel.points[seat]);
    if (!ending) return duel.seals[seat] ? "✓" : "…";
    const goesOn = ending.goesOn === name;
    if (goesOn && !ending.winner) return page.byLot;
    if (goesOn && isLast) return page.named[terms.pick];
    if (ending.forfeits.some(({ player }) => player === name)) return page.forfeit;
    return table.status[statusAfterDuel(terms, goesOn)];
  }
  return (duel ? seatsFor(duel, me) : seats).map((seat) => {
    const name = survivorOf(branches[seat]);
    return (
      <div key={seat} class={ending && (ending.winner === name ? "won" : "lost")}>
        {name ? (
          <Name name={name} me={me} />
        ) : (
          <span class="faint">{name === null || !inPlay ? "–" : page.toCome}</span>
        )}{" "}
        {name && <span class="mark">{mark(name, seat)}</span>}
      </div>
    );
  });
}
