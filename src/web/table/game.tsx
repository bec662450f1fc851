import type { TableText } from "../../core/language/table.ts";
import { capitalise } from "../../core/language/text.ts";
import { emojiOf, signName, wordsOf } from "../../core/language/words.ts";
import type { Rules, Sign } from "../../core/rules/rules.ts";
import type { Guest } from "../../core/table/guest.ts";
import type { Participant } from "../../core/table/participant.ts";
import type { News, Table } from "../../core/table/table.ts";
import { describeNews, describeResult, describeTerms, roundVerdict } from "../../core/table/wording.ts";
import { BracketView, Players } from "./people.tsx";

const sentencesShown = 8;

interface Props {
  say: TableText;
  guest: Guest;
  participant: Participant;
  story: readonly News[];
}

export function Game(props: Props) {
  const { say, guest, participant, story } = props;
  const { table, name, duel } = participant;
  const rounds = story.filter((news) => news.kind === "round");
  const shown = rounds.findLast((news) => !duel || news.duel === duel);
  const sentences = story
    .flatMap((news) => describeNews(say, table.terms, news))
    .map((text, index) => ({ text, index }));
  return (
    <>
      <p class="faint">{`${say.table.youAre(name)} ${describeTerms(say, table.terms)}`}</p>
      <div role="status">
        {table.phase === "over" ? <Result say={say} table={table} /> : !guest.parting && <Prompt {...props} />}
      </div>
      {duel && !guest.parting && <Signs {...props} />}
      {shown && <Reveal key={rounds.indexOf(shown)} say={say} table={table} round={shown} />}
      {(!guest.parting || table.phase === "over") && <Players say={say} table={table} me={name} />}
      {table.terms.players > 2 && <BracketView say={say} table={table} />}
      <div role="log" class="faint">
        {sentences.slice(-sentencesShown).map(({ text, index }) => (
          <p key={index}>{text}</p>
        ))}
      </div>
    </>
  );
}

function Prompt({ say, participant: { table, name, duel, picked } }: Props) {
  if (table.phase === "lobby") return <h2>{say.page.waitingFor(table.terms.players - table.members.size)}</h2>;
  if (!duel) return <h2>{table.phase === "draw" ? say.table.waitingFor(table.awaitedForDraw) : say.table.watching}</h2>;
  const opponent = duel.players.find((player) => player !== name) ?? "";
  return (
    <>
      <h2>{say.table.turn(duel.round, opponent)}</h2>
      <p>
        {picked
          ? `${say.page.picked(wordsOf(table.terms.rules, say.language).inSentence(picked))} ${say.table.sealed(opponent)}`
          : say.game.askMove}
      </p>
      {picked && <p class="warning">{say.page.keepOpen}</p>}
    </>
  );
}

/** After a pick the buttons are only marked as disabled, so that keyboard focus stays put for the next round. */
function Signs({ say, guest, participant: { table, picked } }: Props) {
  return (
    <div class="signs">
      {table.terms.rules.signs.map((sign) => (
        <button
          key={sign}
          type="button"
          aria-pressed={sign === picked}
          aria-disabled={picked !== undefined}
          onClick={() => guest.pick(sign)}
        >
          <Hand rules={table.terms.rules} sign={sign} />
          {capitalise(signName(sign, say.language, table.terms.rules))}
        </button>
      ))}
    </div>
  );
}

function Hand({ rules, sign }: { rules: Rules; sign: Sign }) {
  return (
    <span class="hand" aria-hidden="true">
      {emojiOf(rules, sign)[0]}
    </span>
  );
}

function Reveal({ say, table, round }: { say: TableText; table: Table; round: News & { kind: "round" } }) {
  const { players } = round.duel;
  return (
    <section class="card">
      <div class="reveal">
        {([0, 1] as const).map((seat) => (
          <div key={seat}>
            <Hand rules={table.terms.rules} sign={round.signs[seat]} />
            {say.game.caption(players[seat], signName(round.signs[seat], say.language, table.terms.rules))}
          </div>
        ))}
      </div>
      {table.terms.firstTo > 1 && <h2>{round.points.join(" – ")}</h2>}
      <p>{roundVerdict(say, table.terms, players, round)}</p>
    </section>
  );
}

function Result({ say, table }: { say: TableText; table: Table }) {
  return (
    <section class="card">
      <h2>{describeResult(say, table)}</h2>
      <p>{say.table.fingerprint(table.fingerprint.replaceAll(" ", "\u00a0"))}</p>
      <p class="faint">{say.table.compare}</p>
    </section>
  );
}
