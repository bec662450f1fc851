import type { Catalogue } from "../language/languages.ts";
import { capitalise } from "../language/text.ts";
import type { Client } from "../room/client.ts";
import type { Participant } from "../room/participant.ts";
import type { News, Room } from "../room/room.ts";
import { describeNews, describeResult, describeTerms, roundVerdict } from "../room/wording.ts";
import { ruleSets } from "../rules/rule-sets.ts";
import type { Sign } from "../rules/vocabulary.ts";
import { BracketView, Players } from "./standing.tsx";

const hands: Record<Sign, string> = { rock: "✊", paper: "✋", scissors: "✌️", lizard: "🦎", spock: "🖖" };
const sentencesShown = 8;

interface Props {
  say: Catalogue;
  client: Client;
  participant: Participant;
  story: readonly News[];
}

export function Game(props: Props) {
  const { say, client, participant, story } = props;
  const { room, name, duel } = participant;
  const rounds = story.filter((news) => news.kind === "round");
  const shown = rounds.findLast((news) => !duel || news.duel === duel);
  const sentences = story
    .flatMap((news) => describeNews(say, room.terms, news))
    .map((text, index) => ({ text, index }));
  return (
    <>
      <p class="faint">{`${say.friends.youAre(name)} ${describeTerms(say, room.terms)}`}</p>
      <div role="status">
        {room.phase === "over" ? <Result say={say} room={room} /> : !client.parting && <Prompt {...props} />}
      </div>
      {duel && !client.parting && <Signs {...props} />}
      {shown && <Reveal key={rounds.indexOf(shown)} say={say} room={room} round={shown} />}
      {(!client.parting || room.phase === "over") && <Players say={say} room={room} me={name} />}
      {room.terms.players > 2 && <BracketView say={say} room={room} />}
      <div role="log" class="faint">
        {sentences.slice(-sentencesShown).map(({ text, index }) => (
          <p key={index}>{text}</p>
        ))}
      </div>
    </>
  );
}

function Prompt({ say, participant: { room, name, duel, picked } }: Props) {
  if (room.phase === "lobby") return <h2>{say.page.waitingFor(room.terms.players - room.members.size)}</h2>;
  if (!duel)
    return <h2>{room.phase === "draw" ? say.friends.waitingFor(room.awaitedForDraw) : say.friends.watching}</h2>;
  const opponent = duel.players.find((player) => player !== name) ?? "";
  return (
    <>
      <h2>{say.friends.turn(duel.round, opponent)}</h2>
      <p>{picked ? `${say.page.picked(picked)} ${say.friends.sealed(opponent)}` : say.game.askMove}</p>
      {picked && <p class="warning">{say.page.keepOpen}</p>}
    </>
  );
}

/** After a pick the buttons are only marked as disabled, so that keyboard focus stays put for the next round. */
function Signs({ say, client, participant: { room, picked } }: Props) {
  return (
    <div class="signs">
      {ruleSets[room.terms.rules].signs.map((sign) => (
        <button
          key={sign}
          type="button"
          aria-pressed={sign === picked}
          aria-disabled={picked !== undefined}
          onClick={() => client.pick(sign)}
        >
          <Hand sign={sign} />
          {capitalise(say.signs[sign])}
        </button>
      ))}
    </div>
  );
}

function Hand({ sign }: { sign: Sign }) {
  return (
    <span class="hand" aria-hidden="true">
      {hands[sign]}
    </span>
  );
}

function Reveal({ say, room, round }: { say: Catalogue; room: Room; round: News & { kind: "round" } }) {
  const { players } = round.duel;
  return (
    <section class="card">
      <div class="reveal">
        {([0, 1] as const).map((seat) => (
          <div key={seat}>
            <Hand sign={round.signs[seat]} />
            {say.game.caption(players[seat], say.signs[round.signs[seat]])}
          </div>
        ))}
      </div>
      {room.terms.firstTo > 1 && <h2>{round.wins.join(" – ")}</h2>}
      <p>{roundVerdict(say, room.terms, players, round)}</p>
    </section>
  );
}

function Result({ say, room }: { say: Catalogue; room: Room }) {
  return (
    <section class="card">
      <h2>{describeResult(say, room)}</h2>
      <p>{say.friends.fingerprint(room.fingerprint.replaceAll(" ", "\u00a0"))}</p>
      <p class="faint">{say.friends.compare}</p>
    </section>
  );
}
