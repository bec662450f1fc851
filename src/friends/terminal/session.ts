// One guest's time at a table, at the console: it tells the news, asks for moves and takes commands.
import { readAnswer } from "../../engine/language/answer.ts";
import type { Typed } from "../../ui/node/lines.ts";
import { ask, moveQuestion, type Prompt } from "../../ui/terminal/prompt.ts";
import type { News } from "../table/news.ts";
import type { Result } from "../table/table.ts";
import { mayStart } from "../table/wording.ts";
import { readCommand, runCommand } from "./commands.ts";
import type { ConsoleSeat, TableView } from "./view.ts";

/** The most piped moves that are read early, in case a command such as "start" comes after them. */
const maxMovesAhead = 1000;

/** Holds a guest's news until it can be told, and lets one caller at a time wait for the next change. */
export class NewsQueue {
  readonly untold: News[] = [];
  #wake = () => {};

  readonly add = (news: readonly News[] = []): void => {
    this.untold.push(...news);
    this.#wake();
  };

  next(): Promise<void> {
    return new Promise((resolve) => (this.#wake = resolve));
  }

  /** Aborts at the first change after which `condition` is false. */
  whileTrue(condition: () => boolean): AbortSignal {
    const controller = new AbortController();
    this.#wake = () => condition() || controller.abort();
    return controller.signal;
  }
}

/** Ends when the guest has gone or, with `oneGame`, when a game has ended. Gives the last result that was told. */
export async function runSession(seat: ConsoleSeat, news: NewsQueue, prompt: Prompt & { view: TableView }) {
  const { say, guest, isTyped, oneGame, isHosting } = seat;
  const { menu, view, input } = prompt;
  const movesAhead: Typed[] = [];
  let result: Result | undefined;
  let hasInputEnded = false;
  let isStartWanted = false;
  // A program that arrives between games has come for the next one.
  const gameToSkip = oneGame && guest.game?.phase === "over" && !guest.own.isPlayer ? guest.game.number : 0;

  /** Gives false if the line is no command. */
  function tryCommand({ text }: Typed): boolean {
    const command = readCommand(guest, text);
    // From a pipe, "start" waits its turn as a move does.
    if (command?.kind === "start" && !isTyped) isStartWanted = true;
    else if (command) view.note(runCommand(say, guest, command));
    return command !== undefined;
  }

  async function nextMove(withdrawn?: AbortSignal): Promise<Typed | undefined> {
    for (;;) {
      const typed = movesAhead.shift() ?? (await input.next(withdrawn));
      if (!typed || !tryCommand(typed)) return typed;
      view.ask();
    }
  }

  /** The prompt is withdrawn as soon as the round has passed, or there is something urgent to show. */
  async function takeTurn(): Promise<void> {
    const turnNow = () => `${guest.game?.number} ${guest.duel?.id} ${guest.duel?.last?.round}`;
    const turn = turnNow();
    const overtaken = news.whileTrue(() => guest.mustPick && turnNow() === turn && !view.updatePrompt?.());
    const moves = { next: nextMove, close() {} };
    const move = await ask({ ...prompt, input: moves }, moveQuestion(menu, view.ask), overtaken);
    if (overtaken.aborted) return;
    if (typeof move === "object") guest.ask({ type: "resign" });
    else guest.pick(move);
  }

  /** Waits for a change, while it isn't the guest's move. Piped moves are kept for later, and typed ones are refused. */
  async function idle(): Promise<void> {
    const readsAhead = guest.own.name === guest.company.opener && movesAhead.length < maxMovesAhead;
    if (hasInputEnded || !(isTyped || readsAhead)) return news.next();
    const changed = news.whileTrue(() => false);
    const typed = await input.next(changed);
    if (!typed) hasInputEnded = !changed.aborted;
    else if (tryCommand(typed)) return;
    else if (isTyped) answer(typed.text);
    else movesAhead.push(typed);
  }

  /** Acts on a line typed while no move is wanted. */
  function answer(text: string): void {
    const { kind } = readAnswer(text, menu);
    const phase = guest.game?.phase;
    if (kind === "no" && isHosting && phase === "over") {
      guest.ask({ type: "watch" });
      view.note(say.console.stillOpen);
    } else if (kind === "quit" && isHosting && phase === "duels") {
      guest.ask({ type: "resign" });
      view.note(say.console.stillHosting);
    } else if (kind === "quit" || (kind === "no" && phase === "over")) guest.quit();
    else if (kind === "yes" && phase !== "duels") guest.ask({ type: "ready", ready: true });
    else if (kind === "help") view.help();
    else if (text.trim()) view.note(say.console.notNow);
  }

  const ticker = setInterval(news.add, 250);
  try {
    for (;;) {
      // News waits while a prompt is open, so that it never lands in the middle of what is being typed.
      for (const item of news.untold.splice(0)) {
        if (item.kind === "over" && item.result.number === gameToSkip) continue;
        if (item.kind === "over") result = item.result;
        view.news(item);
        if (oneGame && result) return result;
      }
      const inPlay = guest.game?.phase === "duels";
      if (guest.parting || (hasInputEnded && result && !inPlay)) return result;
      if (isStartWanted && mayStart(guest)) guest.ask({ type: "start" });
      if (mayStart(guest) || inPlay) isStartWanted = false;
      view.showState?.();
      await (guest.mustPick ? takeTurn() : idle());
    }
  } finally {
    clearInterval(ticker);
  }
}
