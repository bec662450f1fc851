import { readAnswer } from "../../core/language/answer.ts";
import type { TableText } from "../../core/language/table.ts";
import type { Duel } from "../../core/table/duel.ts";
import type { Guest } from "../../core/table/guest.ts";
import type { Participant } from "../../core/table/participant.ts";
import type { News } from "../../core/table/table.ts";
import type { Input } from "../../node/lines.ts";
import type { Person } from "../solo/person.ts";
import type { TableView } from "./view.ts";

interface Sitting {
  readonly say: TableText;
  readonly guest: Guest;
  readonly participant: Participant;
  readonly changes: Changes;
  readonly view: TableView;
  readonly person: Person;
  readonly input: Input;
  readonly stdin: NodeJS.ReadStream;
}

/** The draw takes a moment unless someone has dropped, so it is mentioned only after this long. */
const drawMilliseconds = 1000;

/** Tells the news and asks for moves until the guest parts. */
export async function follow(sitting: Sitting): Promise<void> {
  const { guest, participant, changes, view } = sitting;
  let drawTimer: NodeJS.Timeout | undefined;
  let drawIsSlow = false;
  let lastWait = "";
  for (;;) {
    // News waits while a prompt is open, so that it never lands in the middle of what is being typed.
    for (const news of changes.takeNews()) view.news(news);
    view.caughtUp();
    if (guest.parting) return;
    if (participant.table.phase === "draw" && !drawTimer) {
      drawTimer = setTimeout(() => {
        drawIsSlow = true;
        changes.add();
      }, drawMilliseconds).unref();
    }
    const wait = describeWait(sitting, drawIsSlow);
    if (wait && wait !== lastWait) view.note(wait);
    lastWait = wait;
    await (participant.duel && guest.mustPick ? takeTurn(sitting, participant.duel) : idle(sitting));
  }
}

function describeWait({ say, guest, participant: { table, name, duel } }: Sitting, drawIsSlow: boolean): string {
  if (guest.lostAt) return say.table.reconnecting;
  if (table.phase === "draw" && drawIsSlow) return say.table.waitingFor(table.awaitedForDraw);
  if (table.phase !== "duels" || duel) return "";
  return name === table.host ? `${say.table.watching} ${say.table.stillHosting}` : say.table.watching;
}

async function takeTurn({ say, guest, participant, changes, view, person }: Sitting, duel: Duel): Promise<void> {
  const opponent = duel.players.find((player) => player !== participant.name) ?? "";
  view.turn(opponent, duel.round);
  const overtaken = changes.whileTrue(() => guest.mustPick && participant.duel === duel);
  const move = await person.askMove(duel.round, overtaken);
  if (overtaken.aborted) return;
  if (typeof move === "object" || move === "foul") return guest.leave();
  guest.pick(move);
  if (duel.awaited().includes(opponent)) view.note(say.table.sealed(opponent));
}

/** Piped lines wait their turn. A line typed now is answered now, or it would be played later, unseen. */
async function idle({ say, guest, participant: { table, name }, changes, view, input, stdin }: Sitting): Promise<void> {
  if (!stdin.isTTY || stdin.readableEnded) return changes.next();
  const typed = await input.next(changes.whileTrue(() => false));
  if (!typed?.text.trim()) return;
  const { kind } = readAnswer(typed.text, { rules: table.terms.rules });
  if (kind === "help") view.help();
  else if (kind !== "quit") view.note(say.table.notNow);
  else if (name !== table.host || table.phase === "lobby") guest.quit();
  else {
    guest.leave();
    view.note(say.table.stillHosting);
  }
}

/** Turns a guest's reports into things to wait for. There is one waiter at a time. */
export class Changes {
  readonly #untold: News[] = [];
  #wake = () => {};

  readonly add = (news: readonly News[] = []): void => {
    this.#untold.push(...news);
    this.#wake();
  };

  takeNews(): News[] {
    return this.#untold.splice(0);
  }

  next(): Promise<void> {
    return new Promise((resolve) => (this.#wake = resolve));
  }

  /** Aborts at the first change after which `holds` is false. */
  whileTrue(holds: () => boolean): AbortSignal {
    const controller = new AbortController();
    this.#wake = () => holds() || controller.abort();
    return controller.signal;
  }
}
