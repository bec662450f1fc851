import type { Input } from "../../io/input.ts";
import { readAnswer } from "../../language/answer.ts";
import type { Catalogue } from "../../language/languages.ts";
import { noScore } from "../../match/score.ts";
import type { Client } from "../../room/client.ts";
import type { Duel } from "../../room/duel.ts";
import type { Participant } from "../../room/participant.ts";
import { ruleSets } from "../../rules/rule-sets.ts";
import type { Person } from "../game/person.ts";
import type { Changes } from "./changes.ts";
import type { FriendsView } from "./view.ts";

interface Table {
  readonly friends: Catalogue["friends"];
  readonly client: Client;
  readonly participant: Participant;
  readonly changes: Changes;
  readonly view: FriendsView;
  readonly person: Person;
  readonly input: Input;
  readonly stdin: NodeJS.ReadStream;
}

/** The draw takes a moment unless someone has dropped, so it is mentioned only after this long. */
const drawMilliseconds = 1000;

/** Tells the news and asks for moves until the client parts. */
export async function follow(table: Table): Promise<void> {
  const { client, participant, changes, view } = table;
  let drawTimer: NodeJS.Timeout | undefined;
  let drawIsSlow = false;
  let lastWait = "";
  for (;;) {
    // News waits while a prompt is open, so that it never lands in the middle of what is being typed.
    for (const news of changes.takeNews()) view.news(news);
    view.caughtUp();
    if (client.parting) return;
    if (participant.room.phase === "draw" && !drawTimer) {
      drawTimer = setTimeout(() => {
        drawIsSlow = true;
        changes.add();
      }, drawMilliseconds).unref();
    }
    const wait = describeWait(table, drawIsSlow);
    if (wait && wait !== lastWait) view.note(wait);
    lastWait = wait;
    await (participant.duel && client.mustPick ? takeTurn(table, participant.duel) : idle(table));
  }
}

function describeWait({ friends, client, participant: { room, name, duel } }: Table, drawIsSlow: boolean): string {
  if (client.lostAt) return friends.reconnecting;
  if (room.phase === "draw" && drawIsSlow) return friends.waitingFor(room.awaitedForDraw);
  if (room.phase !== "duels" || duel) return "";
  return name === room.host ? `${friends.watching} ${friends.stillHosting}` : friends.watching;
}

async function takeTurn({ friends, client, participant, changes, view, person }: Table, duel: Duel): Promise<void> {
  const opponent = duel.players.find((player) => player !== participant.name) ?? "";
  view.turn(opponent, duel.round);
  const overtaken = changes.whileTrue(() => client.mustPick && participant.duel === duel);
  const move = await person.askMove(noScore, overtaken);
  if (overtaken.aborted) return;
  if (typeof move === "object" || move === "foul") return client.leave();
  client.pick(move);
  if (duel.awaited().includes(opponent)) view.note(friends.sealed(opponent));
}

/** Piped lines wait their turn. A line typed now is answered now, or it would be played later, unseen. */
async function idle({
  friends,
  client,
  participant: { room, name },
  changes,
  view,
  input,
  stdin,
}: Table): Promise<void> {
  if (!stdin.isTTY || stdin.readableEnded) return changes.next();
  const typed = await input.next(changes.whileTrue(() => false));
  if (!typed?.text.trim()) return;
  const { kind } = readAnswer(typed.text, { rules: ruleSets[room.terms.rules] });
  if (kind === "help") view.help();
  else if (kind !== "quit") view.note(friends.notNow);
  else if (name !== room.host || room.phase === "lobby") client.quit();
  else {
    client.leave();
    view.note(friends.stillHosting);
  }
}
