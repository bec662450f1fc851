import type { Seat } from "../../../engine/rules/rules.ts";
import { useSay } from "../../../ui/web/language.tsx";
import type { SeatedGuest } from "../../table/guest.ts";
import type { DuelView, GameView } from "../../table/view.ts";
import { byesOf, playerOf, seatsFor, statusInBracket } from "../../table/wording.ts";
import type { TablePageText } from "../../text/table-page.ts";
import { Name } from "./people.tsx";

/** After a duel, its winner is in bold. */
function Row({ guest, game, duel, seat }: { guest: SeatedGuest; game: GameView; duel: DuelView; seat: Seat }) {
  const { table } = useSay<TablePageText>();
  const { terms } = guest;
  const name = duel.players?.[seat] ?? "";
  const isWinner = duel.ending?.winner === name;
  const status = statusInBracket(game, terms, duel, name);
  const tick = duel.awaited.includes(name) ? "…" : "✓";
  const progress = terms.firstTo > 1 ? (duel.last?.points[seat] ?? 0) : tick;
  return (
    <div class={isWinner ? "won" : undefined}>
      <Name name={name} me={playerOf(guest)} />{" "}
      {duel.ending ? (
        <span class={`mark ${status}`}>{table.status[status]}</span>
      ) : (
        <span class="mark">{progress}</span>
      )}
    </div>
  );
}

/** The duels that have begun, with the latest stage at the top and one's own duel first in each. */
export function Bracket({ guest }: { guest: SeatedGuest }) {
  const say = useSay<TablePageText>();
  const { game, terms } = guest;
  if (!game || game.players.length === 2) return null;
  const me = playerOf(guest);
  const isMine = (duel: DuelView) => duel.players?.includes(me) === true;
  const begun = game.duels
    .filter(({ players }) => players)
    .sort((a, b) => b.stage - a.stage || Number(isMine(b)) - Number(isMine(a)));
  const byes = byesOf(game).map(say.displayName);
  const stages = [...new Set(begun.map(({ stage }) => stage))];

  return stages.map((stage) => (
    <section key={stage} class="duels">
      <h3>{say.page.stage(stage, game.duels.at(-1)?.stage ?? 0, terms.pick)}</h3>
      <ul>
        {begun
          .filter((duel) => duel.stage === stage)
          .map((duel) => (
            <li key={duel.id} class={isMine(duel) ? "own" : undefined}>
              {seatsFor(duel, me).map((seat) => (
                <Row key={seat} guest={guest} game={game} duel={duel} seat={seat} />
              ))}
            </li>
          ))}
      </ul>
      {stage === 1 && byes.length > 0 && <p class="faint">{say.table.byes(byes)}</p>}
    </section>
  ));
}
